#include "phi/plan/graph.h"

#include <algorithm>

#include "infermeta/format.h"
#include "phi/core/registry.h"

namespace opferry::phi::plan {
namespace {

size_t Index(Value value) { return static_cast<size_t>(value); }

}  // namespace

Value Graph::AddInput() { return inputs_.emplace_back(NewValue()); }

Value Graph::AddConstant(const Tensor& tensor) {
  const Value value = DeclareConstant();
  SetConstant(value, tensor);
  return value;
}

void Graph::SetConstant(Value declared, const Tensor& tensor) {
  if (!tensor.defined()) Fail(ErrorKind::kValue, "a constant must be a defined tensor");
  const Tensor on_host = tensor.To(Host());
  // Folded constants are recognised by the owners of their inputs.
  constants_[declared] = on_host.owner() ? on_host : on_host.Clone();
}

Values Graph::Add(std::string_view name, std::vector<Values> inputs,
                  std::initializer_list<NamedAttribute> attrs, size_t list_length) {
  const Operator& op = Registry::Global().Op(name);
  const OpDef& def = op.def();
  if (inputs.size() > def.inputs.size()) {
    Fail(ErrorKind::kType, "{} takes {} inputs, but got {}", name, def.inputs.size(),
         inputs.size());
  }
  inputs.resize(def.inputs.size());
  std::vector<Attribute> values(def.attrs.size());
  for (const auto& [attr, value] : attrs) values[op.AttrIndex(attr)] = value;
  std::vector<size_t> lengths;
  for (const OutputDef& output : def.outputs) {
    lengths.push_back(output.arity == Arity::kList ? list_length : 1);
  }

  auto body = [&op, values = std::move(values)](Caller& caller, std::span<const TensorList> lists,
                                                Take take) {
    const std::span<const OutputDef> outputs = op.def().outputs;
    const InlineArray<Tensor, kMaxSlots> results(outputs.size());
    std::vector<Tensor> list;
    caller.Call(op, lists.data(), values.data(), {results.data(), &list});
    for (size_t i = 0; i < outputs.size(); ++i) {
      take(i, outputs[i].arity == Arity::kList ? list : std::span(&results[i], 1));
    }
  };
  Node node{.name = fmt::format("{}_{}", name, nodes_.size()),
            .type = std::string(name),
            .label = fmt::format("node {}", nodes_.size()),
            .inputs = std::move(inputs),
            .body = std::move(body)};
  Values spliced;
  for (const Values& output : AddNode(std::move(node), lengths)) {
    spliced.insert(spliced.end(), output.begin(), output.end());
  }
  return spliced;
}

const std::vector<Values>& Graph::AddNode(Node node, std::span<const size_t> output_lengths) {
  for (const Values& input : node.inputs) {
    for (const Value value : input) Check(value);
  }
  node.outputs.clear();
  for (const size_t length : output_lengths) {
    std::generate_n(std::back_inserter(node.outputs.emplace_back()), length,
                    [&] { return NewValue(); });
  }
  return nodes_.emplace_back(std::move(node)).outputs;
}

void Graph::AddOutput(Value value, std::string name) {
  Check(value);
  output_names_.push_back(name.empty() ? std::to_string(outputs_.size()) : std::move(name));
  outputs_.push_back(value);
}

void Graph::Check(Value value) const {
  if (Index(value) >= value_count_) {
    Fail(ErrorKind::kValue, "value {} is not of this graph", Index(value));
  }
}

void Graph::Prune() {
  std::vector<bool> needed(value_count_);
  const auto is_needed = [&](Value value) -> bool { return needed[Index(value)]; };
  for (const Value value : outputs_) needed[Index(value)] = true;
  std::vector<Node> kept;
  for (auto node = nodes_.end(); node != nodes_.begin();) {
    --node;
    for (Values& output : node->outputs) {
      if (std::ranges::none_of(output, is_needed)) output.clear();
    }
    if (std::ranges::all_of(node->outputs, &Values::empty)) continue;
    for (const Values& input : node->inputs) {
      for (const Value value : input) needed[Index(value)] = true;
    }
    kept.push_back(std::move(*node));
  }
  nodes_.assign(std::move_iterator(kept.rbegin()), std::move_iterator(kept.rend()));
  std::erase_if(constants_, [&](const auto& entry) { return !is_needed(entry.first); });
}

const Tensor* Graph::constant(Value value) const {
  const auto found = constants_.find(value);
  return found == constants_.end() ? nullptr : &found->second;
}

std::vector<size_t> Graph::LastUses() const {
  std::vector<size_t> last(value_count_);
  for (size_t i = 0; i < nodes_.size(); ++i) {
    for (const Values& input : nodes_[i].inputs) {
      for (const Value value : input) last[Index(value)] = i + 1;
    }
  }
  for (const Value value : outputs_) last[Index(value)] = nodes_.size() + 1;
  return last;
}

const Node& NodeAt(const Graph& graph, size_t position) {
  static const Node kDelivery{.name = "result", .type = "result", .label = "a result"};
  return position == kNoNode ? kDelivery : graph.nodes()[position];
}

void RunNode(const Node& node, Caller& caller, FunctionRef<Tensor(Value)> read,
             FunctionRef<void(Value, Tensor&)> write) {
  const InlineArray<std::vector<Tensor>, kMaxSlots> tensors(node.inputs.size());
  const InlineArray<TensorList, kMaxSlots> lists(node.inputs.size());
  for (size_t i = 0; i < lists.size(); ++i) {
    tensors[i].reserve(node.inputs[i].size());
    for (const Value value : node.inputs[i]) tensors[i].push_back(read(value));
    lists[i] = tensors[i];
  }
  std::vector<std::pair<Value, Tensor>> results;
  InContext(node.label, [&] {
    node.body(caller, lists, [&](size_t output, std::span<Tensor> given) {
      const Values& targets = node.outputs.at(output);
      if (!targets.empty() && targets.size() != given.size()) {
        Fail(ErrorKind::kValue, "{} values are declared for an output of {} tensors",
             targets.size(), given.size());
      }
      for (size_t i = 0; i < targets.size(); ++i) {
        results.emplace_back(targets[i], std::move(given[i]));
      }
    });
  });
  for (auto& [value, tensor] : results) write(value, tensor);
}

}  // namespace opferry::phi::plan
