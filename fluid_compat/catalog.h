#pragma once

#include <map>
#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fluid_compat/mapping.h"
#include "fluid_compat/rewrite.h"
#include "phi/core/function_ref.h"

namespace opferry::fluid_compat {

/// The mappings by legacy op type, and the rewrites by name. Safe to use from any thread.
class Catalog {
 public:
  /// Has the built-in ones.
  static Catalog& Global();

  /// Checks the additions, then runs `also`, and adds them only if neither throws. The mappings
  /// must last as long as the catalog does.
  void Add(std::span<const Mapping> mappings, const std::vector<Rewrite>& rewrites,
           phi::FunctionRef<void()> also);

  /// In the order to try them: the one without a `when` comes last.
  std::vector<const Mapping*> MappingsOf(std::string_view legacy_op) const;
  Rewrite RewriteNamed(std::string_view name) const;
  /// The legacy op types that map to `op`, sorted.
  std::vector<std::string_view> LegacyNamesOf(std::string_view op) const;

 private:
  mutable std::mutex mutex_;
  std::map<std::string_view, std::vector<const Mapping*>> mappings_;
  std::map<std::string_view, Rewrite> rewrites_;
};

}  // namespace opferry::fluid_compat
