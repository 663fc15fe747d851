// rnn against naive loops, at sizes that the recorded cases are too small for.
#include "phi/ops/rnn.h"

#include <cmath>

#include "tests/support/backend_test.h"
#include "tests/support/reference.h"

namespace opferry::test {
namespace {

using Reals = std::vector<double>;

class Rnn : public BackendTest {};
INSTANTIATE_TEST_SUITE_P(On, Rnn, testing::ValuesIn(BackendsOf("rnn", true)), ChoiceName);

// Row `row` of the last axis.
Reals RowOf(const Tensor& tensor, int64_t row) {
  const float* const first = tensor.data<float>() + row * tensor.shape().back();
  return {first, first + tensor.shape().back()};
}

Reals Mapped(const std::vector<Tensor>& weights, int64_t i, const Reals& x) {
  Reals result = RowOf(weights[weights.size() / 2 + i], 0);
  for (size_t k = 0; k < result.size() * x.size(); ++k) {
    result[k / x.size()] += weights[i].data<float>()[k] * x[k % x.size()];
  }
  return result;
}

void Step(std::string_view cell, const Reals& a, const Reals& b, Reals& hidden, Reals& memory) {
  for (size_t i = 0, n = hidden.size(); i < n; ++i) {
    const auto sum = [&](size_t gate) { return a[gate * n + i] + b[gate * n + i]; };
    const auto open = [&](size_t gate) { return 1 / (1 + std::exp(-sum(gate))); };
    if (cell == "lstm") {
      memory[i] = open(1) * memory[i] + open(0) * std::tanh(sum(2));
      hidden[i] = open(3) * std::tanh(memory[i]);
    } else if (cell == "gru") {
      hidden[i] = std::lerp(std::tanh(a[2 * n + i] + open(0) * b[2 * n + i]), hidden[i], open(1));
    } else {
      hidden[i] = cell == "tanh" ? std::tanh(sum(0)) : std::max(sum(0), 0.0);
    }
  }
}

TEST_P(Rnn, MatchesStepByStepLoops) {
  for (const auto& kind : {std::pair{"lstm", 4}, {"gru", 3}, {"tanh", 1}, {"relu", 1}}) {
    for (const Ints& sizes : {Ints{20, 3, 37, 27, 2}, {7, 1, 64, 48, 2}, {13, 5, 8, 50, 1}}) {
      const auto [steps, batch, inputs, size, directions] =
          std::tuple{sizes[0], sizes[1], sizes[2], sizes[3], sizes[4]};
      const Tensor x = random().Reals({steps, batch, inputs});
      std::vector state = {random().Reals({directions, batch, size})};
      if (kind.second == 4) state.push_back(random().Reals(state[0].shape()));
      std::vector<Tensor> weights;
      for (int64_t i = 0; i < 4 * directions; ++i) {
        Ints shape = {kind.second * size};
        if (i < 2 * directions) shape.push_back(i % 2 == 0 ? inputs : size);
        const Tensor noise = random().Reals(shape);
        weights.push_back(Tabulate(shape, [&](const Ints& at) { return At(noise, at) / 5; }));
      }
      std::vector<int64_t> lengths(batch, steps);
      for (int64_t i = 1; i < batch; ++i) lengths[i] = random().Int(0, steps);

      std::vector<float> expected(steps * batch * directions * size);
      std::vector<float> last_hidden;
      for (int64_t run = 0; run < directions * batch; ++run) {
        const int64_t direction = run / batch;
        const int64_t length = lengths[run % batch];
        Reals hidden = RowOf(state[0], run);
        Reals memory = RowOf(state.back(), run);
        for (int64_t t = 0; t < length; ++t) {
          const int64_t row = (direction == 0 ? t : length - 1 - t) * batch + run % batch;
          Step(kind.first, Mapped(weights, 2 * direction, RowOf(x, row)),
               Mapped(weights, 2 * direction + 1, hidden), hidden, memory);
          std::copy(hidden.begin(), hidden.end(), &expected[(row * directions + direction) * size]);
        }
        last_hidden.insert(last_hidden.end(), hidden.begin(), hidden.end());
      }
      const auto [out, last] =
          phi::rnn(ctx(), x, state, weights, Vector(lengths), kind.first, 1, directions == 2);
      ASSERT_TRUE(Close(out, Make({steps, batch, directions * size}, expected))) << kind.first;
      ASSERT_TRUE(Close(last[0], Make(state[0].shape(), last_hidden))) << kind.first;
    }
  }
}

TEST(RnnInputs, AreCheckedAndMayBeEmptyOrNan) {
  const Tensor state = Make<float>({1, 1, 1}, {7});
  std::vector weights = {Iota({1, 1}), Iota({1, 1}), Iota({1}), Iota({1})};
  const auto run = [&](const Tensor& x, const Tensor& lengths) {
    return phi::rnn(x, {state}, weights, lengths, "relu");
  };
  EXPECT_TRUE(SameBits(run(Iota({0, 1, 1}), {}).last_state[0], state));
  EXPECT_TRUE(std::isnan(run(Make<float>({1, 1, 1}, {NAN}), {}).out.data<float>()[0]));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "lengths[0] = 3", [&] {
    run(Iota({2, 1, 1}), Vector<int32_t>({3}));
  }));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "weights[0] must have shape [1, 2]", [&] {
    run(Iota({2, 1, 2}), {});
  }));
}

}  // namespace
}  // namespace opferry::test
