#include "fluid_compat/survey/draft.h"

#include <algorithm>

#include "fluid_compat/catalog.h"
#include "fluid_compat/files/model_files.h"
#include "fluid_compat/files/program_reader.h"
#include "fluid_compat/survey/uses.h"
#include "infermeta/format.h"
#include "support/files.h"
#include "support/text.h"

namespace opferry::fluid_compat {
namespace {

// Text from the model as one YAML scalar, which can also stand in a comment.
std::string Yaml(const std::string& text) {
  const auto plain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '.'; };
  if (!text.empty() && std::all_of(text.begin(), text.end(), plain)) return text;
  std::string quoted = "\"";
  for (const char c : text) {
    const bool escape = c == '"' || c == '\\' || static_cast<unsigned char>(c) < ' ' || c == '\x7f';
    quoted += escape ? fmt::format("\\x{:02x}", static_cast<int>(c)) : std::string(1, c);
  }
  return quoted + '"';
}

std::string ValueText(const LegacyAttr& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return Yaml(*text);
  const auto* real = std::get_if<double>(&value);
  const bool was_float32 = real != nullptr && static_cast<float>(*real) == *real;
  return was_float32 ? fmt::format("{}", static_cast<float>(*real)) : ToString(value);
}

std::string ValueText(const TensorMeta& meta) { return ToString(meta); }

template <class Value>
std::string Seen(const std::vector<Value>& values) {
  constexpr size_t kMostShown = 5;
  std::vector<std::string> texts;
  for (const Value& value : values) {
    const std::string text = ValueText(value);
    if (std::count(texts.begin(), texts.end(), text) > 0) continue;
    texts.push_back(texts.size() < kMostShown ? text : "...");
    if (texts.size() > kMostShown) break;
  }
  return texts.empty() ? "" : "  # Seen: " + Join(texts);
}

DType FirstDType(const SlotUses& slot) {
  return slot.metas.empty() ? DType::kFloat32 : slot.metas.front().dtype;
}

DTypeSet KernelDTypes(const OpUses& op) {
  const std::vector<SlotUses>& slots = op.inputs.empty() ? op.outputs : op.inputs;
  if (slots.empty()) return {DType::kFloat32};
  DTypeSet dtypes{FirstDType(slots.front())};
  for (const TensorMeta& meta : slots.front().metas) dtypes = dtypes | DTypeSet{meta.dtype};
  return dtypes;
}

std::string Section(const char* key, const std::string& lines, const char* indent = "") {
  return lines.empty() ? "" : fmt::format("{}{}:\n{}", indent, key, lines);
}

std::string SpecText(const OpUses& op) {
  std::string inputs;
  std::string attrs;
  std::string outputs;
  std::string args;
  std::string results;
  std::string dropped;
  std::string untyped;
  for (const SlotUses& slot : op.inputs) {
    const char* optional = slot.count < op.count ? "?" : "";
    inputs += fmt::format("  {}: Tensor{}{}\n", slot.name, slot.is_list ? "[]" : optional,
                          Seen(slot.metas));
    args += fmt::format("      {}: {}\n", slot.name, Yaml("in." + slot.slot));
  }
  for (const AttrUses& attr : op.attrs) {
    if (attr.type.empty()) {
      untyped +=
          fmt::format("      - TODO  # {} has no type here; name it only if it changes nothing.\n",
                      Yaml(attr.attr));
      continue;
    }
    attrs += fmt::format("  {}: {}{}{}\n", attr.name, attr.type, attr.count < op.count ? "?" : "",
                         Seen(attr.values));
    args += fmt::format("      {}: {}\n", attr.name, Yaml("attr." + attr.attr));
  }
  for (const SlotUses& slot : op.outputs) {
    if (!slot.is_read) {
      dropped += fmt::format("      - {}  # Nothing reads it.\n", Yaml(slot.slot));
      continue;
    }
    outputs += fmt::format("  {}:{}\n{}    shape: TODO\n    dtype: TODO\n", slot.name,
                           Seen(slot.metas), slot.is_list ? "    count: TODO\n" : "");
    results += fmt::format("      {}: {}\n", slot.name, Yaml(slot.slot));
  }
  const char* const nested = "    ";
  return fmt::format(
      "op: {}\ndoc: TODO\n{}{}{}kernels: {{cpu: [{}]}}\nlegacy:\n  - op: {}\n    args:{}{}{}{}",
      op.name, Section("inputs", inputs), Section("attrs", attrs), Section("outputs", outputs),
      KernelDTypes(op), Yaml(op.type), args.empty() ? " {}\n" : "\n" + args,
      Section("outputs", results, nested), Section("drop", dropped, nested),
      Section("ignore", untyped, nested));
}

std::string KernelText(const OpUses& op) {
  const std::string type = PascalCase(op.name);
  std::vector<std::string> parameters = {"const CpuContext& ctx"};
  const auto add = [&](const SlotUses& slot, bool optional) {
    const char* single = optional ? "TensorView*" : "TensorView&";
    parameters.push_back(
        fmt::format("const {} {}", slot.is_list ? "ViewList&" : single, slot.name));
  };
  for (const SlotUses& slot : op.inputs) add(slot, slot.count < op.count);
  parameters.push_back(fmt::format("const {}Attrs& attrs", type));
  for (const SlotUses& slot : op.outputs) {
    if (slot.is_read) add(slot, false);
  }
  return fmt::format(R"(#include "phi/ops/{}.h"

namespace opferry::phi {{

void {}Kernel({}) {{
#error "TODO: fill the outputs. All tensors are dense, and the spec has checked their shapes."
}}

}}  // namespace opferry::phi
)",
                     op.name, type, Join(parameters, ",\n" + std::string(type.size() + 12, ' ')));
}

std::string CaseText(const OpUses& op) {
  const auto tensors = [](const std::vector<SlotUses>& slots, bool only_read) {
    std::string lines;
    for (const SlotUses& slot : slots) {
      if (only_read && !slot.is_read) continue;
      lines += fmt::format("      {}: {{dtype: {}, shape: TODO, values: TODO}}{}\n",
                           Yaml(slot.slot), FirstDType(slot), Seen(slot.metas));
    }
    return lines;
  };
  std::string attrs;
  for (const AttrUses& attr : op.attrs) {
    if (attr.type.empty()) continue;
    attrs += fmt::format("      {}: {}\n", Yaml(attr.attr),
                         attr.values.empty() ? "TODO" : ValueText(attr.values.front()));
  }
  const char* const nested = "    ";
  return fmt::format(
      "# Take the expected values from the legacy framework or from the op's definition.\n"
      "format: 1\ncases:\n  - op: {}\n{}{}{}",
      Yaml(op.type), Section("attrs", attrs, nested),
      Section("inputs", tensors(op.inputs, false), nested),
      Section("outputs", tensors(op.outputs, true), nested));
}

}  // namespace

std::vector<std::filesystem::path> Draft(const std::filesystem::path& model,
                                         const std::string& legacy_op,
                                         const std::filesystem::path& folder) {
  const OpUses uses = CollectUses(ReadProgram(FindProgramFile(model)), legacy_op);
  if (legacy_op == "feed" || legacy_op == "fetch") {
    Fail(ErrorKind::kValue, "'{}' is built into the shim", legacy_op);
  }
  if (const auto mappings = Catalog::Global().MappingsOf(legacy_op); !mappings.empty()) {
    Fail(ErrorKind::kValue, "'{}' is mapped already; extend the spec of {}", legacy_op,
         mappings.back()->op);
  }
  const std::vector<std::string> texts = {SpecText(uses), KernelText(uses), CaseText(uses)};
  std::vector<std::filesystem::path> paths;
  for (const char* suffix : {".yaml", ".cc", "_cases.yaml"}) {
    if (exists(symlink_status(paths.emplace_back(folder / (uses.name + suffix))))) {
      Fail(ErrorKind::kFile, "{} exists already, so nothing was written", paths.back().string());
    }
  }
  if (!folder.empty()) std::filesystem::create_directories(folder);
  for (size_t i = 0; i < paths.size(); ++i) WriteFile(paths[i], {texts[i]});
  return paths;
}

}  // namespace opferry::fluid_compat
