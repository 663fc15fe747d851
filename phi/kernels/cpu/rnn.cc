#include "phi/ops/rnn.h"

#include <array>

#include "infermeta/format.h"
#include "phi/backends/cpu/nn/recurrent_layer.h"
#include "phi/core/copy.h"
#include "phi/core/element_type.h"

namespace opferry::phi {
namespace {

cpu::Cell CellNamed(const std::string& name) {
  if (name == "lstm") return cpu::Cell::kLstm;
  if (name == "gru") return cpu::Cell::kGru;
  return name == "tanh" ? cpu::Cell::kTanh : cpu::Cell::kRelu;
}

std::vector<int64_t> CheckedLengths(const TensorView* given, int64_t batch, int64_t steps) {
  std::vector<int64_t> lengths(batch, steps);
  for (int64_t i = 0; i < batch && given != nullptr; ++i) {
    VisitIndexType(given->dtype(), [&]<class T>(T) { lengths[i] = given->data<T>()[i]; });
    if (lengths[i] < 0 || lengths[i] > steps) {
      Fail(ErrorKind::kValue, "lengths[{}] = {} is not from 0 to the {} steps of x", i, lengths[i],
           steps);
    }
  }
  return lengths;
}

cpu::Affine MapAt(const ViewList& weights, int64_t i) {
  return {weights[i].data<float>(), weights[weights.size() / 2 + i].data<float>(),
          weights[i].shape()[0], weights[i].shape()[1]};
}

}  // namespace

void RnnKernel(const CpuContext& ctx, const TensorView& x, const ViewList& state,
               const ViewList& weights, const TensorView* lengths, const RnnAttrs& attrs,
               const TensorView& out, const ViewList& last_state) {
  const int64_t steps = x.shape()[0];
  const std::vector<int64_t> checked = CheckedLengths(lengths, x.shape()[1], steps);
  for (int64_t i = 0; i < state.size(); ++i) Copy(ctx, state[i], last_state[i]);
  if (out.numel() == 0) return;
  const auto state_of = [&](int64_t kind, int64_t slice) {
    const Ints& shape = state[0].shape();
    return kind < state.size() ? last_state[kind].data<float>() + slice * shape[1] * shape[2]
                               : nullptr;
  };
  std::array<cpu::RecurrentDirection, 2> both{};
  const std::span directions(both.data(), attrs.bidirectional ? 2 : 1);
  for (int64_t layer = 0, slice = 0; layer < attrs.layers; ++layer) {
    for (cpu::RecurrentDirection& direction : directions) {
      direction = {MapAt(weights, 2 * slice), MapAt(weights, 2 * slice + 1), state_of(0, slice),
                   state_of(1, slice)};
      ++slice;
    }
    cpu::RunRecurrentLayer({CellNamed(attrs.cell), directions, steps, checked},
                           (layer == 0 ? x : out).data<float>(), out.data<float>());
  }
}

}  // namespace opferry::phi
