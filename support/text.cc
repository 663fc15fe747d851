#include "support/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <sstream>

namespace opferry {
namespace {

constexpr std::string_view kSpace = " \t\r\n";

// The keywords of C++ and Python, and the names that the generated functions add.
constexpr std::string_view kReservedNames =
    " alignas alignof and and_eq as asm assert async auto await bitand bitor bool break case catch"
    " char class co_await co_return co_yield compl concept const const_cast consteval constexpr"
    " constinit continue decltype def default del delete do double dynamic_cast elif else enum"
    " except explicit export extern false finally float for friend from global goto if import in"
    " inline int is lambda long mutable namespace new noexcept nonlocal not not_eq nullptr operator"
    " or or_eq pass private protected public raise register reinterpret_cast requires return short"
    " signed sizeof static static_assert static_cast struct switch template this thread_local throw"
    " true try typedef typeid typename union unsigned using virtual void volatile while with xor"
    " xor_eq yield attrs backend ctx device ops require std ";

bool IsControl(char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7f'; }

bool IsWordCharacter(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

}  // namespace

std::string Quote(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') {
      quoted += {'\\', c};
    } else if (c == '\n') {
      quoted += "\\n";
    } else if (IsControl(c) || (c == '?' && quoted.back() == '?')) {  // "??" opens a trigraph.
      quoted += fmt::format("\\{:03o}", static_cast<int>(c));
    } else {
      quoted += c;
    }
  }
  return quoted + '"';
}

std::string DocComment(std::string_view text) {
  std::string comment;
  std::istringstream lines{Trim(text)};
  for (std::string line; std::getline(lines, line);) {
    std::replace_if(line.begin(), line.end(), IsControl, ' ');
    line = Trim(line);
    // A final backslash, or its trigraph, would join the next line to the comment.
    comment += "/// " + line + (line.ends_with('\\') || line.ends_with('/') ? " .\n" : "\n");
  }
  return comment;
}

std::string PascalCase(std::string_view name) {
  std::string result;
  for (size_t i = 0; i < name.size(); ++i) {
    if (name[i] == '_') continue;
    result += i == 0 || name[i - 1] == '_' ? static_cast<char>(std::toupper(name[i])) : name[i];
  }
  return result;
}

bool IsReservedName(std::string_view name) {
  return kReservedNames.find(fmt::format(" {} ", name)) != std::string_view::npos;
}

std::string Trim(std::string_view text) {
  const size_t begin = text.find_first_not_of(kSpace);
  if (begin == std::string_view::npos) return "";
  return std::string(text.substr(begin, text.find_last_not_of(kSpace) + 1 - begin));
}

std::string WithoutQuotedText(std::string_view text) {
  std::string bare(text);
  char open = 0;
  for (size_t i = 0; i < bare.size(); ++i) {
    const char c = bare[i];
    if (open == 0) {
      if (c == '"' || c == '\'') open = c;
    } else if (c == open) {
      open = 0;
    } else {
      bare[i] = ' ';
      if (c == '\\' && i + 1 < bare.size()) bare[++i] = ' ';
    }
  }
  return bare;
}

std::vector<std::string> Split(std::string_view text, char separator) {
  const std::string bare = WithoutQuotedText(text);
  std::vector<std::string> pieces;
  for (size_t begin = 0; begin <= text.size();) {
    const size_t end = std::min(bare.find(separator, begin), text.size());
    pieces.push_back(Trim(text.substr(begin, end - begin)));
    begin = end + 1;
  }
  return pieces;
}

std::vector<std::string> Identifiers(std::string_view expression) {
  const std::string bare = WithoutQuotedText(expression);
  std::vector<std::string> found;
  for (auto at = bare.begin();
       (at = std::find_if(at, bare.end(), IsWordCharacter)) != bare.end();) {
    const std::string_view before(bare.begin(), at);
    const auto end = std::find_if_not(at, bare.end(), IsWordCharacter);
    const std::string word(at, end);
    const bool is_member =
        before.ends_with('.') || before.ends_with("->") || before.ends_with("::");
    if (!is_member && std::count(found.begin(), found.end(), word) == 0) found.push_back(word);
    at = end;
  }
  return found;
}

}  // namespace opferry
