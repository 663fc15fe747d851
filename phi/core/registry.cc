#include "phi/core/registry.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>
#include <tuple>

#include "infermeta/format.h"
#include "infermeta/suggest.h"

namespace opferry::phi {
namespace {

int IndexOf(std::span<const BackendDef> backends, std::string_view name) {
  std::vector<std::string> names;
  for (const BackendDef& backend : backends) {
    if (backend.name == name) return static_cast<int>(names.size());
    names.emplace_back(backend.name);
  }
  Fail(ErrorKind::kValue, "there is no backend '{}'{}", name, Suggest(name, names));
}

void CheckSignature(const OpDef& def, std::string_view signature) {
  if (def.signature != signature) {
    Fail(ErrorKind::kType, "this code was built for {}, but the registry has {}", signature,
         def.signature);
  }
}

void AppendBackend(const BackendDef& added, std::vector<BackendDef>& backends) {
  if (added.device == nullptr) Fail(ErrorKind::kValue, "backend '{}' has no device", added.name);
  for (const BackendDef& known : backends) {
    if (known.name == added.name) {
      Fail(ErrorKind::kValue, "backend '{}' is registered already", added.name);
    }
    if (known.device != added.device && known.device->name() == added.device->name()) {
      Fail(ErrorKind::kValue, "device '{}' is registered already", added.device->name());
    }
  }
  if (backends.size() == kMaxBackends) {
    Fail(ErrorKind::kValue, "backend '{}' is past the limit of {}", added.name, kMaxBackends);
  }
  backends.push_back(added);
}

}  // namespace

struct Registry::State {
  void Check(const Module& module) const {
    std::vector<BackendDef> all_backends = backends;
    for (const BackendDef& backend : module.backends) AppendBackend(backend, all_backends);

    std::map<std::string_view, const OpDef*> added;
    for (const OpDef* def : module.ops) {
      if (ops.contains(def->name) || !added.emplace(def->name, def).second) {
        Fail(ErrorKind::kValue, "op '{}' is registered already", def->name);
      }
    }

    std::set<std::tuple<std::string_view, Backend, DType>> keys;
    for (const KernelDef& kernel : module.kernels) {
      const Operator* known = added.contains(kernel.op) ? nullptr : &At(kernel.op);
      CheckSignature(known != nullptr ? known->def() : *added[kernel.op], kernel.signature);
      const auto backend = static_cast<Backend>(IndexOf(all_backends, kernel.backend));
      for (const DType dtype : kernel.dtypes.members()) {
        if (!keys.emplace(kernel.op, backend, dtype).second ||
            (known != nullptr && known->Find(backend, dtype) != nullptr)) {
          Fail(ErrorKind::kValue, "kernel ({}, {}, {}) is registered already", kernel.op,
               kernel.backend, dtype);
        }
      }
    }
  }

  const Operator& At(std::string_view name) const {
    if (const auto found = ops.find(name); found != ops.end()) return found->second;
    std::vector<std::string> names;
    names.reserve(ops.size());
    for (const auto& entry : ops) names.emplace_back(entry.first);
    Fail(ErrorKind::kValue, "there is no op '{}'{}", name, Suggest(name, names));
  }

  mutable std::mutex mutex;
  // Reserved in full, since operators read it without the lock.
  std::vector<BackendDef> backends;
  std::map<std::string_view, Operator> ops;
};

Registry::Registry() : state_(std::make_unique<State>()) {
  state_->backends = BuiltinBackends();
  state_->backends.reserve(kMaxBackends);
}

Registry::~Registry() = default;

Registry& Registry::Global() {
  // Never destroyed: other threads and exit handlers may still call ops.
  static Registry* const global = [] {
    auto* registry = new Registry;
    RegisterBuiltins(*registry);
    return registry;
  }();
  return *global;
}

void Registry::Add(const Module& module) {
  const std::lock_guard lock(state_->mutex);
  state_->Check(module);
  std::vector<BackendDef>& backends = state_->backends;
  backends.insert(backends.end(), module.backends.begin(), module.backends.end());
  for (const OpDef* def : module.ops) state_->ops.try_emplace(def->name, *def, backends.data());
  for (const KernelDef& kernel : module.kernels) {
    const auto backend = static_cast<Backend>(IndexOf(backends, kernel.backend));
    state_->ops.at(kernel.op).AddKernel(backend, kernel.dtypes, kernel.kernel);
  }
}

const Operator& Registry::Op(std::string_view name) const {
  const std::lock_guard lock(state_->mutex);
  return state_->At(name);
}

const Operator& Registry::Op(std::string_view name, std::string_view signature) const {
  const Operator& op = Op(name);
  CheckSignature(op.def(), signature);
  return op;
}

const Operator* Registry::FindOp(std::string_view name) const {
  const std::lock_guard lock(state_->mutex);
  const auto found = state_->ops.find(name);
  return found == state_->ops.end() ? nullptr : &found->second;
}

std::vector<const Operator*> Registry::Ops() const {
  const std::lock_guard lock(state_->mutex);
  std::vector<const Operator*> ops;
  for (const auto& entry : state_->ops) ops.push_back(&entry.second);
  return ops;
}

std::vector<BackendDef> Registry::Backends() const {
  const std::lock_guard lock(state_->mutex);
  return state_->backends;
}

Backend Registry::FindBackend(std::string_view name) const {
  return static_cast<Backend>(IndexOf(Backends(), name));
}

Device& Registry::FindDevice(std::string_view name) const {
  std::vector<std::string> names;
  for (const BackendDef& backend : Backends()) {
    if (backend.device->name() == name) return *backend.device;
    if (std::count(names.begin(), names.end(), backend.device->name()) == 0) {
      names.emplace_back(backend.device->name());
    }
  }
  Fail(ErrorKind::kValue, "there is no device '{}'{}", name, Suggest(name, names));
}

}  // namespace opferry::phi
