#pragma once

#include <yaml-cpp/yaml.h>

#include <optional>
#include <string>
#include <vector>

#include "infermeta/format.h"

namespace opferry::codegen {

struct SpecEntry;

/// A YAML node that reports each misuse with its file and line.
class SpecNode {
 public:
  /// Parses a file's one document.
  static SpecNode Load(const std::string& text, const std::string& path);

  template <class... Args>
  [[noreturn]] void Reject(fmt::string_view format, const Args&... args) const {
    Fail(ErrorKind::kValue, "{}:{}: {}", path_, line_,
         fmt::vformat(format, fmt::make_format_args(args...)));
  }

  int line() const { return line_; }
  bool is_list() const { return node_.IsSequence(); }

  std::string Text() const;
  /// The position of this node's text among `choices`. `what` names them in the message.
  size_t Choice(const std::vector<std::string>& choices, std::string_view what) const;
  /// A list's items. Any other value counts as a list of one.
  std::vector<SpecNode> Items() const;
  std::vector<std::string> Texts() const;
  /// A map's entries, in order. A repeated key is an error.
  std::vector<SpecEntry> Entries() const;
  void AllowKeys(const std::vector<std::string>& keys) const;
  std::optional<SpecNode> Find(std::string_view key) const;
  SpecNode Get(std::string_view key) const;

  /// Part of this node's text, as a node on the same line.
  SpecNode WithText(const std::string& text) const;
  /// As WithText, but a text in brackets or quotes is parsed as YAML.
  SpecNode Reparse(const std::string& text) const;

 private:
  SpecNode(const YAML::Node& node, std::string path, int line);
  SpecNode Child(const YAML::Node& node, int fallback_line) const;

  YAML::Node node_;
  std::string path_;
  int line_;
  bool reparsed_ = false;
};

struct SpecEntry {
  SpecNode key;
  SpecNode value;
};

}  // namespace opferry::codegen
