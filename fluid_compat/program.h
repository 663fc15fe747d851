#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "fluid_compat/descs.h"
#include "fluid_compat/feeds.h"
#include "phi/core/tensor.h"

namespace opferry::fluid_compat {

/// A legacy program with its weights. Copies share them, and Run is safe from any thread.
class Program {
 public:
  /// `model` is a .pdmodel or __model__ file, a path prefix, or a folder with one program in it.
  /// Everything unsupported in the program is reported at once, as ErrorKind::kUnsupported.
  static Program Load(const std::filesystem::path& model);

  const std::vector<Feed>& feeds() const;
  const std::vector<std::string>& fetch_names() const;

  /// Gives the results in fetch order, dense, on the context's device, and sharing no memory with
  /// a feed or a weight. A feed of another dtype is converted if none of its values changes, or
  /// from float64 to float32.
  std::vector<phi::Tensor> Run(const ByName<phi::Tensor>& feeds,
                               const phi::Context& ctx = {}) const;

 private:
  struct State;

  explicit Program(std::shared_ptr<State> state) : state_(std::move(state)) {}

  std::shared_ptr<State> state_;
};

}  // namespace opferry::fluid_compat
