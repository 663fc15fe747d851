#include "phi/testing/conformance.h"

#include <algorithm>

#include "infermeta/format.h"
#include "infermeta/rules/shapes.h"
#include "phi/core/copy.h"
#include "phi/core/registry.h"
#include "phi/io/compare.h"
#include "phi/testing/checks.h"

namespace opferry::phi {
namespace {

// With a gap after each element and the axes in reverse order, the first of them running backwards.
Tensor PlaceStrided(const Tensor& dense, Device& device) {
  Ints strides = dense.shape();
  int64_t span = 2;
  for (int64_t axis = 0; axis < dense.rank(); span *= dense.shape()[axis++]) strides[axis] = span;
  if (dense.rank() == 0 || span == 0) return dense.To(device);
  strides[0] = -2;
  const int64_t offset = 2 * (dense.shape()[0] - 1);
  const Tensor storage = SampleTensor({span}, dense.dtype(), 0, 0);
  Copy({}, dense, storage.AsStrided(dense.shape(), strides, offset));
  return storage.To(device).AsStrided(dense.shape(), strides, offset);
}

void CheckMetas(const OpDef& def, const std::vector<OutputMeta>& metas,
                const std::vector<Tensor>& results) {
  for (size_t i = 0; i < results.size(); ++i) {
    const size_t slot = std::min(i, metas.size() - 1);
    OutputMeta meta = metas[slot];
    const Tensor& result = results[i];
    if (meta.present != result.defined()) {
      Fail(ErrorKind::kValue, "the kernel did not allocate output '{}'", def.outputs[slot].name);
    }
    if (!meta.present) continue;
    if (i - slot < meta.ragged_extents.size()) meta.shape = meta.item(i - slot).shape;
    if (meta.bounded_axis >= 0 &&
        !(meta.shape[meta.bounded_axis] < result.shape()[meta.bounded_axis]).yes()) {
      meta.shape.set(meta.bounded_axis, Dim::Unknown());
    }
    if (meta.dtype != result.dtype() || infermeta::same_shape(meta.shape, result.shape()).no() ||
        (meta.count == (def.outputs[slot].arity == Arity::kList ? std::ssize(results) - slot : 1))
            .no()) {
      Fail(ErrorKind::kValue, "InferMeta gives {} of {} for output '{}', but the result is {}",
           meta.count, meta, def.outputs[slot].name, result);
    }
  }
}

void CheckHiddenExtents(const SampleCall& call, const std::vector<Tensor>& results) {
  const auto check = [&](FunctionRef<bool(int64_t, int64_t)> hide) {
    if (const auto metas = call.Infer(hide)) CheckMetas(call.op->def(), *metas, results);
  };
  check([](int64_t /*tensor*/, int64_t /*axis*/) { return true; });
  int64_t number = 0;
  for (const std::vector<Tensor>& list : call.inputs) {
    for (const Tensor& input : list) {
      for (int64_t hidden = 0; hidden < input.rank(); ++hidden) {
        check([&](int64_t tensor, int64_t axis) { return tensor == number && axis == hidden; });
      }
      ++number;
    }
  }
}

void CheckSame(const OpDef& def, const std::vector<Tensor>& actual,
               const std::vector<Tensor>& expected) {
  for (size_t i = 0; i < expected.size(); ++i) {
    if (!expected[i].defined()) continue;
    const double tolerance = def.exact ? 0 : DefaultTolerance(expected[i].dtype());
    if (const auto difference = FindDifference(actual.at(i), expected[i], tolerance)) {
      Fail(ErrorKind::kValue, "output '{}': {}",
           def.outputs[std::min(i, def.outputs.size() - 1)].name, *difference);
    }
  }
}

template <class Body>
bool Succeeds(const Body& body) {
  try {
    body();
    return true;
  } catch (const Error&) {
    return false;
  }
}

class Checker {
 public:
  explicit Checker(const Operator& op) : op_(op), def_(op.def()) {}

  ConformanceReport Run() {
    for (const SampleCall& call : SampleCalls(op_)) {
      Note(call, def_.examples().empty() ? "the spec needs `examples`" : "bad example",
           [&] { call.Infer(); });
    }
    if (!report_.failures.empty()) return report_;
    for (const DType dtype : kAllDTypes.members()) {
      for (const SampleCall& call : SampleCalls(op_, dtype)) {
        if (Succeeds([&] { call.Infer(); }) && call.KeyDType() == dtype) CheckOnEachBackend(call);
      }
    }
    if (report_.calls == 0) {
      report_.failures.push_back(fmt::format("{}: no example has a kernel here", def_.name));
    }
    if (!def_.backward.empty()) CheckGradients();
    return report_;
  }

 private:
  template <class Body>
  void Note(const SampleCall& call, std::string_view what, const Body& body) {
    try {
      body();
    } catch (const Error& error) {
      report_.failures.push_back(
          fmt::format("{}({}): {}: {}", def_.name, call, what, error.what()));
    }
  }

  void CheckOnEachBackend(const SampleCall& call) {
    const std::vector<BackendDef> backends = Registry::Global().Backends();
    std::vector<Tensor> reference;
    std::string_view reference_backend;
    for (size_t i = 0; i < backends.size(); ++i) {
      const Context ctx{backends[i].device, nullptr, static_cast<Backend>(i)};
      const bool is_view = def_.launch == nullptr;
      if (!is_view && op_.Find(*ctx.backend, call.KeyDType()) == nullptr) continue;
      if (!Succeeds([&] { ctx.device->Allocate(1, nullptr); })) continue;
      ++report_.calls;
      Note(call, backends[i].name, [&] {
        const std::vector<Tensor> results = call.Run(ctx);
        CheckMetas(def_, call.Infer(), results);
        if (!is_view) CheckWrites(call, ctx);
        // Whether a view exists depends on the strides, by design.
        if (def_.outputs[0].alias != Alias::kAlways) {
          InContext("with strided inputs",
                    [&] { CheckSame(def_, call.Run(ctx, PlaceStrided), results); });
        }
        if (reference_backend.empty()) {
          InContext("with unknown extents", [&] { CheckHiddenExtents(call, results); });
          reference = results;
          reference_backend = backends[i].name;
        }
        InContext(fmt::format("against {}", reference_backend),
                  [&] { CheckSame(def_, results, reference); });
      });
    }
  }

  void CheckGradients() {
    const Operator* backward = Registry::Global().FindOp(def_.backward);
    if (backward == nullptr) return;  // A build may leave it out.
    const bool wide = op_.Find(Backend::kCpu, DType::kFloat64) != nullptr &&
                      backward->Find(Backend::kCpu, DType::kFloat64) != nullptr;
    for (const SampleCall& call : SampleCalls(op_, wide ? DType::kFloat64 : DType::kFloat32)) {
      Note(call, def_.backward, [&] { CheckGradient(call); });
    }
  }

  const Operator& op_;
  const OpDef& def_;
  ConformanceReport report_;
};

}  // namespace

ConformanceReport CheckConformance(const Operator& op) { return Checker(op).Run(); }

}  // namespace opferry::phi
