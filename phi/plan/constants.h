#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

#include "phi/core/operator.h"

namespace opferry::phi::plan {

/// What is computed from a graph's constants, such as packed weights and copies on a device. All
/// its plans share them, so a new input shape costs neither the time nor the memory again. Safe to
/// use from any thread.
class ConstantPool {
 public:
  struct Recipe;

  /// Runs an op on the host, or gives the results of the same call if they are still in use. A list
  /// is spliced in.
  std::vector<Tensor> Fold(const Context& ctx, const Operator& op, const TensorList* inputs,
                           const Attribute* attrs);
  /// The constant, dense and on `device`. A copy lasts for as long as the original does.
  Tensor DenseOn(Device& device, const Tensor& constant);

 private:
  struct Copied {
    std::weak_ptr<void> original;
    Tensor copy;
  };

  void ForgetUnused();

  std::mutex mutex_;
  std::unordered_map<std::string, std::weak_ptr<Recipe>> folded_;
  std::unordered_map<std::string, Copied> copied_;
  size_t next_sweep_ = 0;
};

}  // namespace opferry::phi::plan
