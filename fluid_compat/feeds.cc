#include "fluid_compat/feeds.h"

#include <algorithm>
#include <map>
#include <set>

#include "infermeta/format.h"
#include "infermeta/suggest.h"
#include "phi/io/values.h"

namespace opferry::fluid_compat {

using phi::Tensor;

std::string ToString(const Feed& feed) { return fmt::format("{}: {}", feed.name, feed.declared); }

bool IsPort(const OpDesc& op) { return op.type == "feed" || op.type == "fetch"; }

const std::string& PortVariable(const OpDesc& op) {
  const auto& slots = op.type == "feed" ? op.outputs : op.inputs;
  if (slots.size() != 1 || slots.begin()->second.size() != 1) {
    Fail(ErrorKind::kFile, "a {} op must have exactly one variable", op.type);
  }
  return slots.begin()->second.front();
}

std::vector<const OpDesc*> Ports(const ProgramDesc& program, std::string_view type) {
  std::map<int64_t, const OpDesc*> by_position;
  for (const OpDesc& op : program.ops) {
    if (op.type != type) continue;
    const auto column = op.attrs.find("col");
    const int64_t* position =
        column == op.attrs.end() ? nullptr : std::get_if<int64_t>(&column->second);
    if (position == nullptr || !by_position.emplace(*position, &op).second) {
      Fail(ErrorKind::kFile, "the {} of '{}' has no position ('col') of its own", type,
           PortVariable(op));
    }
  }
  std::vector<const OpDesc*> ports;
  ports.reserve(by_position.size());
  for (const auto& entry : by_position) ports.push_back(entry.second);
  return ports;
}

std::vector<std::string> PortNames(const ProgramDesc& program, std::string_view type) {
  std::vector<std::string> names;
  for (const OpDesc* port : Ports(program, type)) names.push_back(PortVariable(*port));
  return names;
}

std::optional<std::string> FeedProblem(const ProgramDesc& program, const std::string& name) {
  const auto found = program.vars.find(name);
  if (found == program.vars.end() || !found->second.meta) {
    return fmt::format(
        "'{}' is not declared as a dense tensor of a known dtype and at most {} axes", name,
        kMaxRank);
  }
  if (found->second.lod_level > 0) return "LoD input is not supported";
  return std::nullopt;
}

std::vector<Feed> FeedsOf(const ProgramDesc& program) {
  std::vector<Feed> feeds;
  for (const std::string& name : PortNames(program, "feed")) {
    if (const auto problem = FeedProblem(program, name)) {
      Fail(ErrorKind::kUnsupported, "input '{}': {}", name, *problem);
    }
    feeds.push_back({name, *program.vars.at(name).meta});
  }
  return feeds;
}

void FailUnknownFeed(const std::vector<Feed>& feeds, const std::string& name) {
  std::vector<std::string> names;
  names.reserve(feeds.size());
  for (const Feed& feed : feeds) names.push_back(feed.name);
  Fail(ErrorKind::kValue, "the model has no input '{}'{}", name, Suggest(name, names));
}

void CheckFeedNames(const std::vector<Feed>& expected, const ByName<Tensor>& given) {
  const auto is_given = [&](const Feed& feed) { return given.contains(feed.name); };
  if (given.size() == expected.size() && std::ranges::all_of(expected, is_given)) return;
  std::set<std::string> names;
  std::vector<Feed> missing;
  for (const Feed& feed : expected) {
    names.insert(feed.name);
    if (!given.contains(feed.name)) missing.push_back(feed);
  }
  for (const auto& [name, tensor] : given) {
    if (!names.contains(name)) FailUnknownFeed(expected, name);
  }
  if (!missing.empty()) {
    Fail(ErrorKind::kValue, "the model needs these inputs:\n  {}", Join(missing, "\n  "));
  }
}

Tensor PrepareFeed(const Feed& feed, const Tensor& given, const phi::Context& ctx) {
  if (given.defined() && given.rank() == feed.declared.rank() &&
      given.dtype() == feed.declared.dtype) {
    return given;
  }
  return InContext(fmt::format("input '{}'", feed.name), [&] {
    if (!given.defined()) Fail(ErrorKind::kValue, "the tensor is undefined");
    if (given.rank() != feed.declared.rank()) {
      Fail(ErrorKind::kValue, "shape {} does not have the {} axes of {}", given.shape(),
           feed.declared.rank(), feed.declared);
    }
    return phi::ConvertExactly(given, feed.declared.dtype, ctx.stream);
  });
}

}  // namespace opferry::fluid_compat
