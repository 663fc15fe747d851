// A program is read, scanned, lowered, compiled and run, on weights and inputs that are made up.
#include "fluid_compat/feeds.h"
#include "fluid_compat/files/program_reader.h"
#include "fluid_compat/lowering.h"
#include "fluid_compat/survey/scan.h"
#include "infermeta/error.h"
#include "infermeta/rules/shapes.h"
#include "phi/plan/executable.h"
#include "phi/testing/sample_call.h"
#include "tests/fuzz/target.h"

namespace opferry::fuzz {
namespace {

constexpr int64_t kMostElements = 1 << 14;

phi::Tensor MadeUp(const std::optional<TensorMeta>& declared) {
  if (!declared) throw Error(ErrorKind::kFile, "it is not a tensor");
  Ints shape;
  for (int64_t i = 0; i < declared->rank(); ++i) {
    shape.push_back(declared->shape[i].known() ? declared->shape[i].value() : 2);
  }
  if (infermeta::numel(shape).value() > kMostElements) throw Error(ErrorKind::kFile, "too large");
  return phi::SampleTensor(shape, declared->dtype, 3, 0);
}

}  // namespace

void Fuzz(std::string_view bytes) {
  const std::filesystem::path file = Write("model.pdmodel", bytes);
  const fluid_compat::ProgramDesc program = fluid_compat::ReadProgram(file);
  fluid_compat::Scan(file);
  fluid_compat::LoweredProgram lowered = fluid_compat::Lower(program);
  for (size_t i = 0; i < lowered.weights.size(); ++i) {
    lowered.graph.SetConstant(lowered.weights[i],
                              MadeUp(program.vars.at(lowered.weight_names[i]).meta));
  }
  std::vector<phi::Tensor> inputs;
  for (const auto& feed : fluid_compat::FeedsOf(program)) inputs.push_back(MadeUp(feed.declared));
  phi::plan::Executable(std::move(lowered.graph)).Run(inputs);
}

}  // namespace opferry::fuzz
