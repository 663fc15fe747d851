#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "codegen/emit.h"
#include "infermeta/format.h"

namespace opferry::codegen {
namespace {

constexpr const char* kPage = R"(# Table of ops

The {} built-in ops, and the {} legacy op types that map onto them. `opferry ops NAME` gives an op's signature.
This page is generated from the specs in `ops_yaml`; `cmake --build --preset dev --target op-table` rewrites it.

Backends are in order of preference. A view has no kernel, and works on every device. The dtype groups are
`integer` (8 to 64 bits, signed and unsigned), `floating` (float16, bfloat16, float32, float64), `complex`,
`real` (bool, integer and floating) and `any`.

| Op | Backends and dtypes | Legacy names | Result |
|---|---|---|---|
{})";

std::string DescribeDTypes(DTypeSet dtypes) {
  constexpr std::array<std::pair<const char*, DTypeSet>, 5> kGroups = {
      {{"any", kAllDTypes},
       {"real", kRealDTypes},
       {"integer", kIntegerDTypes},
       {"floating", kFloatDTypes},
       {"complex", kComplexDTypes}}};
  std::vector<std::string> names;
  for (const DType dtype : dtypes.members()) {
    const auto* widest = std::ranges::find_if(kGroups, [&](const auto& group) {
      return group.second.contains(dtype) && (dtypes | group.second) == dtypes;
    });
    const std::string name = widest == kGroups.end() ? ToString(dtype) : widest->first;
    if (names.empty() || names.back() != name) names.push_back(name);
  }
  return Join(names);
}

std::string DescribeKernels(const Spec& spec) {
  if (spec.is_view()) return "A view";
  std::vector<std::string> parts;
  parts.reserve(spec.kernels.size());
  for (const Kernel& kernel : spec.kernels) {
    parts.push_back(fmt::format("`{}`: {}", kernel.backend, DescribeDTypes(kernel.dtypes)));
  }
  return Join(parts, "; ");
}

std::string TableCell(std::string_view text) {
  std::string cell;
  for (const char c : text) {
    if (c == '|') cell += '\\';
    cell += c == '\n' ? ' ' : c;
  }
  return cell;
}

}  // namespace

std::string EmitOpTable(const std::vector<Spec>& specs) {
  std::map<std::string, std::string> rows;
  std::set<std::string> all_legacy;
  for (const Spec& spec : specs) {
    std::set<std::string> legacy;
    for (const LegacyCase& mapping : spec.legacy) {
      for (const std::string& op : mapping.ops) legacy.insert("`" + op + "`");
    }
    all_legacy.insert(legacy.begin(), legacy.end());
    rows[spec.name] = fmt::format("| `{}` | {} | {} | {} |\n", spec.name, DescribeKernels(spec),
                                  Join(legacy), TableCell(spec.doc));
  }
  std::string table;
  for (const auto& [name, row] : rows) table += row;
  return fmt::format(kPage, specs.size(), all_legacy.size(), table);
}

}  // namespace opferry::codegen
