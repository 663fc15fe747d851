#include "fluid_compat/files/foreign_files.h"

#include <algorithm>

#include "support/files.h"

namespace opferry::fluid_compat {

std::optional<std::string_view> RecogniseForeignFile(const std::filesystem::path& path) {
  constexpr std::string_view kLiteStart("\x01\0", 2);  // Its format version, in two bytes.
  InputFile file(path);
  const std::string head = file.ReadText(std::min<uint64_t>(file.remaining(), 32));
  const size_t first_mark = head.find_first_not_of(" \t\r\n\xef\xbb\xbf");
  if (head.empty()) return "empty";
  if (head.starts_with("version https://git-lfs")) return "a Git LFS pointer; run 'git lfs pull'";
  if (first_mark != std::string::npos && head[first_mark] == '{') {
    return "JSON, like a Paddle 3 program; opferry reads the .pdmodel format of Paddle 1 and 2";
  }
  if (head.starts_with('\x80') || head.starts_with("(dp")) {
    return "a Python pickle, like a training checkpoint; export an inference model";
  }
  if (head.starts_with('\x08')) return "an ONNX model, not a Paddle one";
  if (head.starts_with("PK") || head.starts_with("\x1f\x8b") || path.extension() == ".tar") {
    return "an archive; unpack it first";
  }
  if (path.extension() == ".nb" || head.starts_with(kLiteStart)) {
    return "a Paddle Lite model; use the program that it was made from";
  }
  return std::nullopt;
}

}  // namespace opferry::fluid_compat
