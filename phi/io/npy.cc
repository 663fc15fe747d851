#include "phi/io/npy.h"

#include <algorithm>
#include <charconv>
#include <cstring>

#include "infermeta/format.h"
#include "infermeta/rules/shapes.h"
#include "phi/io/values.h"
#include "phi/layout/strides.h"
#include "support/files.h"

namespace opferry::phi {
namespace {

constexpr std::string_view kMagic = "\x93NUMPY";
constexpr uint32_t kLongestHeader = 1 << 16;
constexpr size_t kHeaderAlignment = 64;

// Such as "f4".
std::string TypeCode(DType dtype) {
  char kind = 'b';
  if (kSignedDTypes.contains(dtype)) kind = 'i';
  if (kUnsignedDTypes.contains(dtype)) kind = 'u';
  if (kFloatDTypes.contains(dtype)) kind = 'f';
  if (kComplexDTypes.contains(dtype)) kind = 'c';
  return kind + std::to_string(SizeOf(dtype));
}

// The header is a Python dict with three keys, in any order.
class Header {
 public:
  explicit Header(std::string text) : text_(std::move(text)) {
    std::erase_if(text_, [](char c) { return c == ' ' || c == '\t' || c == '\n'; });
    std::replace(text_.begin(), text_.end(), '"', '\'');
  }

  bool big_endian() const { return After("descr").starts_with("'>"); }
  bool fortran_order() const {
    const std::string_view value = After("fortran_order");
    if (!value.starts_with("True") && !value.starts_with("False")) FailMalformed("fortran_order");
    return value.starts_with("True");
  }

  DType dtype() const {
    if (After("descr").starts_with('[')) Fail(ErrorKind::kType, "it holds records, not numbers");
    std::string_view code = Between("descr", '\'', '\'');
    if (code.find_first_of("<>|=") == 0) code.remove_prefix(1);
    for (const DType dtype : kAllDTypes.members()) {
      if (dtype != DType::kBFloat16 && TypeCode(dtype) == code) return dtype;
    }
    if (code.starts_with('O')) Fail(ErrorKind::kType, "it holds Python objects, not numbers");
    Fail(ErrorKind::kType, "its NumPy dtype '{}' is not supported", code);
  }

  Ints shape() const {
    Ints shape;
    for (std::string_view rest = Between("shape", '(', ')'); !rest.empty();) {
      int64_t extent = 0;
      const auto [stop, error] = std::from_chars(rest.data(), rest.data() + rest.size(), extent);
      if (error != std::errc() || extent < 0) FailMalformed("shape");
      shape.push_back(extent);
      rest.remove_prefix(stop - rest.data());
      if (rest.starts_with('L')) rest.remove_prefix(1);  // Python 2 wrote long integers so.
      if (rest.starts_with(',')) rest.remove_prefix(1);
    }
    return shape;
  }

 private:
  [[noreturn]] static void FailMalformed(std::string_view key) {
    Fail(ErrorKind::kFile, "its header has no valid '{}'", key);
  }

  std::string_view After(std::string_view key) const {
    const std::string label = fmt::format("'{}':", key);
    const size_t at = text_.find(label);
    if (at == std::string::npos) FailMalformed(key);
    return std::string_view(text_).substr(at + label.size());
  }

  std::string_view Between(std::string_view key, char open, char close) const {
    const std::string_view value = After(key);
    const size_t end = value.find(close, 1);
    if (!value.starts_with(open) || end == std::string_view::npos) FailMalformed(key);
    return value.substr(1, end - 1);
  }

  std::string text_;
};

Header ReadHeader(InputFile& file) {
  const std::string magic = file.ReadText(std::min<uint64_t>(kMagic.size(), file.remaining()));
  if (magic.starts_with("PK")) Fail(ErrorKind::kFile, "it is an .npz archive, not one .npy array");
  if (magic != kMagic) Fail(ErrorKind::kFile, "it is not an .npy file");
  const int major = file.Read<uint16_t>() & 0xff;
  if (major < 1 || major > 3) Fail(ErrorKind::kFile, "its .npy version {} is unknown", major);
  const uint32_t length = major == 1 ? file.Read<uint16_t>() : file.Read<uint32_t>();
  if (length > kLongestHeader) {
    Fail(ErrorKind::kFile, "its header has {} bytes, past the limit of {}", length, kLongestHeader);
  }
  return Header(file.ReadText(length));
}

Tensor ReadArray(InputFile& file) {
  const Header header = ReadHeader(file);
  const DType dtype = header.dtype();
  Ints shape = header.shape();
  Tensor tensor = ReadTensorData(file, shape, dtype);
  if (file.remaining() > 0) {
    Fail(ErrorKind::kFile, "{} bytes follow its array; save one array per file", file.remaining());
  }
  if (header.big_endian()) {
    const int64_t width = SizeOf(PartType(dtype));
    for (int64_t at = 0; at < tensor.bytes(); at += width) {
      std::reverse(tensor.data<char>() + at, tensor.data<char>() + at + width);
    }
  }
  if (!header.fortran_order()) return tensor;
  std::reverse(shape.begin(), shape.end());
  Ints strides = DenseStrides(shape);
  std::reverse(strides.begin(), strides.end());
  return tensor.AsStrided(tensor.shape(), strides).Contiguous();
}

}  // namespace

Tensor ReadTensorData(InputFile& file, const Ints& shape, DType dtype) {
  file.Expect((infermeta::numel(shape) * SizeOf(dtype)).value());
  Tensor tensor = Tensor::Empty(shape, dtype);
  file.Read(tensor.data(), tensor.bytes());
  if (dtype == DType::kBool) {
    // Any other byte would be undefined behaviour as a C++ bool.
    for (uint8_t& byte : std::span(tensor.data<uint8_t>(), tensor.numel())) {
      byte = byte != 0 ? 1 : 0;
    }
  }
  return tensor;
}

Tensor LoadNpy(const std::filesystem::path& path) {
  InputFile file(path);
  return InContext(file.name(), [&] { return ReadArray(file); });
}

void SaveNpy(const std::filesystem::path& path, const Tensor& tensor) {
  Tensor host = tensor.To(Host()).Contiguous();
  if (host.dtype() == DType::kBFloat16) host = ConvertExactly(host, DType::kFloat32);
  std::string header = fmt::format("{{'descr': '{}{}', 'fortran_order': False, 'shape': ({}{}), }}",
                                   host.element_bytes() == 1 ? '|' : '<', TypeCode(host.dtype()),
                                   Join(host.shape()), host.rank() == 1 ? "," : "");
  std::string preamble = std::string(kMagic) + std::string{1, 0, 0, 0};
  header.append(-(preamble.size() + header.size() + 1) % kHeaderAlignment, ' ') += '\n';
  const auto length = static_cast<uint16_t>(header.size());
  std::memcpy(&preamble[kMagic.size() + 2], &length, sizeof(length));
  WriteFile(path, {preamble, header, {host.data<char>(), static_cast<size_t>(host.bytes())}});
}

}  // namespace opferry::phi
