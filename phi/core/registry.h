#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "phi/core/module.h"
#include "phi/core/operator.h"

namespace opferry::phi {

/// Ops, and their kernels by (op, backend, dtype). Safe to use from any thread. Nothing is ever
/// removed, so references stay valid. A look-up of an unknown name throws, with a suggestion.
class Registry {
 public:
  /// Has the built-in backends and no ops.
  Registry();
  Registry(const Registry&) = delete;
  Registry& operator=(const Registry&) = delete;
  ~Registry();

  /// The registry behind the typed API, with the built-in ops.
  static Registry& Global();

  /// Throws on a repeated name or key, or on a kernel for another signature, and then adds nothing.
  void Add(const Module& module);

  const Operator& Op(std::string_view name) const;
  template <class Tag>
  TypedOperator<Tag> Op() const {
    return TypedOperator<Tag>(Op(Tag::kName, Tag::kSignature));
  }
  /// Null if there is none.
  const Operator* FindOp(std::string_view name) const;
  /// Sorted by name.
  std::vector<const Operator*> Ops() const;

  /// The position of each is its value as a Backend.
  std::vector<BackendDef> Backends() const;
  Backend FindBackend(std::string_view name) const;
  Device& FindDevice(std::string_view name) const;

 private:
  struct State;

  const Operator& Op(std::string_view name, std::string_view signature) const;

  std::unique_ptr<State> state_;
};

/// Generated from the specs.
void RegisterBuiltins(Registry& registry);

/// In the order of enum Backend. Defined beside the backends.
std::vector<BackendDef> BuiltinBackends();

}  // namespace opferry::phi
