#include "tests/support/program_writer.h"

namespace opferry::test {
namespace {

std::string Varint(uint64_t value) {
  std::string bytes;
  for (; value >= 0x80; value >>= 7) bytes += static_cast<char>(value | 0x80);
  return bytes + static_cast<char>(value);
}

std::string Number(int field, int64_t value) { return Varint(field << 3) + Varint(value); }

std::string Nested(int field, const std::string& bytes) {
  return Varint(field << 3 | 2) + Varint(bytes.size()) + bytes;
}

template <class T>
std::string Raw(T value) {
  return {reinterpret_cast<const char*>(&value), sizeof(value)};
}

std::string Attr(const std::string& name, int type, const std::string& value) {
  return Nested(4, Nested(1, name) + Number(2, type) + value);
}

std::string TensorType(DType dtype, const Ints& shape) {
  const std::map<DType, int> codes = {
      {DType::kInt32, 2}, {DType::kInt64, 3}, {DType::kFloat32, 5}, {DType::kFloat64, 6}};
  std::string bytes = Number(1, codes.at(dtype));
  for (const int64_t extent : shape) bytes += Number(2, extent);
  return bytes;
}

std::string Variable(const std::string& name, DType dtype, const Ints& shape, int lod_level,
                     bool saved) {
  const std::string dense = Nested(1, TensorType(dtype, shape)) + Number(2, lod_level);
  return Nested(
      3, Nested(1, name) + Nested(2, Number(1, 7) + Nested(3, dense)) + Number(3, saved ? 1 : 0));
}

std::string OpBytes(const std::string& type, const Slots& inputs, const Slots& outputs,
                    const std::vector<std::string>& attrs) {
  std::string bytes = Nested(3, type);
  for (const int field : {1, 2}) {
    for (const auto& [slot, names] : field == 1 ? inputs : outputs) {
      std::string entry = Nested(1, slot);
      for (const std::string& name : names) entry += Nested(2, name);
      bytes += Nested(field, entry);
    }
  }
  for (const std::string& attr : attrs) bytes += attr;
  return Nested(4, bytes);
}

}  // namespace

std::string IntAttr(const std::string& name, int64_t value) {
  return Attr(name, 0, Number(3, value));
}
std::string LongAttr(const std::string& name, int64_t value) {
  return Attr(name, 9, Number(13, value));
}

std::string IntsAttr(const std::string& name, const Ints& values) {
  std::string packed;
  for (const int64_t value : values) packed += Varint(value);
  return Attr(name, 3, Nested(6, packed));
}

std::string FloatAttr(const std::string& name, float value) {
  return Attr(name, 1, Varint(4 << 3 | 5) + Raw(value));
}
std::string FloatsAttr(const std::string& name, const std::vector<double>& values) {
  std::string packed;
  for (const double value : values) packed += Raw(static_cast<float>(value));
  return Attr(name, 4, Nested(7, packed));
}
std::string BoolAttr(const std::string& name, bool value) {
  return Attr(name, 6, Number(10, value ? 1 : 0));
}
std::string StringAttr(const std::string& name, const std::string& value) {
  return Attr(name, 2, Nested(5, value));
}
std::string VarAttr(const std::string& name, const std::string& variable) {
  return Attr(name, 13, Nested(17, variable));
}
std::string BlockAttr(const std::string& name) { return Attr(name, 8, Number(12, 1)); }

ProgramWriter& ProgramWriter::Feed(const std::string& name, DType dtype, const Ints& shape,
                                   int lod_level) {
  variables_ += Variable(name, dtype, shape, lod_level, false);
  ops_.insert(0, OpBytes("feed", {{"X", {"feed"}}}, {{"Out", {name}}}, {IntAttr("col", feeds_++)}));
  return *this;
}

ProgramWriter& ProgramWriter::Weight(const std::string& name, const phi::Tensor& value) {
  variables_ += Variable(name, value.dtype(), value.shape(), 0, true);
  const std::string type = TensorType(value.dtype(), value.shape());
  records_[name] = std::string(16, '\0') + Raw(static_cast<int32_t>(type.size())) + type +
                   std::string(value.data<char>(), value.bytes());
  return *this;
}

ProgramWriter& ProgramWriter::Op(const std::string& type, const Slots& inputs, const Slots& outputs,
                                 const std::vector<std::string>& attrs) {
  ops_ += OpBytes(type, inputs, outputs, attrs);
  return *this;
}

ProgramWriter& ProgramWriter::Fetch(const std::string& name) {
  return Op("fetch", {{"X", {name}}}, {{"Out", {"fetch"}}}, {IntAttr("col", fetches_++)});
}

std::string ProgramWriter::Program() const {
  return Nested(1, Number(1, 0) + Number(2, -1) + variables_ + ops_);
}

std::string ProgramWriter::CombinedWeights() const {
  std::string bytes;
  for (const auto& entry : records_) bytes += entry.second;
  return bytes;
}

}  // namespace opferry::test
