#include "support/files.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "infermeta/format.h"

namespace opferry {
namespace {

[[noreturn]] void FailAccess(const char* verb, const std::string& name, std::error_code cause) {
  Fail(ErrorKind::kFile, "cannot {} {}: {}", verb, name, cause.message());
}

std::error_code LastError() { return {errno, std::generic_category()}; }

}  // namespace

InputFile::InputFile(const std::filesystem::path& path) : name_(path), file_(nullptr, std::fclose) {
  std::error_code error;
  remaining_ = std::filesystem::file_size(path, error);
  if (error) FailAccess("read", name_, error);
  file_.reset(std::fopen(path.c_str(), "rbe"));
  if (!file_) FailAccess("read", name_, LastError());
}

void InputFile::Expect(uint64_t bytes) const {
  if (bytes > remaining_) {
    Fail(ErrorKind::kFile, "the file is cut short: {} more bytes are needed, but {} are left",
         bytes, remaining_);
  }
}

void InputFile::Read(void* destination, uint64_t bytes) {
  Expect(bytes);
  if (std::fread(destination, 1, bytes, file_.get()) != bytes) {
    FailAccess("read", name_, std::make_error_code(std::errc::io_error));
  }
  remaining_ -= bytes;
}

std::string InputFile::ReadText(uint64_t bytes) {
  Expect(bytes);
  std::string text(bytes, '\0');
  Read(text.data(), bytes);
  return text;
}

std::string InputFile::ReadRest(uint64_t limit) {
  if (remaining_ > limit) {
    Fail(ErrorKind::kFile, "{} has {} bytes, past the limit of {}", name_, remaining_, limit);
  }
  return ReadText(remaining_);
}

std::vector<std::filesystem::path> ListFiles(const std::filesystem::path& folder, bool recursive,
                                             bool (*keep)(const std::filesystem::path&)) {
  std::vector<std::filesystem::path> files;
  std::error_code error;
  std::filesystem::recursive_directory_iterator at(folder.empty() ? "." : folder, error);
  for (; !error && at != end(at); at.increment(error)) {
    const bool hidden = at->path().filename().string().starts_with('.');
    if (hidden || !recursive) at.disable_recursion_pending();
    std::error_code ignored;
    if (!hidden && at->is_regular_file(ignored) && keep(at->path())) files.push_back(at->path());
  }
  if (error) FailAccess("list", folder, error);
  std::sort(files.begin(), files.end());
  return files;
}

bool StaysInFolder(const std::string& name) {
  const std::filesystem::path relative(name);
  return !relative.is_absolute() && name.find('\0') == std::string::npos &&
         std::count(relative.begin(), relative.end(), "..") == 0;
}

std::filesystem::path FileBeside(const std::filesystem::path& file, const std::string& name) {
  if (!StaysInFolder(name)) {
    Fail(ErrorKind::kFile, "the name '{}' leads outside the folder of {}", name, file.string());
  }
  return file.parent_path() / name;
}

void WriteFile(const std::filesystem::path& path, std::initializer_list<std::string_view> pieces) {
  std::error_code ignored;
  const bool in_place = std::filesystem::is_other(path, ignored);
  const std::filesystem::path target = std::filesystem::is_regular_file(path, ignored)
                                           ? std::filesystem::canonical(path, ignored)
                                           : path;
  const std::filesystem::path temporary = fmt::format("{}.{}.tmp", target.string(), gettid());
  std::ofstream file(in_place ? path : temporary, std::ios::binary);
  for (const std::string_view piece : pieces) file << piece;
  file.close();
  std::error_code error = file ? std::error_code() : LastError();
  if (file && !in_place) std::filesystem::rename(temporary, target, error);
  if (!file || error) {
    std::filesystem::remove(temporary, ignored);
    FailAccess("write", path, error);
  }
}

}  // namespace opferry
