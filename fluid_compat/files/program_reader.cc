#include "fluid_compat/files/program_reader.h"

#include <algorithm>

#include "fluid_compat/files/foreign_files.h"
#include "fluid_compat/files/program_limits.h"
#include "infermeta/format.h"
#include "legacy.pb.h"
#include "support/files.h"

namespace opferry::fluid_compat {
namespace {

namespace wire = opferry_wire;

enum AttrTag : uint8_t {
  kInt = 0,
  kFloat = 1,
  kString = 2,
  kInts = 3,
  kFloats = 4,
  kStrings = 5,
  kBoolean = 6,
  kBooleans = 7,
  kBlock = 8,
  kLong = 9,
  kBlocks = 10,
  kLongs = 11,
  kFloat64s = 12,
  kVar = 13,
  kVars = 14,
  kFloat64 = 15,
  kScalar = 16,
  kScalars = 17,
};
enum NumberTag : uint8_t { kFlagNumber = 1, kIntegerNumber = 2, kRealNumber = 3 };
enum VariableKind : uint8_t {
  kDenseTensor = 7,
  kFeedList = 9,
  kFetchList = 10,
  kReader = 15,
  kRaw = 17
};

template <class T, class Range>
std::vector<T> ToVector(const Range& items) {
  return {items.begin(), items.end()};
}

LegacyAttr ReadNumber(const wire::Number& number) {
  switch (number.type()) {
    case kFlagNumber: return number.flag();
    case kIntegerNumber: return number.integer();
    case kRealNumber: return number.real();
    default: return OpaqueAttr{"a complex number"};
  }
}

LegacyAttr ReadNumbers(const wire::Attr& attr) {
  std::vector<int64_t> integers;
  std::vector<double> reals;
  for (const wire::Number& number : attr.numbers()) {
    if (number.type() == kRealNumber) {
      reals.push_back(number.real());
    } else if (number.type() == kIntegerNumber || number.type() == kFlagNumber) {
      integers.push_back(number.type() == kFlagNumber ? int64_t{number.flag()} : number.integer());
      reals.push_back(static_cast<double>(integers.back()));
    } else {
      return ReadNumber(number);
    }
  }
  return integers.size() == reals.size() ? LegacyAttr(integers) : LegacyAttr(reals);
}

LegacyAttr ReadAttr(const wire::Attr& attr) {
  switch (attr.type()) {
    case kInt: return int64_t{attr.int32_value()};
    case kLong: return attr.int64_value();
    case kFloat: return double{attr.float_value()};
    case kFloat64: return attr.double_value();
    case kString: return attr.text();
    case kBoolean: return attr.flag();
    case kInts: return ToVector<int64_t>(attr.int32_values());
    case kLongs: return ToVector<int64_t>(attr.int64_values());
    case kBooleans: return ToVector<int64_t>(attr.flags());
    case kFloats: return ToVector<double>(attr.float_values());
    case kFloat64s: return ToVector<double>(attr.double_values());
    case kScalar: return ReadNumber(attr.number());
    case kScalars: return ReadNumbers(attr);
    case kStrings:
      if (attr.texts_size() == 0) return std::vector<int64_t>();
      return OpaqueAttr{"a list of strings"};
    case kBlock:
    case kBlocks: return OpaqueAttr{"a sub-block", true};
    default: return OpaqueAttr{fmt::format("a value of unknown type {}", attr.type())};
  }
}

template <class Slots>
ByName<std::vector<std::string>> ReadSlots(const Slots& slots) {
  ByName<std::vector<std::string>> result;
  for (const wire::Slot& slot : slots) {
    if (slot.variables_size() > 0) result[slot.name()] = ToVector<std::string>(slot.variables());
  }
  return result;
}

OpDesc ReadOp(const wire::Op& op) {
  OpDesc desc{op.type(), ReadSlots(op.inputs()), ReadSlots(op.outputs()), {}};
  for (const wire::Attr& attr : op.attrs()) {
    if (attr.type() == kVar) {
      desc.inputs[std::string(kTensorAttrPrefix) + attr.name()] = {attr.variable()};
    } else if (attr.type() != kVars) {
      desc.attrs[attr.name()] = ReadAttr(attr);
    } else if (attr.variables_size() > 0) {
      desc.inputs[std::string(kTensorAttrPrefix) + attr.name()] =
          ToVector<std::string>(attr.variables());
    }
  }
  return desc;
}

std::optional<TensorMeta> ReadTensorType(const wire::TensorType& type) {
  const std::optional<DType> dtype = DTypeFromLegacy(type.element());
  if (!dtype || !type.has_element() || type.dims_size() > kMaxRank) return std::nullopt;
  TensorMeta meta{{}, *dtype};
  for (const int64_t extent : type.dims()) {
    meta.shape.push_back(extent < 0 ? Dim::Unknown() : extent);
  }
  return meta;
}

VarDesc ReadVariable(const wire::Variable& variable) {
  const int kind = variable.type().kind();
  const wire::DenseType& dense = variable.type().dense();
  return {.meta = kind == kDenseTensor ? ReadTensorType(dense.tensor()) : std::nullopt,
          .saved = variable.persistable() && kind != kFeedList && kind != kFetchList &&
                   kind != kReader && kind != kRaw,
          .lod_level = dense.lod_level()};
}

}  // namespace

ProgramDesc ReadProgram(const std::filesystem::path& path) {
  const std::string bytes = InputFile(path).ReadRest(kLargestProgramBytes);
  InContext(path.string(), [&] { CheckProgramLimits(bytes); });
  wire::Program program;
  if (!program.ParseFromString(bytes) || program.blocks_size() == 0 ||
      program.blocks(0).ops_size() == 0) {
    Fail(ErrorKind::kFile, "{} is {}", path.string(),
         RecogniseForeignFile(path).value_or("not a legacy Paddle program, or it is damaged"));
  }
  ProgramDesc desc;
  desc.version = program.version().number();
  for (const wire::Block& block : program.blocks()) {
    std::vector<OpDesc>& ops = &block == &program.blocks(0) ? desc.ops : desc.nested_ops;
    for (const wire::Op& op : block.ops()) ops.push_back(ReadOp(op));
    for (const wire::Variable& variable : block.variables()) {
      desc.vars.emplace(variable.name(), ReadVariable(variable));
    }
  }
  return desc;
}

std::optional<TensorMeta> ParseTensorType(const std::string& bytes) {
  wire::TensorType type;
  return type.ParseFromString(bytes) ? ReadTensorType(type) : std::nullopt;
}

}  // namespace opferry::fluid_compat
