#pragma once

#include <string_view>
#include <vector>

#include "phi/core/operator.h"

namespace opferry::phi {

struct KernelDef {
  std::string_view op;
  /// The op's signature when the kernel was compiled.
  std::string_view signature;
  std::string_view backend;
  DTypeSet dtypes;
  AnyKernel kernel;
};

/// Things to register together: all of them or, on a conflict, none. The registry keeps pointers
/// to the names, definitions and devices, so they must last as long as it does.
struct Module {
  /// `Tag` is a struct in phi::ops. Earlier backends are preferred.
  template <class Tag>
  void AddKernel(std::string_view backend, DTypeSet dtypes, typename Tag::Kernel kernel) {
    kernels.push_back(
        {Tag::kName, Tag::kSignature, backend, dtypes, reinterpret_cast<AnyKernel>(kernel)});
  }

  /// A backend brings its device along.
  std::vector<BackendDef> backends;
  std::vector<const OpDef*> ops;
  std::vector<KernelDef> kernels;
};

}  // namespace opferry::phi
