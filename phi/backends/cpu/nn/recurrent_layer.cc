#include "phi/backends/cpu/nn/recurrent_layer.h"

#include <algorithm>

#include "phi/backends/cpu/host_memory.h"
#include "phi/core/parallel.h"

namespace opferry::phi::cpu {
namespace {

constexpr int64_t kProductsPerThread = 64 << 10;

// Covers items [0, count) of each direction with calls of `body(direction, begin, end)`. Of two
// threads, each gets one direction.
template <class Body>
void ForEachDirection(int64_t directions, int64_t count, int64_t item_cost, const Body& body) {
  ParallelFor(directions * count, kProductsPerThread / (item_cost + 1) + 1,
              [&](int64_t begin, int64_t end) {
                for (int64_t direction = 0; direction < directions; ++direction) {
                  const int64_t first = std::max<int64_t>(begin - direction * count, 0);
                  const int64_t last = std::min(end - direction * count, count);
                  if (first < last) body(direction, first, last);
                }
              });
}

// Runs sequences [begin, end) through every step.
void Recur(const RecurrentLayer& layer, int64_t direction, int64_t begin, int64_t end,
           const float* from_input, float* out) {
  const RecurrentDirection& own = layer.directions[direction];
  const int64_t size = own.recurrence.inputs;
  const int64_t gates = own.recurrence.outputs;
  const Scratch<float> from_hidden((end - begin) * gates);
  for (int64_t done = 0; done < layer.steps; ++done) {
    const int64_t step = direction == 0 ? done : layer.steps - 1 - done;
    ApplyAffine(own.recurrence, own.hidden + begin * size, end - begin, from_hidden.data());
    for (int64_t i = begin; i < end; ++i) {
      const int64_t row = step * std::ssize(layer.lengths) + i;
      float* const result = out + (row * std::ssize(layer.directions) + direction) * size;
      if (step >= layer.lengths[i]) {
        std::fill_n(result, size, 0.0F);
        continue;
      }
      Advance(layer.cell, {size, from_input + row * gates, &from_hidden[(i - begin) * gates],
                           own.hidden + i * size,
                           own.memory != nullptr ? own.memory + i * size : nullptr, result});
    }
  }
}

}  // namespace

void RunRecurrentLayer(const RecurrentLayer& layer, const float* x, float* out) {
  const int64_t directions = std::ssize(layer.directions);
  const int64_t batch = std::ssize(layer.lengths);
  const int64_t rows = layer.steps * batch;
  const int64_t inputs = layer.directions[0].input.inputs;
  const int64_t gates = layer.directions[0].input.outputs;
  const Scratch<float> from_input(directions * rows * gates);
  ForEachDirection(directions, rows, inputs * gates,
                   [&](int64_t direction, int64_t begin, int64_t end) {
                     ApplyAffine(layer.directions[direction].input, x + begin * inputs, end - begin,
                                 &from_input[(direction * rows + begin) * gates]);
                   });
  const int64_t sequence_cost = layer.steps * gates * layer.directions[0].recurrence.inputs;
  ForEachDirection(
      directions, batch, sequence_cost, [&](int64_t direction, int64_t begin, int64_t end) {
        Recur(layer, direction, begin, end, &from_input[direction * rows * gates], out);
      });
}

}  // namespace opferry::phi::cpu
