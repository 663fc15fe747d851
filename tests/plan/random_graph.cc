#include "tests/plan/random_graph.h"

#include "phi/core/registry.h"
#include "phi/layout/strides.h"

namespace opferry::test {
namespace {

using phi::plan::Value;
using phi::plan::Values;

struct Known {
  Value value;
  Ints shape;
};

int64_t Count(const Ints& shape) {
  int64_t count = 1;
  for (const int64_t extent : shape) count *= extent;
  return count;
}

Tensor WholeNumbers(Random& random, const Ints& shape) {
  Tensor tensor = Tensor::Empty(shape, DType::kFloat32);
  const int64_t limit = random.Int(1, 30);
  std::generate_n(tensor.data<float>(), tensor.numel(), [&] { return random.Int(0, limit); });
  return tensor;
}

class Builder {
 public:
  Builder(Random& random, Mix mix) : random_(random), mix_(mix) {}

  RandomGraph Build() {
    for (int64_t i = random_.Int(1, 4); i > 0; --i) {
      const Ints shape = {random_.Int(1, 4), random_.Int(1, 40), random_.Int(1, 60)};
      pool_.push_back({result_.graph.AddInput(), shape});
      result_.inputs.push_back(random_.Scatter(WholeNumbers(random_, shape), phi::Host()));
      result_.other_inputs.push_back(WholeNumbers(random_, shape));
    }
    pool_.push_back({result_.graph.AddConstant(WholeNumbers(random_, {3, 5})), {3, 5}});
    for (int64_t branch = random_.Int(1, 10); branch > 0; --branch) {
      Known x = random_.Pick(pool_);
      for (int64_t step = random_.Int(1, 10); step > 0; --step) {
        x = Step(x);
        if (random_.Int(0, 4) == 0) pool_.push_back(x);
      }
      if (random_.Int(0, 3) > 0) result_.graph.AddOutput(x.value);
    }
    result_.graph.AddOutput(random_.Pick(pool_).value);
    return std::move(result_);
  }

 private:
  Value Add(std::string_view op, std::vector<Values> inputs,
            std::initializer_list<phi::NamedAttribute> attrs = {}) {
    return result_.graph.Add(op, std::move(inputs), attrs)[0];
  }

  Known Peer(const Known& x) {
    std::vector<Known> peers = {x};
    std::ranges::copy_if(pool_, std::back_inserter(peers),
                         [&](const Known& other) { return other.shape == x.shape; });
    return random_.Pick(peers);
  }

  Known Step(const Known& x) {
    const int64_t rank = x.shape.size();
    const int64_t axis = random_.Int(0, rank - 1);
    const int64_t kinds = mix_ == Mix::kOnlyCopies ? 5 : mix_ == Mix::kStatic ? 8 : 9;
    switch (random_.Int(0, kinds)) {
      case 0: return Regroup(x);
      case 1: return Reverse(x, axis);
      case 2:
        if (rank > 3 || Count(x.shape) > 20000) break;
        return {Add("stack", {{x.value, Peer(x).value}}, {{"axis", axis}}),
                Splice(x.shape, axis, 0, {2})};
      case 3: {
        if (rank == 1 || x.shape[axis] > 6) break;
        const Values parts =
            result_.graph.Add("unstack", {x.value}, {{"axis", axis}}, x.shape[axis]);
        pool_.push_back({parts.back(), x.shape.Without(axis)});
        return {random_.Pick(parts), x.shape.Without(axis)};
      }
      case 6: return {Add("add", {x.value, Peer(x).value}), x.shape};
      case 7: return {Add("scale", {x.value}, {{"factor", 0.5}, {"bias", 1}}), x.shape};
      case 8: {
        const Value index = result_.graph.AddConstant(random_.Indices({7}, x.shape[axis]));
        return {Add("gather", {x.value, index}, {{"axis", axis}}), Splice(x.shape, axis, 1, {7})};
      }
      case 9: return ThroughUnique(x);
      default: break;
    }
    const Ints perm = random_.Permutation(rank);
    return {Add("permute", {x.value}, {{"perm", perm}}), x.shape.Permuted(perm)};
  }

  Known Regroup(const Known& x) {
    const int64_t count = Count(x.shape);
    int64_t first = random_.Int(1, 6);
    while (count % first != 0) --first;
    const Ints shape = {first, count / first};
    return {Add("reshape", {x.value}, {{"shape", shape}}), shape};
  }

  // A strided view, as a rewrite may take.
  Known Reverse(const Known& x, int64_t axis) {
    const auto body = [axis](phi::plan::Caller& /*caller*/, std::span<const phi::TensorList> inputs,
                             phi::plan::Take take) {
      const Tensor& input = inputs[0][0];
      Ints strides = input.strides();
      strides[axis] = -strides[axis];
      Tensor view =
          input.AsStrided(input.shape(), strides, (1 - input.shape()[axis]) * strides[axis]);
      take(0, {&view, 1});
    };
    const std::array<size_t, 1> lengths = {1};
    return {result_.graph.AddNode({.inputs = {x.value}, .body = body}, lengths)[0][0], x.shape};
  }

  Known ThroughUnique(const Known& x) {
    const Values parts = result_.graph.Add("unique", {x.value}, {{"return_inverse", true}});
    const Value doubled = Add("add", {parts[0], parts[0]});
    if (random_.Int(0, 1) == 0) result_.graph.AddOutput(doubled);
    return {Add("gather", {doubled, parts[2]}), x.shape};
  }

  Random& random_;
  Mix mix_;
  RandomGraph result_;
  std::vector<Known> pool_;
};

}  // namespace

RandomGraph MakeRandomGraph(Random& random, Mix mix) { return Builder(random, mix).Build(); }

}  // namespace opferry::test
