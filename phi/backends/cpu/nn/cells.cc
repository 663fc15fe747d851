#include "phi/backends/cpu/nn/cells.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "phi/backends/cpu/nn/cells.cc"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "phi/backends/cpu/nn/vector_loop-inl.h"
#include "phi/backends/cpu/vector_math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace opferry::phi::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <class D>
HWY_INLINE hn::Vec<D> Gate(D d, const CellStep& step, int64_t gate, int64_t i) {
  const int64_t at = gate * step.size + i;
  return hn::Add(hn::LoadU(d, step.from_input + at), hn::LoadU(d, step.from_hidden + at));
}

template <class D>
HWY_INLINE hn::Vec<D> Lstm(D d, const CellStep& step, int64_t i) {
  const auto added =
      hn::Mul(math::Sigmoid(d, Gate(d, step, 0, i)), math::Tanh(d, Gate(d, step, 2, i)));
  const auto memory =
      hn::MulAdd(math::Sigmoid(d, Gate(d, step, 1, i)), hn::LoadU(d, step.memory + i), added);
  hn::StoreU(memory, d, step.memory + i);
  return hn::Mul(math::Sigmoid(d, Gate(d, step, 3, i)), math::Tanh(d, memory));
}

template <class D>
HWY_INLINE hn::Vec<D> Gru(D d, const CellStep& step, int64_t i) {
  const auto reset = math::Sigmoid(d, Gate(d, step, 0, i));
  const auto update = math::Sigmoid(d, Gate(d, step, 1, i));
  const int64_t at = 2 * step.size + i;
  const auto candidate = math::Tanh(d, hn::MulAdd(reset, hn::LoadU(d, step.from_hidden + at),
                                                  hn::LoadU(d, step.from_input + at)));
  return hn::MulAdd(update, hn::Sub(hn::LoadU(d, step.hidden + i), candidate), candidate);
}

template <class D>
HWY_INLINE hn::Vec<D> NextHidden(D d, Cell cell, const CellStep& step, int64_t i) {
  if (cell == Cell::kLstm) return Lstm(d, step, i);
  if (cell == Cell::kGru) return Gru(d, step, i);
  const auto sum = Gate(d, step, 0, i);
  return cell == Cell::kTanh ? math::Tanh(d, sum) : math::AtLeast(sum, hn::Zero(d));
}

}  // namespace

void AdvanceCell(Cell cell, const CellStep& step) {
  InVectors<float>(step.size, [=](auto d, int64_t i) HWY_ATTR {
    const auto hidden = NextHidden(d, cell, step, i);
    hn::StoreU(hidden, d, step.hidden + i);
    hn::StoreU(hidden, d, step.out + i);
  });
}

}  // namespace opferry::phi::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace opferry::phi::cpu {

HWY_EXPORT(AdvanceCell);

void Advance(Cell cell, const CellStep& step) { HWY_DYNAMIC_DISPATCH(AdvanceCell)(cell, step); }

}  // namespace opferry::phi::cpu
#endif
