// A whole device in a plug-in: memory of its own, and kernels for two ops that exist.
#include "tests/plugins/toy_device.h"

#include <cstring>

#include "fluid_compat/plugin.h"
#include "phi/core/copy.h"
#include "phi/ops/permute.h"
#include "phi/ops/scale.h"

namespace opferry::toy {
namespace {

constexpr uintptr_t kMark = uintptr_t{1} << 62;

// NOLINTNEXTLINE(performance-no-int-to-ptr)
void* Pointer(uintptr_t address) { return reinterpret_cast<void*>(address); }

class ToyDevice final : public phi::Device {
 public:
  std::string_view name() const override { return "toy"; }
  phi::Buffer Allocate(size_t bytes, phi::Stream /*stream*/) override {
    phi::Buffer buffer = phi::Host().Allocate(bytes, nullptr);
    buffer.data = Pointer(reinterpret_cast<uintptr_t>(buffer.data) | kMark);
    return buffer;
  }
  void CopyFromHost(void* destination, const void* source, size_t bytes,
                    phi::Stream /*stream*/) override {
    std::memcpy(HostAddress(destination), source, bytes);
  }
  void CopyToHost(void* destination, const void* source, size_t bytes,
                  phi::Stream /*stream*/) override {
    std::memcpy(destination, HostAddress(source), bytes);
  }
};

void Permute(const phi::Context& ctx, const phi::TensorView& x, const phi::PermuteAttrs& attrs,
             const phi::TensorView& out) {
  phi::CopyStrided(ctx, x, x.strides().Permuted(attrs.perm), out);
}

void Scale(const phi::Context& /*ctx*/, const phi::TensorView& x, const phi::ScaleAttrs& attrs,
           const phi::TensorView& out) {
  const double factor = attrs.factor.real();
  const double bias = attrs.bias.real() * (attrs.bias_after_scale ? 1 : factor);
  for (int64_t i = 0; i < x.numel(); ++i) {
    static_cast<float*>(HostAddress(out.data()))[i] =
        static_cast<float>(factor * static_cast<float*>(HostAddress(x.data()))[i] + bias);
  }
}

void RepeatNegation(fluid_compat::MappedCall& call) {
  for (int64_t i = 1; i < call.LegacyInt("times", 1); ++i) {
    call.input("x") = call.Apply("negate", {call.input("x")});
  }
}

}  // namespace

void* HostAddress(const void* address) {
  return Pointer(reinterpret_cast<uintptr_t>(address) & ~kMark);
}

}  // namespace opferry::toy

void opferry::fluid_compat::ExtendPlugin(Plugin& plugin) {
  static auto* const device = new toy::ToyDevice;
  plugin.module.backends.push_back({"toy", device});
  plugin.module.AddKernel<phi::ops::Permute>("toy", kAllDTypes, toy::Permute);
  plugin.module.AddKernel<phi::ops::Scale>("toy", {DType::kFloat32}, toy::Scale);
  plugin.rewrites.push_back({"repeat_negation", {"times"}, toy::RepeatNegation});
}
