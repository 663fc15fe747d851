// The numeric ops against naive loops, at sizes that the recorded cases are too small for.
#include <cmath>

#include "phi/ops/add.h"
#include "phi/ops/conv2d.h"
#include "phi/ops/matmul.h"
#include "phi/ops/pool2d.h"
#include "phi/ops/prelu.h"
#include "phi/ops/scale.h"
#include "phi/ops/softmax.h"
#include "tests/support/reference.h"

namespace opferry::test {
namespace {

Ints Thinned(Random& random, const Ints& shape) {
  Ints thin = Splice(shape, 0, random.Int(0, shape.size()) / 2, {});
  for (int64_t& extent : thin) extent = random.Int(0, 2) == 0 ? 1 : extent;
  return thin;
}

TEST(Elementwise, BroadcastsOnRandomShapesAndStrides) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const Ints shape = trial == 0 ? Ints{7, 130, 111} : random.Shape(0, 6);
    const Tensor x = random.Scatter(random.Reals(shape), phi::Host());
    const Tensor y = random.Scatter(random.Reals(Thinned(random, shape)), phi::Host());
    const Tensor sum = Tabulate(shape, [&](const Ints& at) { return At(x, at) + At(y, at); });
    ASSERT_TRUE(SameBits(phi::add(x, y), sum));
    ASSERT_TRUE(SameBits(phi::add(y, x), sum));
    ASSERT_TRUE(Close(phi::scale(x, 0.3, 2, false),
                      Tabulate(shape, [&](const Ints& at) { return 0.3 * (At(x, at) + 2); })));
    const Tensor leaky = Tabulate(
        shape, [&](const Ints& at) { return At(x, at) * (At(x, at) > 0 ? 1 : At(y, at)); });
    for (const phi::Backend backend : {phi::Backend::kCpu, phi::Backend::kOneDnn}) {
      ASSERT_TRUE(Close(phi::prelu({.backend = backend}, x, y), leaky))
          << ToString(x) << ToString(y);
    }
  }
  EXPECT_TRUE(
      Throws(ErrorKind::kValue, "factor is 0.5", [] { phi::scale(Vector<int32_t>({1}), 0.5); }));
}

TEST(Softmax, NormalisesAlongOneAxis) {
  Random random(2);
  for (int trial = 0; trial < 60; ++trial) {
    const Tensor x = random.Reals(random.Shape(1, 5));
    const int64_t axis = random.Int(0, x.rank() - 1);
    ASSERT_TRUE(Close(phi::softmax(x, axis), Tabulate(x.shape(), [&](const Ints& at) {
                        double sum = 0;
                        for (int64_t i = 0; i < x.shape()[axis]; ++i) {
                          sum += std::exp(At(x, Splice(at, axis, 1, {i})));
                        }
                        return std::exp(At(x, at)) / sum;
                      })));
  }
}

TEST(Conv2d, MatchesADirectSum) {
  Random random(3);
  for (int trial = 0; trial < 40; ++trial) {
    const auto pair = [&](int64_t highest) {
      return Ints{random.Int(1, highest), random.Int(1, highest)};
    };
    const auto groups = random.Pick<int64_t>({1, 1, 2, 8});
    const Ints per_group = trial % 4 == 0 ? Ints{1, 1} : pair(20 / groups);
    const Ints window = pair(3);
    const Ints strides = pair(3);
    const Ints dilations = pair(2);
    const Ints pads = {random.Int(0, 3), random.Int(0, 3), random.Int(0, 3), random.Int(0, 3)};
    const Tensor x = random.Reals(
        {random.Int(1, 2), per_group[0] * groups, random.Int(5, 12), random.Int(5, 12)});
    const Tensor filter = random.Reals({per_group[1] * groups, per_group[0], window[0], window[1]});
    const Tensor bias = trial % 2 == 0 ? random.Reals({filter.shape()[0]}) : Tensor();
    const auto extent = [&](int64_t k) {
      return (x.shape()[2 + k] + pads[2 * k] + pads[2 * k + 1] - (window[k] - 1) * dilations[k] -
              1) /
                 strides[k] +
             1;
    };
    const Tensor expected =
        Tabulate({x.shape()[0], filter.shape()[0], extent(0), extent(1)}, [&](const Ints& at) {
          double sum = bias.defined() ? At(bias, {at[1]}) : 0;
          ForEachCoordinate(filter.shape().Without(0), [&](const Ints& tap) {
            const int64_t row = at[2] * strides[0] + tap[1] * dilations[0] - pads[0];
            const int64_t column = at[3] * strides[1] + tap[2] * dilations[1] - pads[2];
            if (row < 0 || column < 0 || row >= x.shape()[2] || column >= x.shape()[3]) return;
            sum += At(filter, Splice(tap, 0, 0, {at[1]})) *
                   At(x, {at[0], at[1] / per_group[1] * per_group[0] + tap[0], row, column});
          });
          return sum;
        });
    ASSERT_TRUE(Close(
        phi::conv2d(random.Scatter(x, phi::Host()), filter, bias, strides, pads, dilations, groups),
        expected))
        << trial;
  }
}

TEST(Pool2d, BackendsAgreeOnRandomWindows) {
  Random random(4);
  for (int trial = 0; trial < 200; ++trial) {
    const Tensor x =
        random.Reals({random.Int(1, 2), random.Int(1, 19), random.Int(4, 12), random.Int(4, 12)});
    const Ints window = {random.Int(2, 4), random.Int(2, 4)};
    const Ints pads = {random.Int(0, 1), random.Int(0, 1), random.Int(0, 1), random.Int(0, 1)};
    const auto pool = [&](phi::Backend backend) {
      return phi::pool2d({.backend = backend}, x, trial % 2 == 0 ? "max" : "avg", window,
                         {1 + trial % 2, 1}, pads, trial % 3 == 0, trial % 5 < 3, trial % 7 == 0);
    };
    ASSERT_TRUE(Close(pool(phi::Backend::kOneDnn), pool(phi::Backend::kCpu))) << trial;
  }
}

TEST(Matmul, MatchesADirectSum) {
  Random random(5);
  for (int trial = 0; trial < 100; ++trial) {
    const Ints batch = random.Shape(0, 3, 12);
    const auto extent = [&] { return random.Pick<int64_t>({0, 1, 1, 2, 7, 33}); };
    const Ints sizes = {extent(), extent(), extent()};
    const bool flip_x = trial % 2 == 0;
    const bool flip_y = trial % 4 < 2;
    const auto matrix = [](const Ints& outer, int64_t rows, int64_t columns, bool flip) {
      return Splice(outer, outer.size(), 0, flip ? Ints{columns, rows} : Ints{rows, columns});
    };
    const Tensor x = random.Reals(
        matrix(trial % 3 == 0 ? batch : Thinned(random, batch), sizes[0], sizes[1], flip_x));
    const Tensor y = random.Reals(
        matrix(trial % 3 != 0 ? batch : Thinned(random, batch), sizes[1], sizes[2], flip_y));
    ASSERT_TRUE(Close(phi::matmul(x, y, flip_x, flip_y),
                      Tabulate(matrix(batch, sizes[0], sizes[2], false),
                               [&](const Ints& at) {
                                 const Ints outer = Splice(at, batch.size(), 2, {});
                                 double sum = 0;
                                 for (int64_t k = 0; k < sizes[1]; ++k) {
                                   sum += At(x, matrix(outer, at[batch.size()], k, flip_x)) *
                                          At(y, matrix(outer, k, at.back(), flip_y));
                                 }
                                 return sum;
                               })))
        << ToString(x) << ToString(y);
  }
}

}  // namespace
}  // namespace opferry::test
