#include "support/yaml_limits.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <sstream>
#include <vector>

#include "infermeta/format.h"

namespace opferry {
namespace {

using YAML::anchor_t;
using YAML::Mark;

constexpr size_t kDeepestNesting = 32;
constexpr int64_t kMostValues = 2'000'000;

constexpr int64_t kBytesOfAValue = 64;

std::string TooDeep() {
  return fmt::format("it is nested past the limit of {} levels", kDeepestNesting);
}

// It stops the parser by throwing a YamlProblem.
class YamlCensus final : public YAML::EventHandler {
 public:
  void OnDocumentStart(const Mark& mark) override {
    if (++documents_ == 2) second_document_ = mark;
    if (documents_ > 2) StopAtSecondDocument();
  }
  void OnDocumentEnd() override {}
  // A closing `---` opens a second document, which holds a null and so loses nothing.
  void OnNull(const Mark& mark, anchor_t anchor) override {
    if (documents_ == 1) Count(mark, sizes_[anchor] = 1);
  }
  void OnScalar(const Mark& mark, const std::string& /*tag*/, anchor_t anchor,
                const std::string& value) override {
    Count(mark, sizes_[anchor] = 1 + std::ssize(value) / kBytesOfAValue);
  }
  void OnAlias(const Mark& mark, anchor_t anchor) override {
    if (!sizes_.contains(anchor)) Stop(mark, "this value holds itself");
    Count(mark, sizes_[anchor]);
  }
  void OnSequenceStart(const Mark& mark, const std::string& /*tag*/, anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open_.emplace_back(anchor, values_);
    Count(mark, 1);
    if (open_.size() > kDeepestNesting) {
      Stop(mark, TooDeep());
    }
  }
  void OnSequenceEnd() override {
    sizes_[open_.back().first] = values_ - open_.back().second;
    open_.pop_back();
  }
  void OnMapStart(const Mark& mark, const std::string& tag, anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    OnSequenceStart(mark, tag, anchor, style);
  }
  void OnMapEnd() override { OnSequenceEnd(); }

 private:
  [[noreturn]] static void Stop(const Mark& mark, std::string message) {
    throw YamlProblem{mark.line + 1, std::move(message)};
  }

  [[noreturn]] void StopAtSecondDocument() const {
    Stop(second_document_, "expected one YAML document, but more follows it");
  }

  void Count(const Mark& mark, int64_t values) {
    if (documents_ > 1) StopAtSecondDocument();
    values_ += values;
    if (values_ > kMostValues) {
      Stop(mark, fmt::format("it has more than the limit of {} values", kMostValues));
    }
  }

  int documents_ = 0;
  Mark second_document_;
  int64_t values_ = 0;
  std::map<anchor_t, int64_t> sizes_;
  // Each open collection's anchor, and the values before it.
  std::vector<std::pair<anchor_t, int64_t>> open_;
};

// The scanner takes memory for every open bracket before the parser sees the first. Those in quotes
// count too, so this bound is loose.
bool HasVeryDeepBrackets(const std::string& text) {
  constexpr int64_t kMostOpen = 10'000;
  int64_t open = 0;
  return std::any_of(text.begin(), text.end(), [&](char c) {
    if (c == ']' || c == '}') open = std::max<int64_t>(open - 1, 0);
    return (c == '[' || c == '{') && ++open > kMostOpen;
  });
}

}  // namespace

std::optional<YamlProblem> FindYamlProblem(const std::string& text) {
  if (HasVeryDeepBrackets(text)) return YamlProblem{1, TooDeep()};
  std::istringstream stream(text);
  YAML::Parser parser(stream);
  YamlCensus census;
  try {
    if (!parser.HandleNextDocument(census)) return YamlProblem{1, "the file is empty"};
    if (parser.HandleNextDocument(census)) parser.HandleNextDocument(census);
    return std::nullopt;
  } catch (const YamlProblem& problem) {
    return problem;
  }
}

}  // namespace opferry
