// A legacy program as plain records.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "infermeta/tensor_meta.h"

namespace opferry::fluid_compat {

template <class Value>
using ByName = std::map<std::string, Value, std::less<>>;

/// A value that no op takes, such as a sub-block.
struct OpaqueAttr {
  std::string what;
  bool is_block = false;
};

/// Exporters disagree about widths, so every integer is an int64 and every real a double.
using LegacyAttr = std::variant<bool, int64_t, double, std::string, std::vector<int64_t>,
                                std::vector<double>, OpaqueAttr>;

/// An attribute whose value is a variable counts as an input slot with this before its name.
inline constexpr std::string_view kTensorAttrPrefix = "attr.";

struct OpDesc {
  std::string type;
  /// The variables in each slot. An empty slot is left out.
  ByName<std::vector<std::string>> inputs;
  ByName<std::vector<std::string>> outputs;
  ByName<LegacyAttr> attrs;
};

struct VarDesc {
  /// Absent unless the variable is a dense tensor of a dtype that opferry has.
  std::optional<TensorMeta> meta;
  /// Whether the weights hold a record for it.
  bool saved = false;
  int lod_level = 0;
};

struct ProgramDesc {
  /// major * 1,000,000 + minor * 1,000 + patch, or 0.
  int64_t version = 0;
  /// Of all blocks. Their order here is their order in a combined weights file.
  ByName<VarDesc> vars;
  /// Of the first block.
  std::vector<OpDesc> ops;
  /// Of the other blocks, which belong to control-flow ops.
  std::vector<OpDesc> nested_ops;
};

/// From Paddle's number for an element type.
std::optional<DType> DTypeFromLegacy(int64_t code);

std::string ToString(const LegacyAttr& attr);

}  // namespace opferry::fluid_compat
