#include "codegen/family.h"

#include <algorithm>

#include "infermeta/suggest.h"
#include "support/files.h"

namespace opferry::codegen {
namespace {

namespace fs = std::filesystem;

const std::vector<std::string> kOwnKeys = {"op", "doc", "family", "backward"};

bool IsYaml(const fs::path& path) { return path.extension() == ".yaml"; }

fs::path FindFamily(const YamlNode& name, const fs::path& builtin) {
  std::vector<std::string> names;
  for (const fs::path& folder : {fs::path(name.path()).parent_path() / "families", builtin}) {
    if (!fs::is_directory(folder)) continue;
    for (const fs::path& file : ListFiles(folder, false, IsYaml)) {
      if (file.stem() == name.Text()) return file;
      if (std::ranges::count(names, file.stem().string()) == 0) names.push_back(file.stem());
    }
  }
  name.Reject("unknown family '{}'{}", name.Text(), Suggest(name.Text(), names));
}

}  // namespace

void CheckSpecKeys(const YamlNode& spec) {
  std::vector<std::string> keys = kOwnKeys;
  keys.insert(keys.end(), {"include", "inputs", "attrs", "order", "infer", "outputs", "kernels",
                           "elementwise", "exact", "examples", "legacy"});
  spec.AllowKeys(keys);
}

std::optional<YamlNode> LoadFamily(const YamlNode& spec, const fs::path& builtin) {
  const std::optional<YamlNode> name = spec.Find("family");
  if (!name) return std::nullopt;
  const fs::path file = FindFamily(*name, builtin);
  YamlNode family = YamlNode::Load(InputFile(file).ReadRest(kLargestSpecBytes), file);
  CheckSpecKeys(family);
  for (const std::string& key : kOwnKeys) {
    if (const auto node = family.Find(key)) node->Reject("a family cannot have '{}'", key);
  }
  if (const auto legacy = family.Find("legacy");
      legacy && (!legacy->is_map() || legacy->Find("op"))) {
    legacy->Reject("a family's legacy block is one case without 'op', and not a list");
  }
  return family;
}

}  // namespace opferry::codegen
