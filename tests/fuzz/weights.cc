// The bytes are the example's weights, in one file and as one variable's own.
#include "fluid_compat/files/program_reader.h"
#include "fluid_compat/files/weights_reader.h"
#include "tests/fuzz/target.h"
#include "tests/support/files.h"

void opferry::fuzz::Fuzz(std::string_view bytes) {
  static const fluid_compat::ProgramDesc program = [] {
    auto desc = fluid_compat::ReadProgram(test::kSourceDir / "examples" / "embedding_lookup" /
                                          "model.pdmodel");
    // Open extents let any length through to the reader.
    for (auto& [name, variable] : desc.vars) {
      if (variable.saved) variable.meta->shape[0] = Dim::Unknown();
    }
    return desc;
  }();
  static const std::vector<std::string> names = fluid_compat::WeightsUsedBy(program);
  const std::filesystem::path file = bytes.size() % 2 == 0
                                         ? Write("combined/model.pdiparams", bytes)
                                         : Write(("apart/" + names[0]).c_str(), bytes);
  for (const phi::Tensor& weight :
       fluid_compat::ReadWeights(file.parent_path() / "model.pdmodel", program, {names[0]})) {
    weight.Clone();
  }
}
