#pragma once

#include <yaml-cpp/yaml.h>

#include <charconv>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "infermeta/format.h"

namespace opferry {

struct YamlEntry;

/// A YAML node that reports each misuse with its file and line.
class YamlNode {
 public:
  /// Parses a file's one document.
  static YamlNode Load(const std::string& text, const std::string& path);

  template <class... Args>
  [[noreturn]] void Reject(fmt::string_view format, const Args&... args) const {
    Fail(ErrorKind::kValue, "{}:{}: {}", path_, line_,
         fmt::vformat(format, fmt::make_format_args(args...)));
  }

  const std::string& path() const { return path_; }
  int line() const { return line_; }
  bool is_list() const { return node_.IsSequence(); }
  bool is_map() const { return node_.IsMap(); }
  bool is_quoted() const { return node_.Tag() == "!"; }

  std::string Text() const;
  /// The position of this node's text among `choices`. `what` names them in the message.
  size_t Choice(const std::vector<std::string>& choices, std::string_view what) const;
  /// A list's items. Any other value counts as a list of one.
  std::vector<YamlNode> Items() const;
  std::vector<std::string> Texts() const;
  /// A map's entries, in order. A repeated key is an error.
  std::vector<YamlEntry> Entries() const;
  void AllowKeys(const std::vector<std::string>& keys) const;
  std::optional<YamlNode> Find(std::string_view key) const;
  YamlNode Get(std::string_view key) const;

  /// This map laid over `base`: it has the entries of both, those of `base` first. Where both have
  /// a key, two maps merge in turn, and otherwise this one's value stands. Each node keeps its
  /// own file and line.
  YamlNode Over(const YamlNode& base) const;

  /// Part of this node's text, as a node on the same line.
  YamlNode WithText(const std::string& text) const;
  /// As WithText, but a text in brackets or quotes is parsed as YAML.
  YamlNode Reparse(const std::string& text) const;

 private:
  YamlNode(const YAML::Node& node, std::string path, int line);
  YamlNode Child(const YAML::Node& node, int fallback_line) const;

  YAML::Node node_;
  std::string path_;
  int line_;
  bool reparsed_ = false;
  std::shared_ptr<const YamlNode> base_;
};

struct YamlEntry {
  YamlNode key;
  YamlNode value;
};

/// The number that all of `text` spells, if it fits the type.
template <class Number>
std::optional<Number> ToNumber(std::string_view text) {
  Number value{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

inline std::optional<bool> ToBool(std::string_view text) {
  if (text == "true" || text == "True") return true;
  if (text == "false" || text == "False") return false;
  return std::nullopt;
}

}  // namespace opferry
