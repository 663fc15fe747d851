#include <gflags/gflags.h>

#include <algorithm>
#include <cstdio>
#include <sstream>

#include "cli/commands.h"
#include "fluid_compat/plugin.h"
#include "infermeta/format.h"
#include "infermeta/suggest.h"
#include "phi/version.h"

DEFINE_string(out, "", "the folder to write to");
DEFINE_bool(json, false, "print JSON");
DEFINE_string(plugin, "", "plug-ins to load, separated by commas");

namespace opferry::cli {
namespace {

struct Command {
  std::string name;
  std::string_view arguments;
  std::string_view summary;
  std::vector<std::string> flags;
  int (*run)(const Arguments&);
};

std::vector<Command> Commands() {
  return {
      {"run",
       "MODEL [NAME=FILE.npy ...]",
       "Runs a legacy Paddle program. MODEL is a .pdmodel, a path prefix or a folder.\n  With "
       "--out, the results are saved as 0.npy, 1.npy and so on, in fetch order.",
       {"out", "device", "profile", "skip", "plugin"},
       RunCommand},
      {"plan",
       "MODEL [NAME=1x3x48x192 ...]",
       "Prints the tasks, chains and buffers of a run with inputs of these shapes. An open\n  "
       "batch size is 1 unless it is given.",
       {"format", "device", "skip", "plugin"},
       PlanCommand},
      {"scan",
       "MODEL...",
       "Reports which ops of the models are migrated, and which are missing or blocked.",
       {"json", "plugin"},
       ScanCommand},
      {"draft",
       "MODEL OP",
       "Writes a spec, a kernel skeleton and a test case from the op's uses in the model.",
       {"out", "plugin"},
       DraftCommand},
      {"record",
       "MODEL [NAME=FILE.npy ...] --out=DIR",
       "Runs the model in real Paddle, and saves each op's inputs and outputs as cases.",
       {"out", "python", "plugin"},
       RecordCommand},
      {"verify",
       "CASES...",
       "Replays recorded cases, from files or folders, on every backend.",
       {"backend", "op", "json", "plugin"},
       VerifyCommand},
      {"ops",
       "[NAME]",
       "Lists the ops, or shows one by its name or a legacy name.",
       {"plugin"},
       OpsCommand},
  };
}

std::string Usage(const Command& command) {
  std::string text =
      fmt::format("opferry {} {}\n  {}\n", command.name, command.arguments, command.summary);
  for (const std::string& flag : command.flags) {
    text += fmt::format("  --{:<9}{}\n", flag,
                        gflags::GetCommandLineFlagInfoOrDie(flag.c_str()).description);
  }
  return text;
}

// gflags' own parser would accept every command's flags, and exit with the status for a mismatch.
Arguments TakeFlags(const Command& command, const Arguments& words) {
  Arguments rest;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (!word->starts_with("--")) {
      rest.push_back(*word);
      continue;
    }
    const size_t equals = word->find('=');
    const std::string flag = word->substr(0, equals).substr(2);
    if (std::count(command.flags.begin(), command.flags.end(), flag) == 0) {
      Fail(ErrorKind::kValue, "{} has no flag --{}{}", command.name, flag,
           Suggest(flag, command.flags));
    }
    const gflags::CommandLineFlagInfo info = gflags::GetCommandLineFlagInfoOrDie(flag.c_str());
    if (!info.is_default) Fail(ErrorKind::kValue, "--{} is given twice", flag);
    std::string value = info.type == "bool" ? "true" : "";
    if (equals != std::string::npos) {
      value = word->substr(equals + 1);
    } else if (value.empty() && word + 1 != words.end() && !word[1].starts_with("--")) {
      value = *++word;
    }
    if (value.empty() || gflags::SetCommandLineOption(flag.c_str(), value.c_str()).empty()) {
      Fail(ErrorKind::kValue, "--{} needs a value: {}", flag, info.description);
    }
  }
  return rest;
}

int Main(const Arguments& words) {
  const auto has = [&](const char* word) {
    return std::count(words.begin(), words.end(), word) > 0;
  };
  if (has("--version")) {
    PrintLine(fmt::format("opferry {}", kVersion));
    return kExitOk;
  }
  if (has("--cmake-dir")) {
    const auto prefix = std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path();
    std::puts((prefix / "lib" / "cmake" / "opferry").c_str());
    return kExitOk;
  }
  const bool wants_help = has("--help") || has("-h") || (!words.empty() && words[0] == "help");
  std::vector<std::string> names;
  std::string usage;
  for (const Command& command : Commands()) {
    names.push_back(command.name);
    usage += "\n" + Usage(command);
    if (wants_help || words.empty() || words[0] != command.name) continue;
    const Arguments arguments = TakeFlags(command, {words.begin() + 1, words.end()});
    for (const std::string& library : SplitAt(FLAGS_plugin, ',')) fluid_compat::LoadPlugin(library);
    return command.run(arguments);
  }
  if (!wants_help && !words.empty()) {
    Fail(ErrorKind::kValue, "there is no command '{}'{}", words[0], Suggest(words[0], names));
  }
  usage +=
      "\nopferry --cmake-dir\n  Prints the value for opferry_DIR, with which CMake finds this "
      "opferry.";
  PrintLine("Usage:\n" + usage, !wants_help);
  return wants_help ? kExitOk : kExitBadInput;
}

}  // namespace

std::vector<std::string> SplitAt(const std::string& text, char separator) {
  std::vector<std::string> pieces;
  std::istringstream stream(text);
  for (std::string piece; std::getline(stream, piece, separator);) pieces.push_back(piece);
  return pieces;
}

void PrintLine(std::string_view text, bool to_stderr) {
  std::string safe;
  for (const char c : text) {
    const bool is_control = (static_cast<unsigned char>(c) < ' ' && c != '\n') || c == '\x7f';
    safe += is_control ? fmt::format("\\x{:02x}", static_cast<int>(c)) : std::string(1, c);
  }
  std::fprintf(to_stderr ? stderr : stdout, "%s\n", safe.c_str());
}

}  // namespace opferry::cli

int main(int argc, char** argv) {
  try {
    const int status = opferry::cli::Main({argv + 1, argv + argc});
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
    std::perror("opferry: cannot write the output");
  } catch (const std::bad_alloc&) {
    std::fputs("opferry: out of memory\n", stderr);
  } catch (const std::exception& error) {
    opferry::cli::PrintLine(std::string("opferry: ") + error.what(), true);
  }
  return opferry::cli::kExitBadInput;
}
