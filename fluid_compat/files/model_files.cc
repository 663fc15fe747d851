#include "fluid_compat/files/model_files.h"

#include <algorithm>

#include "fluid_compat/files/program_reader.h"
#include "infermeta/files.h"
#include "infermeta/format.h"

namespace opferry::fluid_compat {
namespace {

namespace fs = std::filesystem;

bool IsFile(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

// Sorted, and without hidden files, such as the "._" twins that macOS leaves in archives.
std::vector<fs::path> FilesIn(const fs::path& folder, bool (*keep)(const fs::path&)) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator at(folder.empty() ? "." : folder, error);
       !error && at != fs::directory_iterator(); at.increment(error)) {
    const fs::path& path = at->path();
    if (!path.filename().string().starts_with('.') && IsFile(path) && keep(path))
      files.push_back(path);
  }
  if (error) Fail(ErrorKind::kFile, "cannot list {}: {}", folder.string(), error.message());
  std::sort(files.begin(), files.end());
  return files;
}

std::string Listed(const std::vector<fs::path>& files) {
  std::vector<std::string> names(files.size());
  std::transform(files.begin(), files.end(), names.begin(),
                 [](const fs::path& file) { return file.filename(); });
  return Join(names);
}

bool IsNamedLikeProgram(const fs::path& path) {
  const fs::path name = path.filename();
  return path.extension() == ".pdmodel" || name == "__model__" || name == "model";
}

bool IsNamedLikeForeignProgram(const fs::path& path) {
  return path.extension() == ".json" || path.extension() == ".onnx" || path.extension() == ".nb";
}

// A record opens with a version and a count of LoD levels, all zero.
bool StartsLikeRecord(const fs::path& path) {
  constexpr uint64_t kZeros = 16;
  InputFile file(path);
  return file.remaining() > kZeros && file.ReadText(kZeros) == std::string(kZeros, '\0');
}

}  // namespace

fs::path FindProgramFile(const fs::path& model) {
  if (model.extension() == ".pdiparams")
    return FindProgramFile(fs::path(model).replace_extension(".pdmodel"));
  if (IsFile(model)) return model;
  if (fs::path prefixed = model.string() + ".pdmodel"; IsFile(prefixed)) return prefixed;
  if (fs::path prefixed = model.string() + ".json"; IsFile(prefixed)) return prefixed;
  std::error_code ignored;
  if (!fs::is_directory(model, ignored)) {
    Fail(ErrorKind::kFile, "{} is not a file, a folder or the prefix of a .pdmodel",
         model.string());
  }
  const std::vector<fs::path> programs = FilesIn(model, IsNamedLikeProgram);
  if (programs.size() == 1) return programs.front();
  if (programs.size() > 1) {
    Fail(ErrorKind::kFile, "{} holds several programs ({}); name one", model.string(),
         Listed(programs));
  }
  std::string others;
  for (const fs::path& file : FilesIn(model, IsNamedLikeForeignProgram)) {
    if (const auto what = RecogniseForeignFile(file))
      others += fmt::format("\n  {} is {}", file.filename().string(), *what);
  }
  Fail(ErrorKind::kFile, "{} holds no .pdmodel or __model__ file{}", model.string(), others);
}

std::optional<fs::path> FindCombinedWeights(const fs::path& program_file,
                                            const std::vector<std::string>& variables) {
  const fs::path sibling = fs::path(program_file).replace_extension(".pdiparams");
  if (IsFile(sibling)) return sibling;
  if (std::any_of(variables.begin(), variables.end(), [&](const std::string& name) {
        return IsFile(VariableFile(program_file, name));
      })) {
    return std::nullopt;
  }
  // Another program's weights could fit this one by chance, so only a 1.x name is free.
  if (program_file.extension() == ".pdmodel") {
    Fail(ErrorKind::kFile, "the weights are missing: there is no {}", sibling.string());
  }
  const fs::path folder = program_file.parent_path();
  for (const char* usual : {"__params__", "params"}) {
    if (IsFile(folder / usual)) return folder / usual;
  }
  const std::vector<fs::path> candidates = FilesIn(folder, StartsLikeRecord);
  if (candidates.size() == 1) return candidates.front();
  Fail(ErrorKind::kFile, "{} beside {}; name the one with all weights __params__",
       candidates.empty() ? "there are no weights"
                          : "several files hold weights (" + Listed(candidates) + ")",
       program_file.string());
}

fs::path VariableFile(const fs::path& program_file, const std::string& variable) {
  const fs::path relative(variable);
  if (relative.is_absolute() || variable.find('\0') != std::string::npos ||
      std::count(relative.begin(), relative.end(), "..") > 0) {
    Fail(ErrorKind::kFile, "the weight name '{}' leads outside the model's folder", variable);
  }
  return program_file.parent_path() / relative;
}

}  // namespace opferry::fluid_compat
