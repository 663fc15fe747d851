#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "fluid_compat/descs.h"
#include "fluid_compat/feeds.h"
#include "phi/plan/executable.h"

namespace opferry::fluid_compat {

/// A legacy program with its weights. Copies share them, and Run is safe from any thread.
class Program {
 public:
  /// `model` is a .pdmodel or __model__ file, a path prefix, or a folder with one program in it.
  /// Everything unsupported in the program is reported at once, as ErrorKind::kUnsupported.
  static Program Load(const std::filesystem::path& model, const phi::plan::Options& options = {});

  const std::vector<Feed>& feeds() const { return feeds_; }
  const std::vector<std::string>& fetch_names() const { return fetch_names_; }
  /// Its inputs are the feeds, in order.
  const phi::plan::Executable& executable() const { return executable_; }

  /// Gives the results in fetch order, dense, on the context's device, and sharing no memory with
  /// a feed or a weight. A feed of another dtype is converted if none of its values changes, or
  /// from float64 to float32.
  std::vector<phi::Tensor> Run(const ByName<phi::Tensor>& feeds, const phi::Context& ctx = {},
                               phi::plan::Profile* profile = nullptr) const;

 private:
  Program(const ProgramDesc& desc, phi::plan::Executable executable);

  std::vector<Feed> feeds_;
  std::vector<std::string> fetch_names_;
  phi::plan::Executable executable_;
};

}  // namespace opferry::fluid_compat
