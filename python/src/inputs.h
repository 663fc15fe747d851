#pragma once

#include <algorithm>
#include <vector>

#include "infermeta/format.h"
#include "phi/core/operator.h"
#include "python/src/exchange.h"

namespace opferry::python {

using phi::Tensor;

/// Up to this many input elements, other threads would lose more by a handover than they gain.
inline constexpr int64_t kMostElementsUnderGil = 2048;

/// A call's input tensors.
class Inputs {
 public:
  explicit Inputs(const phi::OpDef& def)
      : def_(def), singles_(def.inputs.size()), many_(singles_.size()), lists_(singles_.size()) {}

  void Set(size_t i, nb::handle object) {
    const phi::InputDef& input = def_.inputs[i];
    if (object.is_none()) {
      if (input.arity != phi::Arity::kOptional) {
        Fail(ErrorKind::kType, "input '{}' is required", input.name);
      }
    } else if (input.arity == phi::Arity::kList) {
      SetList(i, object);
    } else {
      // The caller holds the argument during the call, and only a view needs it for longer.
      lists_[i] = Note(InContext(
          input.name, [&] { return &Import(object, def_.launch == nullptr, singles_[i]); }));
      if (PyList_Check(object.ptr()) || PyTuple_Check(object.ptr()) || PyLong_Check(object.ptr())) {
        literals_ |= 1 << i;
      }
    }
  }

  // Python's lists and numbers have no device of their own, so they follow the other inputs.
  void MoveLiterals() {
    for (size_t i = 0; i < singles_.size(); ++i) {
      if ((literals_ & 1 << i) == 0) continue;
      const Tensor host = singles_[i].Contiguous();
      singles_[i] = Tensor::Empty(host.shape(), host.dtype(), {device_});
      device_->QueueFromHost(singles_[i].data(), host.data(), host.bytes(), nullptr);
    }
  }

  const phi::TensorList* lists() const { return lists_.data(); }
  phi::Device* device() const { return device_; }
  bool is_small() const { return device_ == &phi::Host() && elements_ <= kMostElementsUnderGil; }

 private:
  struct List {
    nb::object items;  // A tuple, which no other thread can change.
    std::vector<Tensor> tensors;
  };

  void SetList(size_t i, nb::handle object) {
    const std::string_view name = def_.inputs[i].name;
    if (Py_TYPE(object.ptr())->tp_iter == nullptr && PySequence_Check(object.ptr()) == 0) {
      Fail(ErrorKind::kType, "input '{}' takes a list of tensors, not {}", name, TypeName(object));
    }
    auto& [items, tensors] = many_[i];
    items = nb::steal(PySequence_Tuple(object.ptr()));
    if (!items.is_valid()) throw nb::python_error();
    tensors.resize(PyTuple_GET_SIZE(items.ptr()));
    for (size_t k = 0; k < tensors.size(); ++k) {
      const nb::handle item = PyTuple_GET_ITEM(many_[i].items.ptr(), k);
      Tensor& place = many_[i].tensors[k];
      const Tensor& tensor = Note(InContext(name, [&] { return &Import(item, false, place); }));
      if (&tensor != &place) place = tensor;
    }
    lists_[i] = tensors;
  }

  const Tensor& Note(const Tensor* tensor) {
    if (device_ == nullptr || device_ == &phi::Host()) device_ = &tensor->device();
    elements_ += std::min(tensor->numel(), kMostElementsUnderGil + 1);
    return *tensor;
  }

  const phi::OpDef& def_;
  phi::InlineArray<Tensor, phi::kMaxSlots> singles_;
  phi::InlineArray<List, phi::kMaxSlots> many_;
  phi::InlineArray<phi::TensorList, phi::kMaxSlots> lists_;
  int literals_ = 0;
  phi::Device* device_ = nullptr;
  int64_t elements_ = 0;
};

}  // namespace opferry::python
