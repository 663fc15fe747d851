// File access whose failures are Errors that name the file.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace opferry {

/// A regular file, read from start to end. Its size is known, so a reader can check a length
/// field before it allocates.
class InputFile {
 public:
  explicit InputFile(const std::filesystem::path& path);

  const std::string& name() const { return name_; }
  uint64_t remaining() const { return remaining_; }

  /// Throws unless `bytes` more can be read.
  void Expect(uint64_t bytes) const;
  void Read(void* destination, uint64_t bytes);
  template <class T>
  T Read() {
    T value;
    Read(&value, sizeof(T));
    return value;
  }
  std::string ReadText(uint64_t bytes);
  std::string ReadRest(uint64_t limit = UINT64_MAX);

 private:
  std::string name_;
  uint64_t remaining_ = 0;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

/// The files in a folder that `keep` accepts, sorted. Hidden ones are left out, such as the "._"
/// twins that macOS puts in archives.
std::vector<std::filesystem::path> ListFiles(const std::filesystem::path& folder, bool recursive,
                                             bool (*keep)(const std::filesystem::path&));

bool StaysInFolder(const std::string& name);
/// A file that `file` names. Throws if the name leads outside that file's folder.
std::filesystem::path FileBeside(const std::filesystem::path& file, const std::string& name);

/// Writes `pieces` under a temporary name and then renames the file, so that a failure leaves no
/// half-written file and keeps an earlier one. A link is followed, and a pipe or a device is
/// written to.
void WriteFile(const std::filesystem::path& path, std::initializer_list<std::string_view> pieces);

}  // namespace opferry
