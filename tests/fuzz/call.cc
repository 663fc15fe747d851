// The boxed call. It starts from an example in a spec, and the bytes say what to change.
#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

#include "infermeta/error.h"
#include "infermeta/rules/shapes.h"
#include "phi/core/registry.h"
#include "phi/testing/sample_call.h"
#include "tests/fuzz/target.h"

namespace opferry::fuzz {
namespace {

using phi::Tensor;

constexpr int64_t kMostElements = 1 << 12;

// Gives zeros once the bytes run out.
class Choices {
 public:
  explicit Choices(std::string_view bytes) : bytes_(bytes) {}

  bool empty() const { return bytes_.empty(); }

  int64_t Below(size_t count) {
    if (bytes_.empty()) return 0;
    const auto byte = static_cast<uint8_t>(bytes_.front());
    bytes_.remove_prefix(1);
    return static_cast<int64_t>(byte % count);
  }
  template <class Items>
  auto& Among(Items& items) {
    return items[Below(items.size())];
  }

  int64_t Integer() {
    static constexpr std::array<int64_t, 8> kEdges = {
        INT64_MIN, INT64_MIN + 1, INT32_MIN, 70'000, INT32_MAX, 1L << 32, 1L << 62, INT64_MAX};
    return Below(8) == 7 ? Among(kEdges) : Below(40) - 6;
  }
  double Real() {
    using Limits = std::numeric_limits<double>;
    static constexpr std::array kEdges = {
        Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity(), 1e300, 1e-300, -0.0};
    return Below(4) == 3 ? Among(kEdges) : static_cast<double>(Integer()) / 4;
  }
  DType Type() { return static_cast<DType>(Below(kDTypeCount)); }

 private:
  std::string_view bytes_;
};

phi::Attribute AnyAttribute(Choices& choose, phi::AttrType type) {
  static constexpr std::array kWords = {"max", "avg", "nearest", "bilinear", "linear", ""};
  std::vector<double> reals;
  Ints integers;
  switch (type) {
    case phi::AttrType::kBool: return choose.Below(2) == 1;
    case phi::AttrType::kDType: return choose.Type();
    case phi::AttrType::kString: return choose.Among(kWords);
    case phi::AttrType::kFloat: return choose.Real();
    case phi::AttrType::kScalar:
      return choose.Below(2) == 1 ? phi::Attribute(choose.Real()) : choose.Integer();
    case phi::AttrType::kInt:
    case phi::AttrType::kDim: return choose.Integer();
    case phi::AttrType::kInts:
    case phi::AttrType::kDims:
      for (int64_t i = choose.Below(6); i > 0; --i) integers.push_back(choose.Integer());
      return integers;
    default:
      for (int64_t i = choose.Below(6); i > 0; --i) reals.push_back(choose.Real());
      return reals;
  }
}

Tensor WithShape(const Ints& shape, DType dtype) {
  if (infermeta::numel(shape).value() > kMostElements) throw Error(ErrorKind::kValue, "too large");
  return phi::SampleTensor(shape, dtype, 2, 0);
}

void ChangeTensor(Choices& choose, Tensor& tensor) {
  Ints shape = tensor.shape();
  const int64_t axis = choose.Below(std::max<int64_t>(shape.size(), 1));
  switch (shape.empty() ? choose.Below(2) : choose.Below(6)) {
    case 0: tensor = WithShape(shape, choose.Type()); return;
    case 1: shape.push_back(choose.Below(4)); break;
    case 2: shape = shape.Without(axis); break;
    case 3: shape[axis] = std::max<int64_t>(choose.Integer(), 0); break;
    case 4: {
      Ints strides = tensor.strides();
      strides[axis] = 0;
      tensor = tensor.AsStrided(shape, strides);
      return;
    }
    default:
      if (tensor.numel() == 0 || tensor.dtype() == DType::kBool) return;
      const int64_t bits = choose.Integer();
      tensor = tensor.Clone();
      std::memcpy(tensor.data<char>() + choose.Below(tensor.numel()) * tensor.element_bytes(),
                  &bits, std::min<size_t>(tensor.element_bytes(), sizeof(bits)));
      return;
  }
  tensor = WithShape(shape, tensor.dtype());
}

// One extent changes wherever it occurs, so that the inputs still fit each other.
void ChangeExtent(Choices& choose, phi::SampleCall& call) {
  const int64_t from = choose.Below(16);
  const int64_t to = std::max<int64_t>(choose.Integer(), 0);
  for (std::vector<Tensor>& list : call.inputs) {
    for (Tensor& tensor : list) {
      Ints shape = tensor.shape();
      std::replace(shape.begin(), shape.end(), from, to);
      if (shape != tensor.shape()) tensor = WithShape(shape, tensor.dtype());
    }
  }
}

void Change(Choices& choose, phi::SampleCall& call) {
  const int64_t kind = choose.Below(8);
  if (kind < 3 && !call.attrs.empty()) {
    const size_t i = choose.Below(call.attrs.size());
    const auto other_type = static_cast<phi::AttrType>(choose.Below(11));
    call.attrs[i] = AnyAttribute(choose, kind == 0 ? other_type : call.op->def().attrs[i].type);
  } else if (kind == 3) {
    ChangeExtent(choose, call);
  } else if (!call.inputs.empty()) {
    std::vector<Tensor>& list = choose.Among(call.inputs);
    if (kind == 4 || list.empty()) {
      list.resize(choose.Below(3), list.empty() ? WithShape({2}, choose.Type()) : Tensor(list[0]));
    } else {
      ChangeTensor(choose, choose.Among(list));
    }
  }
}

}  // namespace

void Fuzz(std::string_view bytes) {
  static const std::vector<const phi::Operator*> ops = phi::Registry::Global().Ops();
  Choices choose(bytes);
  const phi::Operator& op = *choose.Among(ops);
  const std::vector<phi::KernelKeys> keys = op.Keys();
  phi::Context ctx;
  if (!keys.empty()) ctx.backend = choose.Among(keys).backend;
  std::vector<phi::SampleCall> calls =
      phi::SampleCalls(op, choose.Below(2) == 0 ? std::nullopt : std::optional(choose.Type()));
  if (calls.empty()) return;
  phi::SampleCall& call = choose.Among(calls);
  while (!choose.empty()) Change(choose, call);
  call.Run(ctx, [](const Tensor& tensor, phi::Device& /*device*/) { return tensor; });
}

}  // namespace opferry::fuzz
