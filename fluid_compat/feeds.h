// A program's inputs: what it declares, and how given tensors are fitted to that.
#pragma once

#include <string>
#include <vector>

#include "fluid_compat/descs.h"
#include "phi/core/tensor.h"

namespace opferry::fluid_compat {

struct Feed {
  std::string name;
  /// The rank is binding. The extents are advisory, as in Paddle's predictor.
  TensorMeta declared;
};

/// Such as "image: float32[?, 3, 12, 12]".
std::string ToString(const Feed& feed);

/// The feed ops, or the fetch ops, in order of position; and their variables.
std::vector<const OpDesc*> Ports(const ProgramDesc& program, std::string_view type);
std::vector<std::string> PortNames(const ProgramDesc& program, std::string_view type);
bool IsPort(const OpDesc& op);
/// The variable of a feed or fetch op.
const std::string& PortVariable(const OpDesc& op);

/// Why a feed op cannot be fed, if it cannot.
std::optional<std::string> FeedProblem(const ProgramDesc& program, const std::string& name);
/// Throws if there is such a problem.
std::vector<Feed> FeedsOf(const ProgramDesc& program);

[[noreturn]] void FailUnknownFeed(const std::vector<Feed>& feeds, const std::string& name);

/// Throws unless the names are exactly those expected. The message says what is missing.
void CheckFeedNames(const std::vector<Feed>& expected, const ByName<phi::Tensor>& given);

/// Checks the rank. Another dtype is converted if no value changes, or from float64 to float32.
phi::Tensor PrepareFeed(const Feed& feed, const phi::Tensor& given, const phi::Context& ctx);

}  // namespace opferry::fluid_compat
