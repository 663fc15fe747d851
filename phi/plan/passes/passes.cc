#include "phi/plan/passes/passes.h"

#include <algorithm>

#include "infermeta/format.h"
#include "infermeta/suggest.h"
#include "phi/core/registry.h"
#include "phi/plan/options.h"

namespace opferry::phi::plan {
namespace {

struct Pass {
  std::string_view name;
  void (*run)(Tracer&);
  bool host_only;
  /// The ops that it adds, which a build with few ops may lack.
  std::vector<std::string_view> needs;
};

const std::vector<Pass>& Passes() {
  static const std::vector<Pass> passes = {
      {"pack_weights",
       PackWeights,
       true,
       {"pack_filter", "fused_conv2d", "full", "permute", "reshape"}},
      {"channels_last", CarryChannelsLast, true, {"permute", "reshape"}},
      {"merge_permutes", MergePermutes, false, {"permute"}},
      {"fuse_epilogues", FuseEpilogues, true, {"full", "scale", "reshape"}},
  };
  return passes;
}

}  // namespace

std::vector<std::string> PassNames() {
  std::vector<std::string> names;
  for (const Pass& pass : Passes()) names.emplace_back(pass.name);
  return names;
}

void CheckPassNames(const std::vector<std::string>& names) {
  const std::vector<std::string> known = PassNames();
  for (const std::string& name : names) {
    if (name != "all" && std::ranges::count(known, name) == 0) {
      Fail(ErrorKind::kValue, "there is no pass '{}'{}", name, Suggest(name, known));
    }
  }
}

void RunPasses(Tracer& tracer, const std::vector<std::string>& skipped) {
  const auto is_built = [](std::string_view op) {
    return Registry::Global().FindOp(op) != nullptr;
  };
  for (const Pass& pass : Passes()) {
    const auto skips = [&](const std::string& name) { return name == "all" || name == pass.name; };
    if (std::ranges::none_of(skipped, skips) && std::ranges::all_of(pass.needs, is_built) &&
        (!pass.host_only || tracer.context().on_host())) {
      pass.run(tracer);
    }
  }
}

}  // namespace opferry::phi::plan
