#include "fluid_compat/descs.h"

#include "infermeta/format.h"

namespace opferry::fluid_compat {
namespace {

struct Printer {
  std::string operator()(const std::string& text) const { return "'" + text + "'"; }
  std::string operator()(const OpaqueAttr& attr) const { return attr.what; }
  template <class T>
  std::string operator()(const std::vector<T>& items) const {
    return "[" + Join(items) + "]";
  }
  std::string operator()(const auto& value) const { return fmt::format("{}", value); }
};

}  // namespace

std::optional<DType> DTypeFromLegacy(int64_t code) {
  switch (code) {
    case 0: return DType::kBool;
    case 1: return DType::kInt16;
    case 2: return DType::kInt32;
    case 3: return DType::kInt64;
    case 4: return DType::kFloat16;
    case 5: return DType::kFloat32;
    case 6: return DType::kFloat64;
    case 20: return DType::kUInt8;
    case 21: return DType::kInt8;
    case 22: return DType::kBFloat16;
    case 23: return DType::kComplex64;
    case 24: return DType::kComplex128;
    case 37: return DType::kUInt32;
    case 38: return DType::kUInt64;
    default: return std::nullopt;
  }
}

std::string ToString(const LegacyAttr& attr) { return std::visit(Printer{}, attr); }

}  // namespace opferry::fluid_compat
