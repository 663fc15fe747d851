#include "phi/io/values.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "infermeta/format.h"
#include "phi/backends/cpu/half.h"
#include "phi/core/parallel.h"

namespace opferry::phi {
namespace {

constexpr int64_t kBlock = 1024;

// Whether a cast of `value` to T is defined.
template <class T>
bool InRangeOf(double value) {
  if constexpr (std::is_integral_v<T>) {
    using Limits = std::numeric_limits<T>;
    return value >= static_cast<double>(Limits::min()) &&
           value < static_cast<double>(Limits::max()) + 1;
  }
  return true;
}

// Both return how many values they converted before one would change. An integer that a double
// cannot hold fits only the other 64-bit integer type, which does not come this way.
int64_t Widen(const TensorView& from, int64_t begin, int64_t count, double* values) {
  int64_t i = 0;
  VisitRealType(from.dtype(), [&]<class T>(T) {
    for (const T* const source = from.data<T>() + begin; i < count; ++i) {
      values[i] = static_cast<double>(source[i]);
      if constexpr (std::is_integral_v<T> && sizeof(T) == 8) {
        if (!InRangeOf<T>(values[i]) || static_cast<T>(values[i]) != source[i]) return;
      }
    }
  });
  return i;
}

int64_t Narrow(const double* values, int64_t count, bool may_round, const TensorView& to,
               int64_t begin) {
  int64_t i = 0;
  VisitRealType(to.dtype(), [&]<class T>(T) {
    for (T* const result = to.data<T>() + begin; i < count && InRangeOf<T>(values[i]); ++i) {
      result[i] = static_cast<T>(values[i]);
      const auto back = static_cast<double>(result[i]);
      if (!(may_round && std::isfinite(back)) && back != values[i] && !std::isnan(back)) return;
    }
  });
  return i;
}

int64_t ConvertBlock(const TensorView& from, const TensorView& to, int64_t begin, int64_t count) {
  const DTypeSet pair{from.dtype(), to.dtype()};
  if (pair == DTypeSet{DType::kInt64, DType::kUInt64}) {
    const int64_t* const first = from.data<int64_t>() + begin;
    const int64_t* const last = std::find_if(first, first + count, [](int64_t v) { return v < 0; });
    std::copy(first, last, to.data<int64_t>() + begin);
    return last - first;
  }
  std::array<double, kBlock> values;
  const bool may_round = pair == DTypeSet{DType::kFloat32, DType::kFloat64};
  return Narrow(values.data(), Widen(from, begin, count, values.data()), may_round, to, begin);
}

std::string ElementText(const TensorView& tensor, int64_t i) {
  if (kComplexDTypes.contains(tensor.dtype())) {
    const auto part = [&](int64_t k) {
      return tensor.dtype() == DType::kComplex64 ? tensor.data<float>()[k]
                                                 : tensor.data<double>()[k];
    };
    return fmt::format("{:g}{:+g}j", part(2 * i), part(2 * i + 1));
  }
  const Scalar value = ValueAt(tensor, i);
  if (tensor.dtype() == DType::kBool) return value.integer() != 0 ? "true" : "false";
  return value.is_integer() ? ToString(value) : fmt::format("{:g}", value.real());
}

}  // namespace

Scalar ValueAt(const TensorView& tensor, int64_t i) {
  Scalar value;
  VisitRealType(tensor.dtype(), [&]<class T>(T) {
    using Wide = std::conditional_t<std::is_integral_v<T>, T, double>;
    value = static_cast<Wide>(tensor.data<T>()[i]);
  });
  return value;
}

void StoreValues(std::span<const Scalar> values, DType dtype, void* elements) {
  VisitRealType(PartType(dtype), [&]<class T>(T) {
    T* next = static_cast<T*>(elements);
    for (const Scalar& value : values) {
      if (!value.known()) Fail(ErrorKind::kUndecided, "a value is unknown until the run");
      if constexpr (std::is_integral_v<T>) {
        *next++ = static_cast<T>(value.integer());
      } else {
        *next++ = static_cast<T>(value.real());
        if (kComplexDTypes.contains(dtype)) *next++ = T{0};
      }
    }
  });
}

std::string FirstValues(const Tensor& tensor, int64_t most) {
  // Only the corner that holds those elements is copied.
  Ints corner = tensor.shape();
  int64_t inner = 1;
  for (int64_t axis = corner.size() - 1; axis >= 0 && inner > 0; --axis) {
    corner[axis] = std::min(corner[axis], (most + inner - 1) / inner);
    inner *= corner[axis];
  }
  const Tensor host = tensor.AsStrided(corner, tensor.strides()).To(Host()).Contiguous();
  std::vector<std::string> texts;
  for (int64_t i = 0; i < std::min(most, host.numel()); ++i) texts.push_back(ElementText(host, i));
  if (tensor.numel() > most) texts.emplace_back("...");
  return "[" + Join(texts) + "]";
}

Tensor ConvertExactly(const Tensor& tensor, DType dtype, Stream stream) {
  if (tensor.dtype() == dtype) return tensor;
  if (!kRealDTypes.contains(tensor.dtype()) || !kRealDTypes.contains(dtype)) {
    Fail(ErrorKind::kType, "{} is needed, and {} is not converted to it", dtype, tensor.dtype());
  }
  const Tensor from = tensor.To(Host(), stream).Contiguous();
  const Tensor to = Tensor::Empty(from.shape(), dtype);
  ParallelFor(from.numel(), 32 * kBlock, [&](int64_t begin, int64_t end) {
    for (; begin < end; begin += kBlock) {
      const int64_t count = std::min(kBlock, end - begin);
      if (const int64_t done = ConvertBlock(from, to, begin, count); done < count) {
        Fail(ErrorKind::kType, "{} is needed, and it cannot hold the {} value {} (element {})",
             dtype, from.dtype(), ValueAt(from, begin + done), begin + done);
      }
    }
  });
  return to.To(tensor.device(), stream);
}

}  // namespace opferry::phi
