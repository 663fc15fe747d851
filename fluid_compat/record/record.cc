#include "fluid_compat/record/record.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "fluid_compat/feeds.h"
#include "fluid_compat/files/model_files.h"
#include "fluid_compat/files/program_reader.h"
#include "fluid_compat/files/weights_reader.h"
#include "infermeta/format.h"
#include "phi/io/npy.h"

namespace opferry::fluid_compat {
namespace {

namespace fs = std::filesystem;

constexpr const char* kRecorder =
#include "paddle_recorder.inc"
    ;

// A hidden folder beside the target, so that one rename puts the result in place.
class WorkFolder {
 public:
  explicit WorkFolder(const fs::path& parent) {
    fs::create_directories(parent);
    std::string pattern = parent / ".opferry-record-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
      throw fs::filesystem_error("cannot create a folder", parent,
                                 {errno, std::generic_category()});
    }
    path_ = pattern;
  }
  WorkFolder(const WorkFolder&) = delete;
  WorkFolder& operator=(const WorkFolder&) = delete;
  ~WorkFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

// No shell is involved, so names and paths stay text.
void RunToEnd(std::vector<std::string> command) {
  std::vector<char*> argv;
  argv.reserve(command.size() + 1);
  for (std::string& word : command) argv.push_back(word.data());
  argv.push_back(nullptr);
  pid_t child = 0;
  if (const int error = posix_spawnp(&child, argv[0], nullptr, nullptr, argv.data(), environ)) {
    Fail(ErrorKind::kFile, "cannot run {}: {}; name a Python that has Paddle", command[0],
         std::generic_category().message(error));
  }
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  if (status != 0) {
    Fail(ErrorKind::kValue, "recording under {} failed, and nothing was saved", command[0]);
  }
}

// Feeds and weights reach Paddle as .npy files, so both frameworks start from the same checked
// data.
void SaveVariable(const fs::path& folder, const std::string& name, const phi::Tensor& tensor,
                  std::string& listing) {
  const std::string file = fmt::format("{}.npy", listing.size());
  phi::SaveNpy(folder / file, tensor);
  listing += fmt::format("{1}{0}{2}{0}{3}{0}", '\0', name, tensor.dtype(), file);
}

void RecordInto(const fs::path& model, const ByName<phi::Tensor>& feeds, const fs::path& folder,
                const std::string& python) {
  if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
    Fail(ErrorKind::kFile, "{} exists already; record into a new folder", folder.string());
  }
  const fs::path file = FindProgramFile(model);
  const ProgramDesc program = ReadProgram(file);
  const std::vector<Feed> declared = FeedsOf(program);
  CheckFeedNames(declared, feeds);
  const std::vector<std::string> weight_names = WeightsUsedBy(program);
  const std::vector<phi::Tensor> weights = ReadWeights(file, program, weight_names);

  const WorkFolder work(folder.parent_path());
  std::string listing;
  for (const Feed& feed : declared) {
    SaveVariable(work.path(), feed.name, PrepareFeed(feed, feeds.at(feed.name), {}), listing);
  }
  for (size_t i = 0; i < weights.size(); ++i) {
    SaveVariable(work.path(), weight_names[i], weights[i], listing);
  }
  WriteFile(work.path() / "variables", {listing});
  WriteFile(work.path() / "paddle_recorder.py", {kRecorder});
  RunToEnd({python, work.path() / "paddle_recorder.py", file, work.path()});
  fs::rename(work.path() / "cases", folder);
}

}  // namespace

void Record(const fs::path& model, const ByName<phi::Tensor>& feeds, const fs::path& folder,
            const std::string& python) {
  try {
    const fs::path target = fs::absolute(folder / "").lexically_normal().parent_path();
    RecordInto(model, feeds, target, python);
  } catch (const fs::filesystem_error& error) {
    Fail(ErrorKind::kFile, "{}", error.what());
  }
}

}  // namespace opferry::fluid_compat
