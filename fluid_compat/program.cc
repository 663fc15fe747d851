#include "fluid_compat/program.h"

#include "fluid_compat/files/model_files.h"
#include "fluid_compat/files/program_reader.h"
#include "fluid_compat/files/weights_reader.h"
#include "fluid_compat/lowering.h"
#include "infermeta/error.h"

namespace opferry::fluid_compat {

using phi::Tensor;

Program::Program(const ProgramDesc& desc, phi::plan::Executable executable)
    : feeds_(FeedsOf(desc)),
      fetch_names_(PortNames(desc, "fetch")),
      executable_(std::move(executable)) {}

Program Program::Load(const std::filesystem::path& model, const phi::plan::Options& options) {
  const std::filesystem::path file = FindProgramFile(model);
  const ProgramDesc desc = ReadProgram(file);
  LoweredProgram lowered = InContext(file.string(), [&] { return Lower(desc); });
  const std::vector<Tensor> weights = ReadWeights(file, desc, lowered.weight_names);
  for (size_t i = 0; i < weights.size(); ++i) {
    lowered.graph.SetConstant(lowered.weights[i], weights[i]);
  }
  return {desc, phi::plan::Executable(std::move(lowered.graph), options)};
}

std::vector<Tensor> Program::Run(const ByName<Tensor>& feeds, const phi::Context& ctx,
                                 phi::plan::Profile* profile) const {
  CheckFeedNames(feeds_, feeds);
  const phi::InlineArray<Tensor, 8> inputs(feeds_.size());
  for (size_t i = 0; i < feeds_.size(); ++i) {
    inputs[i] = PrepareFeed(feeds_[i], feeds.at(feeds_[i].name), ctx);
  }
  return executable_.Run(inputs, ctx, profile);
}

}  // namespace opferry::fluid_compat
