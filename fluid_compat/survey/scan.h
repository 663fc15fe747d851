// What stands between legacy programs and running them. No weights are read.
#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "fluid_compat/feeds.h"

namespace opferry::fluid_compat {

enum class OpState : uint8_t {
  kMigrated,
  kMissing,  // No spec maps the type.
  kBlocked,  // Some use has an attribute, a dtype, LoD or a sub-block that is not supported.
};

std::string ToString(OpState state);

struct OpSummary {
  std::string type;
  int count = 0;
  OpState state = OpState::kMigrated;
  /// Of the new op. A view has none.
  std::set<std::string> backends;
  /// Why it is blocked.
  std::set<std::string> reasons;
};

struct ModelSummary {
  std::string program_file;
  std::vector<Feed> feeds;
  std::vector<std::string> fetches;
  /// Sorted by type, with those of sub-blocks. Feed ops appear only if they are blocked.
  std::vector<OpSummary> ops;

  bool runnable() const;
};

ModelSummary Scan(const std::filesystem::path& model);

struct MissingOp {
  std::string type;
  /// The models that lack nothing else.
  int unlocks = 0;
  int needed_by = 0;
};

/// The most useful to migrate comes first.
std::vector<MissingOp> RankMissingOps(const std::vector<ModelSummary>& models);

}  // namespace opferry::fluid_compat
