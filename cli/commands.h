#pragma once

#include <gflags/gflags_declare.h>

#include <string>
#include <string_view>
#include <vector>

DECLARE_string(out);
DECLARE_bool(json);

namespace opferry::cli {

inline constexpr int kExitOk = 0;
inline constexpr int kExitGapsOrMismatches = 1;
inline constexpr int kExitBadInput = 2;

using Arguments = std::vector<std::string>;

/// Each takes the arguments that are not flags, and gives the exit status.
int RunCommand(const Arguments& arguments);
int PlanCommand(const Arguments& arguments);
int ScanCommand(const Arguments& arguments);
int DraftCommand(const Arguments& arguments);
int RecordCommand(const Arguments& arguments);
int VerifyCommand(const Arguments& arguments);
int OpsCommand(const Arguments& arguments);

std::vector<std::string> SplitAt(const std::string& text, char separator);

/// Prints a line. Names come from other people's files, so control characters are shown as
/// escapes and never reach the terminal.
void PrintLine(std::string_view text, bool to_stderr = false);

}  // namespace opferry::cli
