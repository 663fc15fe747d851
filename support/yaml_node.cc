#include "support/yaml_node.h"

#include <algorithm>
#include <set>
#include <utility>

#include "infermeta/suggest.h"
#include "support/yaml_limits.h"

namespace opferry {
namespace {

// Builds a new list, since assigning to a YAML::Node would change the document that it is part of.
std::vector<YamlEntry> Merge(const std::vector<YamlEntry>& base,
                             const std::vector<YamlEntry>& own) {
  const auto find = [](const std::vector<YamlEntry>& entries, const YamlNode& key) {
    return std::find_if(entries.begin(), entries.end(),
                        [&](const YamlEntry& entry) { return entry.key.Text() == key.Text(); });
  };
  std::vector<YamlEntry> merged;
  for (const YamlEntry& entry : base) {
    const auto found = find(own, entry.key);
    merged.push_back(found == own.end() ? entry
                                        : YamlEntry{found->key, found->value.Over(entry.value)});
  }
  for (const YamlEntry& entry : own) {
    if (find(base, entry.key) == base.end()) merged.push_back(entry);
  }
  return merged;
}

}  // namespace

YamlNode::YamlNode(const YAML::Node& node, std::string path, int line)
    : node_(node), path_(std::move(path)), line_(line) {}

YamlNode YamlNode::Load(const std::string& text, const std::string& path) {
  try {
    if (const std::optional<YamlProblem> problem = FindYamlProblem(text)) {
      YamlNode({}, path, problem->line).Reject("{}", problem->message);
    }
    return {YAML::Load(text), path, 1};
  } catch (const YAML::Exception& error) {
    YamlNode({}, path, error.mark.line + 1)
        .Reject(
            "{}; indent with plain spaces, and quote a value that holds any of , : ? [ ] {{ }} #",
            error.msg);
  }
}

YamlNode YamlNode::Child(const YAML::Node& node, int fallback_line) const {
  // An empty value has the position of whatever follows it.
  YamlNode child(node, path_, reparsed_ || node.IsNull() ? fallback_line : node.Mark().line + 1);
  child.reparsed_ = reparsed_;
  return child;
}

std::string YamlNode::Text() const {
  if (node_.IsNull()) Reject("a value is missing");
  if (!node_.IsScalar()) Reject("expected one value; quote a text that starts with [ or {{");
  if (node_.Scalar() == "TODO") Reject("this is still a draft: fill in the TODO");
  return node_.Scalar();
}

size_t YamlNode::Choice(const std::vector<std::string>& choices, std::string_view what) const {
  const std::string text = Text();
  const auto found = std::find(choices.begin(), choices.end(), text);
  if (found == choices.end()) Reject("unknown {} '{}'{}", what, text, Suggest(text, choices));
  return found - choices.begin();
}

std::vector<YamlNode> YamlNode::Items() const {
  if (node_.IsNull()) return {};
  if (!is_list()) return {*this};
  std::vector<YamlNode> items;
  for (const YAML::Node& item : node_) items.push_back(Child(item, line_));
  return items;
}

std::vector<std::string> YamlNode::Texts() const {
  std::vector<std::string> texts;
  for (const YamlNode& item : Items()) texts.push_back(item.Text());
  return texts;
}

std::vector<YamlEntry> YamlNode::Entries() const {
  if (node_.IsNull()) return {};
  if (!node_.IsMap()) Reject("expected 'key: value' entries");
  std::vector<YamlEntry> entries;
  std::set<std::string> seen;
  for (const auto& entry : node_) {
    const YamlNode key = Child(entry.first, line_);
    if (!seen.insert(key.Text()).second) key.Reject("key '{}' is repeated", key.Text());
    entries.push_back({key, Child(entry.second, key.line())});
  }
  return base_ ? Merge(base_->Entries(), entries) : entries;
}

YamlNode YamlNode::Over(const YamlNode& base) const {
  YamlNode merged = *this;
  if (is_map() && base.is_map()) merged.base_ = std::make_shared<const YamlNode>(base);
  return merged;
}

void YamlNode::AllowKeys(const std::vector<std::string>& keys) const {
  for (const YamlEntry& entry : Entries()) entry.key.Choice(keys, "key");
}

std::optional<YamlNode> YamlNode::Find(std::string_view key) const {
  for (const YamlEntry& entry : Entries()) {
    if (entry.key.Text() == key) return entry.value;
  }
  return std::nullopt;
}

YamlNode YamlNode::Get(std::string_view key) const {
  std::optional<YamlNode> value = Find(key);
  if (!value) Reject("key '{}' is missing", key);
  return *std::move(value);
}

YamlNode YamlNode::WithText(const std::string& text) const {
  return {YAML::Node(text), path_, line_};
}

YamlNode YamlNode::Reparse(const std::string& text) const {
  if (text.find_first_of("[\"'") != 0) return WithText(text);
  try {
    if (const auto problem = FindYamlProblem(text)) {
      Reject("cannot read the value {}: {}", text, problem->message);
    }
    YamlNode node(YAML::Load(text), path_, line_);
    node.reparsed_ = true;
    return node;
  } catch (const YAML::Exception& error) {
    Reject("cannot read the value {}: {}", text, error.msg);
  }
}

}  // namespace opferry
