#include <cmath>
#include <map>

#include "infermeta/format.h"
#include "phi/core/element_type.h"
#include "phi/core/registry.h"
#include "phi/io/values.h"
#include "phi/testing/checks.h"

namespace opferry::phi {
namespace {

using Named = std::map<std::string, std::vector<Tensor>, std::less<>>;

Named ByOutput(const OpDef& def, const std::vector<Tensor>& results) {
  Named named;
  for (size_t i = 0; i < results.size(); ++i) {
    if (results[i].defined()) {
      named[std::string(def.outputs[std::min(i, def.outputs.size() - 1)].name)].push_back(
          results[i].Contiguous());
    }
  }
  return named;
}

// The sum of all outputs, each element weighted by its "NAME_grad".
double Loss(const SampleCall& call, const Named& tensors) {
  double loss = 0;
  for (const auto& [name, outputs] : ByOutput(call.op->def(), call.Run({}))) {
    for (size_t k = 0; k < outputs.size() && tensors.contains(name + "_grad"); ++k) {
      const Tensor& weights = tensors.at(name + "_grad")[k];
      for (int64_t i = 0; i < weights.numel(); ++i) {
        loss += ValueAt(outputs[k], i).real() * ValueAt(weights, i).real();
      }
    }
  }
  return loss;
}

Named RunBackward(const SampleCall& call, const Named& tensors) {
  const Operator& backward = Registry::Global().Op(call.op->def().backward);
  SampleCall backward_call{&backward, {}, {}};
  for (const InputDef& input : backward.def().inputs) {
    if (!tensors.contains(input.name)) {
      Fail(ErrorKind::kValue, "input '{}' of {} is no input, output or output gradient of this op",
           input.name, backward.name());
    }
    backward_call.inputs.push_back(tensors.find(input.name)->second);
  }
  for (const AttrDef& attr : backward.def().attrs) {
    backward_call.attrs.push_back(call.attrs[call.op->AttrIndex(attr.name)]);
  }
  return ByOutput(backward.def(), backward_call.Run({}));
}

template <class T>
void CompareWithDifferences(const SampleCall& call, const Named& tensors, const Tensor& input,
                            const Tensor& gradient, const std::string& name) {
  constexpr double kStep = sizeof(T) == 8 ? 1e-6 : 1e-3;
  constexpr double kTolerance = sizeof(T) == 8 ? 1e-5 : 2e-2;
  if (gradient.shape() != input.shape()) {
    Fail(ErrorKind::kValue, "{} is {}, for an input of {}", name, gradient, input);
  }
  for (int64_t i = 0; i < input.numel(); ++i) {
    T& element = input.data<T>()[i];
    const T original = element;
    element = static_cast<T>(original + kStep);
    const double above = Loss(call, tensors);
    element = static_cast<T>(original - kStep);
    const double slope = (above - Loss(call, tensors)) / (2 * kStep);
    element = original;
    const double claimed = ValueAt(gradient, i).real();
    if (!(std::abs(claimed - slope) <= kTolerance * (1 + std::abs(slope)))) {
      Fail(ErrorKind::kValue, "element {} of {} is {:g}, but finite differences give {:g}", i, name,
           claimed, slope);
    }
  }
}

}  // namespace

void CheckGradient(const SampleCall& call) {
  const OpDef& def = call.op->def();
  Named tensors = ByOutput(def, call.Run({}));
  uint64_t seed = 100;
  for (const auto& [name, outputs] : Named(tensors)) {
    for (const Tensor& output : outputs) {
      if (kFloatDTypes.contains(output.dtype())) {
        tensors[name + "_grad"].push_back(SampleTensor(output.shape(), output.dtype(), 0, ++seed));
      }
    }
  }
  for (size_t i = 0; i < def.inputs.size(); ++i) {
    tensors[std::string(def.inputs[i].name)] = call.inputs[i];
  }

  for (const auto& entry : RunBackward(call, tensors)) {
    const std::string& name = entry.first;
    const std::vector<Tensor>& inputs =
        call.inputs[call.op->InputIndex(name.substr(0, name.rfind("_grad")))];
    if (inputs.size() != entry.second.size()) {
      Fail(ErrorKind::kValue, "{} has {} tensors, for {} inputs", name, entry.second.size(),
           inputs.size());
    }
    for (size_t k = 0; k < inputs.size(); ++k) {
      VisitDType<float, double>(inputs[k].dtype(), [&]<class T>(T) {
        CompareWithDifferences<T>(call, tensors, inputs[k], entry.second[k], name);
      });
    }
  }
}

}  // namespace opferry::phi
