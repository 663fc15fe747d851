#include "fluid_compat/catalog.h"

#include <algorithm>

#include "infermeta/format.h"
#include "infermeta/suggest.h"
#include "rewrite_families.h"

namespace opferry::fluid_compat {
namespace {

void Insert(std::string_view legacy_op, const Mapping& mapping,
            std::vector<const Mapping*>& cases) {
  const bool has_default = !cases.empty() && std::empty(cases.back()->when);
  if (has_default && std::empty(mapping.when)) {
    Fail(ErrorKind::kValue, "legacy op '{}' is mapped to both {} and {}", legacy_op,
         cases.back()->op, mapping.op);
  }
  cases.insert(cases.end() - (has_default ? 1 : 0), &mapping);
}

}  // namespace

Catalog& Catalog::Global() {
  // Never destroyed, like the registry.
  static Catalog* const global = [] {
    auto* catalog = new Catalog;
    for (const auto family : rewrites::kFamilies) catalog->Add({}, family(), [] {});
    catalog->Add(BuiltinMappings(), {}, [] {});
    return catalog;
  }();
  return *global;
}

void Catalog::Add(std::span<const Mapping> mappings, const std::vector<Rewrite>& rewrites,
                  phi::FunctionRef<void()> also) {
  const std::lock_guard lock(mutex_);
  auto all_rewrites = rewrites_;
  for (const Rewrite& rewrite : rewrites) {
    if (!all_rewrites.emplace(rewrite.name, rewrite).second) {
      Fail(ErrorKind::kValue, "rewrite '{}' is registered already", rewrite.name);
    }
  }
  auto all_mappings = mappings_;
  for (const Mapping& mapping : mappings) {
    if (!mapping.rewrite.empty() && !all_rewrites.contains(mapping.rewrite)) {
      std::vector<std::string> names;
      names.reserve(all_rewrites.size());
      for (const auto& entry : all_rewrites) names.emplace_back(entry.first);
      Fail(ErrorKind::kValue, "the spec of {} names the unknown rewrite '{}'{}", mapping.op,
           mapping.rewrite, Suggest(mapping.rewrite, names));
    }
    for (const std::string_view legacy_op : mapping.legacy_ops) {
      Insert(legacy_op, mapping, all_mappings[legacy_op]);
    }
  }
  also();
  rewrites_.swap(all_rewrites);
  mappings_.swap(all_mappings);
}

std::vector<const Mapping*> Catalog::MappingsOf(std::string_view legacy_op) const {
  const std::lock_guard lock(mutex_);
  const auto found = mappings_.find(legacy_op);
  return found == mappings_.end() ? std::vector<const Mapping*>() : found->second;
}

Rewrite Catalog::RewriteNamed(std::string_view name) const {
  const std::lock_guard lock(mutex_);
  return rewrites_.at(name);
}

std::vector<std::string_view> Catalog::LegacyNamesOf(std::string_view op) const {
  const std::lock_guard lock(mutex_);
  std::vector<std::string_view> names;
  for (const auto& [legacy_op, cases] : mappings_) {
    if (std::any_of(cases.begin(), cases.end(), [op](const Mapping* m) { return m->op == op; })) {
      names.push_back(legacy_op);
    }
  }
  return names;
}

}  // namespace opferry::fluid_compat
