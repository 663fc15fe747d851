#include "fluid_compat/files/model_files.h"

#include <algorithm>

#include "fluid_compat/files/foreign_files.h"
#include "infermeta/format.h"
#include "support/files.h"

namespace opferry::fluid_compat {
namespace {

namespace fs = std::filesystem;

bool IsFile(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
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
  return path.extension() == ".json" || path.extension() == ".onnx" || path.extension() == ".nb" ||
         path.extension() == ".pdparams";
}

// A record opens with a version and a count of LoD levels, all zero.
bool StartsLikeRecord(const fs::path& path) {
  constexpr uint64_t kZeros = 16;
  InputFile file(path);
  return file.remaining() > kZeros && file.ReadText(kZeros) == std::string(kZeros, '\0');
}

}  // namespace

fs::path FindProgramFile(const fs::path& model) {
  if (model.extension() == ".pdiparams") {
    return FindProgramFile(fs::path(model).replace_extension(".pdmodel"));
  }
  if (IsFile(model)) return model;
  if (fs::path prefixed = model.string() + ".pdmodel"; IsFile(prefixed)) return prefixed;
  if (fs::path prefixed = model.string() + ".json"; IsFile(prefixed)) return prefixed;
  std::error_code ignored;
  if (!fs::is_directory(model, ignored)) {
    Fail(ErrorKind::kFile, "{} is not a file, a folder or the prefix of a .pdmodel",
         model.string());
  }
  const std::vector<fs::path> programs = ListFiles(model, false, IsNamedLikeProgram);
  if (programs.size() == 1) return programs.front();
  if (programs.size() > 1) {
    Fail(ErrorKind::kFile, "{} holds several programs ({}); name one", model.string(),
         Listed(programs));
  }
  std::string others;
  for (const fs::path& file : ListFiles(model, false, IsNamedLikeForeignProgram)) {
    if (const auto what = RecogniseForeignFile(file)) {
      others += fmt::format("\n  {} is {}", file.filename().string(), *what);
    }
  }
  Fail(ErrorKind::kFile, "{} holds no .pdmodel or __model__ file{}", model.string(), others);
}

std::vector<fs::path> ModelsUnder(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_directory(path, ignored)) return {path};
  const std::vector<fs::path> programs = ListFiles(path, true, IsNamedLikeProgram);
  return programs.empty() ? std::vector{path} : programs;
}

std::optional<fs::path> FindCombinedWeights(const fs::path& program_file,
                                            const std::vector<std::string>& variables) {
  const fs::path sibling = fs::path(program_file).replace_extension(".pdiparams");
  if (IsFile(sibling)) return sibling;
  if (std::any_of(variables.begin(), variables.end(), [&](const std::string& name) {
        return StaysInFolder(name) && IsFile(FileBeside(program_file, name));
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
  const std::vector<fs::path> candidates = ListFiles(folder, false, StartsLikeRecord);
  if (candidates.size() == 1) return candidates.front();
  for (const std::string& name : variables) FileBeside(program_file, name);  // It may be the cause.
  Fail(ErrorKind::kFile, "{} beside {}; name the one with all weights __params__",
       candidates.empty() ? "there are no weights"
                          : "several files hold weights (" + Listed(candidates) + ")",
       program_file.string());
}

}  // namespace opferry::fluid_compat
