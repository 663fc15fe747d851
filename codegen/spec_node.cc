#include "codegen/spec_node.h"

#include <algorithm>
#include <set>
#include <utility>

#include "infermeta/suggest.h"

namespace opferry::codegen {

SpecNode::SpecNode(const YAML::Node& node, std::string path, int line)
    : node_(node), path_(std::move(path)), line_(line) {}

SpecNode SpecNode::Load(const std::string& text, const std::string& path) {
  try {
    const std::vector<YAML::Node> documents = YAML::LoadAll(text);
    SpecNode root(documents.empty() ? YAML::Node() : documents.front(), path, 1);
    if (documents.size() != 1) {
      root.Reject("a spec is one YAML document, but this file has {}", documents.size());
    }
    return root;
  } catch (const YAML::Exception& error) {
    SpecNode({}, path, error.mark.line + 1)
        .Reject("{}; quote a value that holds any of , : ? [ ] {{ }} #", error.msg);
  }
}

SpecNode SpecNode::Child(const YAML::Node& node, int fallback_line) const {
  // An empty value has the position of whatever follows it.
  SpecNode child(node, path_, reparsed_ || node.IsNull() ? fallback_line : node.Mark().line + 1);
  child.reparsed_ = reparsed_;
  return child;
}

std::string SpecNode::Text() const {
  if (node_.IsNull()) Reject("a value is missing");
  if (!node_.IsScalar()) Reject("expected one value; quote a text that starts with [ or {{");
  return node_.Scalar();
}

size_t SpecNode::Choice(const std::vector<std::string>& choices, std::string_view what) const {
  const std::string text = Text();
  const auto found = std::find(choices.begin(), choices.end(), text);
  if (found == choices.end()) Reject("unknown {} '{}'{}", what, text, Suggest(text, choices));
  return found - choices.begin();
}

std::vector<SpecNode> SpecNode::Items() const {
  if (node_.IsNull()) return {};
  if (!is_list()) return {*this};
  std::vector<SpecNode> items;
  for (const YAML::Node& item : node_) items.push_back(Child(item, line_));
  return items;
}

std::vector<std::string> SpecNode::Texts() const {
  std::vector<std::string> texts;
  for (const SpecNode& item : Items()) texts.push_back(item.Text());
  return texts;
}

std::vector<SpecEntry> SpecNode::Entries() const {
  if (node_.IsNull()) return {};
  if (!node_.IsMap()) Reject("expected 'key: value' entries");
  std::vector<SpecEntry> entries;
  std::set<std::string> seen;
  for (const auto& entry : node_) {
    const SpecNode key = Child(entry.first, line_);
    if (!seen.insert(key.Text()).second) key.Reject("key '{}' is repeated", key.Text());
    entries.push_back({key, Child(entry.second, key.line())});
  }
  return entries;
}

void SpecNode::AllowKeys(const std::vector<std::string>& keys) const {
  for (const SpecEntry& entry : Entries()) entry.key.Choice(keys, "key");
}

std::optional<SpecNode> SpecNode::Find(std::string_view key) const {
  for (const SpecEntry& entry : Entries()) {
    if (entry.key.Text() == key) return entry.value;
  }
  return std::nullopt;
}

SpecNode SpecNode::Get(std::string_view key) const {
  std::optional<SpecNode> value = Find(key);
  if (!value) Reject("key '{}' is missing", key);
  return *std::move(value);
}

SpecNode SpecNode::WithText(const std::string& text) const {
  return {YAML::Node(text), path_, line_};
}

SpecNode SpecNode::Reparse(const std::string& text) const {
  if (text.find_first_of("[\"'") != 0) return WithText(text);
  try {
    SpecNode node(YAML::Load(text), path_, line_);
    node.reparsed_ = true;
    return node;
  } catch (const YAML::Exception& error) {
    Reject("cannot read the value {}: {}", text, error.msg);
  }
}

}  // namespace opferry::codegen
