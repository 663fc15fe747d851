// The constant description of an op. The generator writes one from each spec.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include "infermeta/tensor_meta.h"

namespace opferry::phi {

class Attribute;
class AttrsBox;
class KernelFrame;

/// The most inputs, and the most outputs, that a spec may declare. A list counts as one.
inline constexpr int kMaxSlots = 8;
inline constexpr int kMaxAttrs = 64;

enum class Arity : uint8_t { kOne, kOptional, kList };

enum class AttrType : uint8_t {
  kBool,
  kInt,
  kFloat,
  kScalar,
  kDim,
  kDType,
  kString,
  kInts,
  kDims,
  kFloats,
  kScalars,
};

struct InputDef {
  std::string_view name;
  Arity arity;
  /// Whether kernels take it with any strides. Otherwise they get it dense.
  bool strided;
};

struct AttrDef {
  std::string_view name;
  AttrType type;
  bool required;
};

/// Whether an output shares the storage of the op's first input.
enum class Alias : uint8_t { kNever, kAlways, kIfPossible };

struct OutputDef {
  std::string_view name;
  Arity arity;
  Alias alias;
};

/// An input or an attribute, in the order of the op's signature.
struct Parameter {
  bool is_input;
  uint8_t index;
};

/// One tensor of an example call.
struct ExampleTensor {
  uint8_t input;
  DType dtype;
  std::initializer_list<int64_t> shape;
  /// Values lie in [0, limit), or where that is 0, around zero.
  int64_t limit;
};

/// A valid call, which the conformance checks vary.
struct Example {
  std::initializer_list<ExampleTensor> tensors;
  /// Sets the attributes that do not take their defaults.
  void (*set_attrs)(Attribute* values);
};

/// A kernel with its type erased. Only the op's own `launch` restores it.
using AnyKernel = void (*)();

struct OpDef {
  std::string_view name;
  /// Such as "gather(x: Tensor, index: Tensor, axis: int = 0) -> (out: Tensor)".
  std::string_view signature;
  std::string_view doc;
  /// Such as "x, index, axis=0, *, backend=None".
  std::string_view python_parameters;
  /// The name of the gradient op, if there is one.
  std::string_view backward;
  std::span<const InputDef> inputs;
  std::span<const AttrDef> attrs;
  /// Only the last can be a list.
  std::span<const OutputDef> outputs;
  std::span<const Parameter> parameters;
  /// The input, or else the output, whose dtype selects the kernel.
  bool dispatch_on_input;
  uint8_t dispatch_index;
  /// Whether results must match to the bit, rather than within a tolerance.
  bool exact;
  /// Whether each output element depends only on the input elements that broadcast to its place,
  /// so that the order of the axes does not matter.
  bool elementwise;

  std::span<const Example> (*examples)();
  /// Builds the op's attribute struct from one value per attribute.
  void (*bind)(const Attribute* values, AttrsBox& attrs);
  /// The op's InferMeta function. It also makes `attrs` canonical.
  void (*infer)(const MetaList* inputs, void* attrs, OutputMeta* outputs);
  /// Null for a view, which has no kernel.
  void (*launch)(AnyKernel kernel, const KernelFrame& frame);
};

}  // namespace opferry::phi
