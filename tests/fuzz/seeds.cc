// fuzz_seeds FOLDER writes each target's first inputs, from the project's own files.
#include <map>
#include <stdexcept>

#include "fluid_compat/cases/case.h"
#include "infermeta/error.h"
#include "phi/core/registry.h"
#include "phi/io/npy.h"
#include "phi/testing/sample_call.h"
#include "support/files.h"
#include "tests/support/files.h"
#include "tests/support/program_writer.h"

namespace opferry::test {
namespace {

namespace fs = std::filesystem;

constexpr int kProgramsForEachOp = 4;

std::string Written(const std::string& name, const fluid_compat::LegacyAttr& attr) {
  if (const auto* flag = std::get_if<bool>(&attr)) return BoolAttr(name, *flag);
  if (const auto* integer = std::get_if<int64_t>(&attr)) return LongAttr(name, *integer);
  if (const auto* real = std::get_if<double>(&attr)) return FloatAttr(name, *real);
  if (const auto* text = std::get_if<std::string>(&attr)) return StringAttr(name, *text);
  if (const auto* reals = std::get_if<std::vector<double>>(&attr)) return FloatsAttr(name, *reals);
  Ints integers;
  for (const int64_t item : std::get<std::vector<int64_t>>(attr)) integers.push_back(item);
  return IntsAttr(name, integers);
}

// The main input is fed, and the others are weights, which is what passes look for.
std::string ProgramOf(const fluid_compat::Case& recorded) {
  ProgramWriter writer;
  Slots inputs;
  for (const auto& [slot, tensors] : recorded.inputs) {
    for (const phi::Tensor& tensor : tensors) {
      const std::string& name =
          inputs[slot].emplace_back(slot + std::to_string(inputs[slot].size()));
      const bool is_fed = slot == "X" || slot == "Input" || slot == "Ids";
      is_fed ? writer.Feed(name, tensor.dtype(), tensor.shape()) : writer.Weight(name, tensor);
    }
  }
  Slots outputs;
  std::vector<std::string> fetched;
  for (const auto& [slot, tensors] : recorded.outputs) {
    for (size_t i = 0; i < tensors.size(); ++i) {
      outputs[slot].push_back(slot + std::to_string(i));
      if (slot != "XShape") fetched.push_back(outputs[slot].back());
    }
  }
  std::vector<std::string> attrs;
  for (const auto& [name, attr] : recorded.attrs) attrs.push_back(Written(name, attr));
  writer.Op(recorded.op, inputs, outputs, attrs);
  for (const std::string& name : fetched) writer.Fetch(name);
  return writer.Program();
}

void WriteSeeds(const fs::path& folder) {
  auto next = [&, count = 0](const char* target) mutable {
    fs::create_directories(folder / target);
    return folder / target / ("seed" + std::to_string(count++));
  };
  const fs::path example = kSourceDir / "examples" / "embedding_lookup";
  WriteFile(next("program"), {Contents(example / "model.pdmodel")});
  std::map<std::string, int> programs;
  fluid_compat::ForEachCase(kSourceDir / "tests/compat/cases", [&](const auto& recorded) {
    if (recorded.error || programs[recorded.op] >= kProgramsForEachOp) return;
    try {
      WriteFile(next("program"), {ProgramOf(recorded)});
      ++programs[recorded.op];
    } catch (const std::exception&) {  // The writer lacks some dtypes, and long lists.
    }
  });
  WriteFile(next("weights"), {Contents(example / "model.pdiparams")});
  for (const DType dtype : kAllDTypes.members()) {
    phi::SaveNpy(next("npy"), phi::SampleTensor({2, 3}, dtype, 0, 0));
  }
  for (const fs::path& spec :
       ListFiles(kSourceDir / "ops_yaml", false, [](auto&) { return true; })) {
    WriteFile(next("spec"), {Contents(spec)});
  }
  for (size_t op = 0; op < phi::Registry::Global().Ops().size(); ++op) {
    WriteFile(next("call"), {std::string(1, static_cast<char>(op))});
  }
}

}  // namespace
}  // namespace opferry::test

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  opferry::test::WriteSeeds(argv[1]);
}
