#include <algorithm>
#include <cmath>

#include "phi/ops/batch_norm.h"
#include "phi/ops/clip.h"
#include "phi/ops/fused_conv2d.h"
#include "phi/ops/hard_sigmoid.h"
#include "phi/ops/hard_swish.h"
#include "phi/ops/leaky_relu.h"
#include "phi/ops/scale.h"
#include "phi/plan/passes/draft.h"
#include "phi/plan/passes/passes.h"

namespace opferry::phi::plan {
namespace {

// The parts of an epilogue, in the order in which they apply.
enum class Part : uint8_t { kAffine, kResidual, kClip, kHardSwish, kSlopes, kRescale };

// Adds one op to the epilogue of the convolution whose only reader it is. Each method says whether
// it could.
class Fuser {
 public:
  Fuser(Tracer& tracer, const Call& conv, const Tensor& seen_as)
      : tracer_(tracer),
        attrs_(*conv.As<ops::FusedConv2d>()),
        draft_(conv),
        conv_(conv),
        seen_as_(seen_as) {}

  Tensor Run() {
    tracer_.set_node(conv_.node);
    return draft_.Run(tracer_);
  }

  bool AddUnary(const Call& call) {
    if (call.name() == "relu") return Clip(0, std::nullopt);
    if (const auto* clip = call.As<ops::Clip>()) return Clip(clip->min, clip->max);
    if (const auto* scale = call.As<ops::Scale>()) {
      const double factor = scale->factor.real();
      return ScalarAffine(factor, scale->bias.real() * (scale->bias_after_scale ? 1 : factor));
    }
    if (const auto* gate = call.As<ops::HardSigmoid>()) {
      return Last() == Part::kAffine && ScalarAffine(gate->slope, gate->offset) && Clip(0, 1);
    }
    if (const auto* gate = call.As<ops::HardSwish>()) {
      draft_.attr("hard_swish") = true;
      return Last() < Part::kHardSwish && gate->threshold == 6 && gate->scale == 6 &&
             gate->offset == 3;
    }
    if (const auto* leaky = call.As<ops::LeakyRelu>()) return Slopes(Filled(leaky->slope));
    return call.name() == "batch_norm" && BatchNorm(call);
  }

  bool AddBinary(const Call& call, size_t position) {
    const Tensor& other = call.input(1 - position);
    const bool is_add = call.name() == "add";
    if (!IsConstant(other)) return is_add && Residual(other);
    const bool per_channel = other.rank() > 0 && other.shape().back() == other.numel() &&
                             other.numel() == attrs_.channels && IsChannelLast();
    if (other.numel() != 1 && !per_channel) return false;
    if (call.name() == "prelu") return position == 0 && Slopes(PerChannel(other));
    if (!is_add && call.name() != "multiply") return false;
    if (other.numel() == 1) {
      const double value = *other.data<float>();
      return is_add ? ScalarAffine(1, value) : ScalarAffine(value, 0);
    }
    return Affine(!is_add, [&](const Tensor& values, bool /*is_bias*/) {
      return tracer_.Apply(call.name(), {values, PerChannel(other)});
    });
  }

 private:
  Part Last() {
    if (attrs_.out_factor != 1 || attrs_.out_bias != 0) return Part::kRescale;
    if (!draft_.input("slopes").empty()) return Part::kSlopes;
    if (attrs_.hard_swish) return Part::kHardSwish;
    if (attrs_.low || attrs_.high) return Part::kClip;
    return draft_.input("residual").empty() ? Part::kAffine : Part::kResidual;
  }

  bool IsChannelLast() const {
    return seen_as_.rank() > 0 && seen_as_.shape().back() == attrs_.channels;
  }

  Tensor Filled(double value) { return plan::Filled(tracer_, attrs_.channels, value); }

  Tensor PerChannel(const Tensor& values) {
    return values.AsStrided({attrs_.channels}, {values.numel() == 1 ? 0 : values.strides().back()});
  }

  // f(sum * scale + bias) = sum * linear part of f(scale) + f(bias).
  bool Affine(bool changes_scale, FunctionRef<Tensor(const Tensor&, bool)> apply) {
    std::vector<Tensor>& scale = draft_.input("scale");
    std::vector<Tensor>& bias = draft_.input("bias");
    if (Last() != Part::kAffine || !std::ranges::all_of(scale, IsConstant) ||
        !std::ranges::all_of(bias, IsConstant)) {
      return false;
    }
    if (changes_scale) scale = {apply(scale.empty() ? Filled(1) : scale[0], false)};
    bias = {apply(bias.empty() ? Filled(0) : bias[0], true)};
    return IsFinite(bias[0]) && std::ranges::all_of(scale, IsFinite);
  }

  bool ScalarAffine(double factor, double bias) {
    if (Last() == Part::kAffine) {
      return Affine(factor != 1, [&](const Tensor& values, bool is_bias) {
        return tracer_.Apply("scale", {values}, {{"factor", factor}, {"bias", is_bias ? bias : 0}});
      });
    }
    draft_.attr("out_factor") = attrs_.out_factor * factor;
    draft_.attr("out_bias") = attrs_.out_bias * factor + bias;
    return std::isfinite(factor) && std::isfinite(bias);
  }

  bool BatchNorm(const Call& call) {
    if (!HasConstantParameters(call) || !IsChannelLast() ||
        call.As<ops::BatchNorm>()->axis != seen_as_.rank() - 1) {
      return false;
    }
    return Affine(true, [&](const Tensor& values, bool is_bias) {
      return Normalized(tracer_, call, values, is_bias);
    });
  }

  bool Residual(const Tensor& other) {
    if (Last() != Part::kAffine || other.numel() != seen_as_.numel()) return false;
    draft_.input("residual") = {Reshaped(tracer_, other, conv_.output().shape())};
    return true;
  }

  bool Clip(const std::optional<Scalar>& low, const std::optional<Scalar>& high) {
    if (low) draft_.attr("low") = low->real();
    if (high) draft_.attr("high") = high->real();
    return Last() < Part::kClip;
  }

  bool Slopes(const Tensor& slopes) {
    if (Last() >= Part::kSlopes) return false;
    draft_.input("slopes") = {slopes};
    return true;
  }

  Tracer& tracer_;
  const FusedConv2dAttrs& attrs_;
  Draft draft_;
  const Call& conv_;
  // The convolution's result, in the shape that the op sees.
  const Tensor& seen_as_;
};

}  // namespace

void FuseEpilogues(Tracer& tracer) {
  tracer.Rewrite([&](const Call& call) -> std::optional<Tensor> {
    const auto is_one = [](const auto& list) { return list.size() == 1; };
    if (call.op == nullptr || call.inputs.empty() || !is_one(call.outputs) ||
        !std::ranges::all_of(call.inputs, is_one)) {
      return std::nullopt;
    }
    const bool is_binary = call.inputs.size() == 2 && call.op->def().elementwise;
    for (size_t position = 0; position < (is_binary ? 2U : 1U); ++position) {
      const Tensor& input = call.input(position);
      const Call* const conv = tracer.Producer(input);
      if (conv == nullptr || conv->As<ops::FusedConv2d>() == nullptr ||
          StorageOf(input)->uses != 1 || input.numel() != call.output().numel()) {
        continue;
      }
      Fuser fuser(tracer, *conv, input);
      if (is_binary ? fuser.AddBinary(call, position) : fuser.AddUnary(call)) return fuser.Run();
    }
    return std::nullopt;
  });
}

}  // namespace opferry::phi::plan
