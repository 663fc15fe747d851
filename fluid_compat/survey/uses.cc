#include "fluid_compat/survey/uses.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "fluid_compat/accounting.h"
#include "infermeta/format.h"
#include "infermeta/suggest.h"
#include "phi/core/registry.h"
#include "support/text.h"

namespace opferry::fluid_compat {
namespace {

// "ScaleTensor" gives "scale_tensor", and "Out@GRAD" gives "out_grad".
std::string SnakeCase(std::string_view text) {
  std::string name;
  bool word_ended = false;
  for (size_t i = 0; i < text.size(); ++i) {
    const auto c = static_cast<unsigned char>(text[i]);
    if (c > 127 || std::isalnum(c) == 0) {
      word_ended = true;
      continue;
    }
    word_ended |= std::isupper(c) != 0 && i > 0 && text[i - 1] >= 'a' && text[i - 1] <= 'z';
    if (word_ended && !name.empty()) name += '_';
    name += static_cast<char>(std::tolower(c));
    word_ended = false;
  }
  return name.empty() || name[0] <= '9' ? "v" + name : name;
}

std::string FreeName(std::string_view legacy, const char* suffix, std::set<std::string>& taken) {
  std::string name = SnakeCase(legacy);
  while (IsReservedName(name) || !taken.insert(name).second) name += suffix;
  return name;
}

std::string SpecType(const std::string& attr, const std::vector<LegacyAttr>& values) {
  constexpr std::array kByAlternative = {"bool", "int", "float", "string", "int[]", "float[]", ""};
  // Where exporters disagree, the later alternative holds the earlier.
  size_t widest = 0;
  for (const LegacyAttr& value : values) widest = std::max(widest, value.index());
  if (values.empty()) return "scalar";
  const auto* code = std::get_if<int64_t>(&values.front());
  return code != nullptr && attr.ends_with("dtype") && DTypeFromLegacy(*code)
             ? "dtype"
             : kByAlternative.at(widest);
}

class Collector {
 public:
  explicit Collector(const ProgramDesc& program) : program_(program) {}

  void NoteReads(const OpDesc& op, bool is_own_type) {
    for (const auto& [slot, variables] : op.inputs) {
      for (const std::string& variable : variables) {
        // An op that updates a weight in place does not make that output a result.
        const auto found = program_.vars.find(variable);
        if (!is_own_type || found == program_.vars.end() || !found->second.saved) {
          read_.insert(variable);
        }
      }
    }
  }

  void Add(const OpDesc& op) {
    ++uses_.count;
    for (const auto& [slot, variables] : op.inputs) {
      if (slot.starts_with(kTensorAttrPrefix)) {
        ++attrs_[slot.substr(kTensorAttrPrefix.size())].count;
      } else {
        AddSlot(variables, inputs_[slot]);
      }
    }
    for (const auto& [slot, variables] : op.outputs) AddSlot(variables, outputs_[slot]);
    for (const auto& [name, value] : op.attrs) {
      if (IsBookkeeping(name, value)) continue;
      ++attrs_[name].count;
      attrs_[name].values.push_back(value);
    }
  }

  OpUses Finish(const std::string& type) {
    std::set<std::string> op_names;
    for (const phi::Operator* op : phi::Registry::Global().Ops()) op_names.emplace(op->name());
    uses_.type = type;
    uses_.name = FreeName(type, "_op", op_names);
    std::set<std::string> taken;
    const auto name_slots = [&](ByName<SlotUses>& slots, const char* suffix,
                                std::vector<SlotUses>& named) {
      for (auto& [slot, uses] : slots) {
        uses.slot = slot;
        uses.name = FreeName(slot, suffix, taken);
        named.push_back(uses);
      }
    };
    name_slots(inputs_, "_in", uses_.inputs);
    // The file lists slots by name, but the first input selects the kernel.
    std::stable_partition(uses_.inputs.begin(), uses_.inputs.end(), [](const SlotUses& input) {
      return input.slot == "X" || input.slot == "Input";
    });
    name_slots(outputs_, "_out", uses_.outputs);
    for (auto& [attr, uses] : attrs_) {
      uses_.attrs.push_back({attr, FreeName(attr, "_value", taken), uses.count,
                             SpecType(attr, uses.values), uses.values});
    }
    return uses_;
  }

 private:
  void AddSlot(const std::vector<std::string>& variables, SlotUses& uses) const {
    ++uses.count;
    uses.is_list |= variables.size() > 1;
    for (const std::string& variable : variables) {
      uses.is_read |= read_.contains(variable);
      const auto found = program_.vars.find(variable);
      if (found != program_.vars.end() && found->second.meta) {
        uses.metas.push_back(*found->second.meta);
      }
    }
  }

  const ProgramDesc& program_;
  std::set<std::string> read_;
  OpUses uses_;
  ByName<SlotUses> inputs_;
  ByName<SlotUses> outputs_;
  ByName<AttrUses> attrs_;
};

}  // namespace

OpUses CollectUses(const ProgramDesc& program, const std::string& type) {
  Collector collector(program);
  std::set<std::string> types;
  std::vector<const OpDesc*> matching;
  for (const auto* ops : {&program.ops, &program.nested_ops}) {
    for (const OpDesc& op : *ops) {
      types.insert(op.type);
      collector.NoteReads(op, op.type == type);
      if (op.type == type) matching.push_back(&op);
    }
  }
  if (matching.empty()) {
    Fail(ErrorKind::kValue, "the model has no op '{}'{}", type,
         Suggest(type, std::vector(types.begin(), types.end())));
  }
  for (const OpDesc* op : matching) collector.Add(*op);
  return collector.Finish(type);
}

}  // namespace opferry::fluid_compat
