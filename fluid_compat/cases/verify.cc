#include "fluid_compat/cases/verify.h"

#include <algorithm>

#include "fluid_compat/bound_op.h"
#include "infermeta/format.h"
#include "phi/core/registry.h"
#include "phi/io/compare.h"

namespace opferry::fluid_compat {
namespace {

using Slots = ByName<std::vector<phi::Tensor>>;

std::optional<std::string> FindDifference(const Case& recorded, const Slots& results, bool exact) {
  if (recorded.error) return "expected an error, got a result";
  for (const auto& [slot, expected] : recorded.outputs) {
    const auto found = results.find(slot);
    if (found == results.end()) return fmt::format("output {} was not written", slot);
    if (found->second.size() != expected.size()) {
      return fmt::format("output {}: expected {} tensors, got {}", slot, expected.size(),
                         found->second.size());
    }
    for (size_t i = 0; i < expected.size(); ++i) {
      const auto& [variable, tensor] = expected[i];
      const double tolerance =
          recorded.tolerance.value_or(exact ? 0 : phi::DefaultTolerance(tensor.dtype()));
      if (const auto difference = phi::FindDifference(found->second[i], tensor, tolerance)) {
        return fmt::format("output {}{}{}: {}", slot,
                           expected.size() > 1 ? fmt::format("[{}]", i) : "",
                           variable.empty() ? "" : " (" + variable + ")", *difference);
      }
    }
  }
  return std::nullopt;
}

Outcome Replay(const Case& recorded, const BoundOp& op, const phi::Context& ctx,
               std::string_view backend) {
  Slots inputs = recorded.inputs;
  try {
    ctx.device->Allocate(1, ctx.stream);
  } catch (const Error& error) {
    return {backend, Verdict::kUnavailable, error.what()};
  }
  Slots results;
  try {
    for (auto& [slot, tensors] : inputs) {
      for (phi::Tensor& tensor : tensors) tensor = tensor.To(*ctx.device);
    }
    results = op.RunByName(ctx, inputs);
    ctx.Synchronize();
  } catch (const Error& error) {
    if (error.kind() == ErrorKind::kNoKernel) return {backend, Verdict::kNoKernel, error.what()};
    const bool expected =
        recorded.error && error.kind() != ErrorKind::kDevice &&
        std::string_view(error.what()).find(*recorded.error) != std::string_view::npos;
    if (expected) return {backend, Verdict::kPassed, ""};
    return {backend, Verdict::kFailed, fmt::format("unexpected error: {}", error.what())};
  }
  const std::optional<std::string> difference =
      FindDifference(recorded, results, op.op().def().exact);
  return {backend, difference ? Verdict::kFailed : Verdict::kPassed, difference.value_or("")};
}

// A view has no kernels, and belongs to the first backend of each device.
bool Serves(const std::vector<phi::BackendDef>& backends, size_t backend, const phi::Operator& op) {
  if (op.def().launch == nullptr) {
    return std::none_of(&backends[0], &backends[backend], [&](const phi::BackendDef& earlier) {
      return earlier.device == backends[backend].device;
    });
  }
  return std::ranges::count(op.Keys(), static_cast<phi::Backend>(backend),
                            &phi::KernelKeys::backend) > 0;
}

}  // namespace

std::vector<Outcome> Verify(const Case& recorded, std::optional<phi::Backend> only) {
  std::vector<std::string> problems;
  const std::optional<BoundOp> op =
      BoundOp::Bind(DescribeCall(recorded.op, recorded.inputs, recorded.attrs), problems);
  if (!op) {
    return {{"", problems.front() == kUnmapped ? Verdict::kNotMigrated : Verdict::kFailed,
             Join(problems, "; ")}};
  }

  std::vector<Outcome> outcomes;
  const std::vector<phi::BackendDef> backends = phi::Registry::Global().Backends();
  for (size_t i = 0; i < backends.size(); ++i) {
    const auto backend = static_cast<phi::Backend>(i);
    if (only.value_or(backend) != backend) continue;
    // A named backend never falls back. The policy is for the helper ops of a rewrite.
    const phi::Context ctx{backends[i].device, nullptr, backend, phi::Fallback::kAllow};
    if (Serves(backends, i, op->op())) {
      outcomes.push_back(Replay(recorded, *op, ctx, backends[i].name));
    } else if (only) {
      outcomes.push_back({backends[i].name, Verdict::kNoKernel, "the op has no kernel there"});
    }
  }
  const auto ran = [](const Outcome& outcome) { return outcome.verdict <= Verdict::kFailed; };
  if (!only && std::none_of(outcomes.begin(), outcomes.end(), ran)) {
    outcomes.push_back({"", Verdict::kFailed,
                        "no backend ran it" + (outcomes.empty() ? "" : ": " + outcomes[0].detail)});
  }
  return outcomes;
}

}  // namespace opferry::fluid_compat
