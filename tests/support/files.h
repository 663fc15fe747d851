#pragma once

#include <filesystem>
#include <string>

namespace opferry::test {

inline const std::filesystem::path kSourceDir = OPFERRY_SOURCE_DIR;
/// Other people's models. They lie beside the checkout, if they are there at all.
inline const std::filesystem::path kSharedModels = kSourceDir.parent_path() / "shared" / "models";

/// A folder that lasts as long as this object.
class TempDir {
 public:
  TempDir();
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;
  ~TempDir();

  const std::filesystem::path& path() const { return path_; }
  /// Makes the folders on the way.
  std::filesystem::path Write(const std::string& name, const std::string& contents) const;

 private:
  std::filesystem::path path_;
};

std::string Contents(const std::filesystem::path& file);

}  // namespace opferry::test
