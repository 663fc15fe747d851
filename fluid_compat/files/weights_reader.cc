#include "fluid_compat/files/weights_reader.h"

#include <set>

#include "fluid_compat/files/foreign_files.h"
#include "fluid_compat/files/model_files.h"
#include "fluid_compat/files/program_reader.h"
#include "infermeta/format.h"
#include "infermeta/rules/shapes.h"
#include "phi/io/npy.h"

namespace opferry::fluid_compat {
namespace {

constexpr uint32_t kLongestDescription = 1024;

bool Matches(const TensorMeta& stored, const TensorMeta& declared) {
  // Before Paddle 2.5 a scalar had shape [1].
  const bool scalars = (infermeta::numel(stored.shape) == 1).yes() &&
                       stored.rank() + declared.rank() == 1 &&
                       (infermeta::numel(declared.shape) == 1).yes();
  return stored.dtype == declared.dtype &&
         (scalars || !infermeta::same_shape(stored.shape, declared.shape).no());
}

phi::Tensor ReadRecord(InputFile& file, const VarDesc& variable) {
  if (!variable.meta) Fail(ErrorKind::kUnsupported, "it is not a dense tensor of a known dtype");
  const auto expect_zero_version = [&] {
    if (file.Read<uint32_t>() != 0) Fail(ErrorKind::kFile, "no tensor record starts here");
  };
  expect_zero_version();
  if (file.Read<uint64_t>() != 0) {
    Fail(ErrorKind::kUnsupported, "a weight with LoD is not supported");
  }
  expect_zero_version();
  const auto length = file.Read<uint32_t>();
  const std::optional<TensorMeta> stored =
      length <= kLongestDescription ? ParseTensorType(file.ReadText(length)) : std::nullopt;
  if (!stored || !stored->shape.known()) Fail(ErrorKind::kFile, "its record is damaged");
  if (!Matches(*stored, *variable.meta)) {
    Fail(ErrorKind::kFile,
         "the program declares {}, but the file has {}; are these another model's weights?",
         *variable.meta, *stored);
  }
  return phi::ReadTensorData(file, stored->shape.extents(), stored->dtype);
}

void ReadFile(const std::filesystem::path& path, const ProgramDesc& program,
              const std::vector<std::string>& names, ByName<phi::Tensor>& weights) {
  if (const auto what = RecogniseForeignFile(path)) {
    Fail(ErrorKind::kFile, "{} is {}", path.string(), *what);
  }
  InputFile file(path);
  for (const std::string& name : names) {
    weights[name] = InContext(fmt::format("{}: weight '{}'", file.name(), name),
                              [&] { return ReadRecord(file, program.vars.at(name)); });
  }
  if (file.remaining() > 0) {
    Fail(ErrorKind::kFile,
         "{} has {} bytes after the last weight; are these another model's weights?", file.name(),
         file.remaining());
  }
}

}  // namespace

std::vector<std::string> WeightsUsedBy(const ProgramDesc& program) {
  std::set<std::string> used;
  for (const OpDesc& op : program.ops) {
    for (const auto& [slot, names] : op.inputs) {
      for (const std::string& name : names) {
        const auto found = program.vars.find(name);
        if (found != program.vars.end() && found->second.saved) used.insert(name);
      }
    }
  }
  return {used.begin(), used.end()};
}

std::vector<phi::Tensor> ReadWeights(const std::filesystem::path& program_file,
                                     const ProgramDesc& program,
                                     const std::vector<std::string>& needed) {
  if (needed.empty()) return {};
  ByName<phi::Tensor> weights;
  if (const auto combined = FindCombinedWeights(program_file, needed)) {
    std::vector<std::string> saved;
    for (const auto& [name, variable] : program.vars) {
      if (variable.saved) saved.push_back(name);
    }
    ReadFile(*combined, program, saved, weights);
  } else {
    for (const std::string& name : needed) {
      ReadFile(FileBeside(program_file, name), program, {name}, weights);
    }
  }
  std::vector<phi::Tensor> ordered;
  ordered.reserve(needed.size());
  for (const std::string& name : needed) ordered.push_back(weights.at(name));
  return ordered;
}

}  // namespace opferry::fluid_compat
