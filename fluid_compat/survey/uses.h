// How a program uses one legacy op type.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "fluid_compat/descs.h"

namespace opferry::fluid_compat {

struct SlotUses {
  std::string slot;
  /// A name for it that a spec accepts.
  std::string name;
  int count = 0;
  bool is_list = false;
  /// For an output: whether any op or fetch reads it.
  bool is_read = false;
  std::vector<TensorMeta> metas;
};

struct AttrUses {
  std::string attr;
  std::string name;
  int count = 0;
  /// In the spec format. Empty if the format has no type for it.
  std::string type;
  std::vector<LegacyAttr> values;
};

struct OpUses {
  std::string type;
  /// For the new op: free in the registry.
  std::string name;
  int count = 0;
  std::vector<SlotUses> inputs;
  std::vector<SlotUses> outputs;
  /// Without bookkeeping.
  std::vector<AttrUses> attrs;
};

/// Throws if the program has no op of this type.
OpUses CollectUses(const ProgramDesc& program, const std::string& type);

}  // namespace opferry::fluid_compat
