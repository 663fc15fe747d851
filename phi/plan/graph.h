// The neutral graph: what a program computes, before any shape is known.
#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "phi/core/function_ref.h"
#include "phi/plan/caller.h"

namespace opferry::phi::plan {

/// One tensor of a graph. It is written once.
enum class Value : size_t {};

/// The values in one input or output of a node.
struct Values : std::vector<Value> {
  using vector::vector;
  Values(Value only) : vector{only} {}
};

/// Receives the tensors of a node's output, by the output's position. It may move from them.
using Take = FunctionRef<void(size_t, std::span<Tensor>)>;

struct Node {
  std::string name;
  /// What profiles add times up by, such as a legacy op type.
  std::string type;
  /// Opens the message of any error.
  std::string label;
  std::vector<Values> inputs;
  /// One that is empty is not wanted.
  std::vector<Values> outputs;
  /// Makes the node's op calls, given one list for each input. It may look at shapes and take
  /// views. It may read values only through Tensor::To, and then a plan splits at this node
  /// unless they are constant.
  std::function<void(Caller&, std::span<const TensorList>, Take)> body;
};

/// Nodes come in an order in which they can run.
class Graph {
 public:
  Value AddInput();
  /// The graph shares the tensor's memory, which must not change from now on.
  Value AddConstant(const Tensor& tensor);
  /// AddConstant in two steps, for a tensor that is read later.
  Value DeclareConstant() { return NewValue(); }
  void SetConstant(Value declared, const Tensor& tensor);
  /// Calls an op of the global registry. Gives its outputs in the spec's order, with the
  /// `list_length` tensors of a list spliced in.
  Values Add(std::string_view name, std::vector<Values> inputs,
             std::initializer_list<NamedAttribute> attrs = {}, size_t list_length = 0);
  /// For work that is more than one call. Gives `output_lengths[i]` new values for output i.
  const std::vector<Values>& AddNode(Node node, std::span<const size_t> output_lengths);
  /// `name` is for messages.
  void AddOutput(Value value, std::string name = "");

  /// Drops the nodes and constants on which no output depends.
  void Prune();

  const std::vector<Node>& nodes() const { return nodes_; }
  const Values& inputs() const { return inputs_; }
  const Values& outputs() const { return outputs_; }
  const std::string& output_name(size_t i) const { return output_names_[i]; }
  /// Null unless the value is a constant.
  const Tensor* constant(Value value) const;
  /// The position of the last node that reads each value, plus one. An output's is past all others,
  /// and that of an unread value is 0.
  std::vector<size_t> LastUses() const;

 private:
  Value NewValue() { return Value{value_count_++}; }
  void Check(Value value) const;

  size_t value_count_ = 0;
  std::vector<Node> nodes_;
  Values inputs_;
  Values outputs_;
  std::vector<std::string> output_names_;
  std::unordered_map<Value, Tensor> constants_;
};

/// Stands for the node of a copy that only delivers a result.
inline constexpr size_t kNoNode = SIZE_MAX;
const Node& NodeAt(const Graph& graph, size_t position);

/// Runs a node's body. `read` gives the tensor of each input value, and `write` gets that of each
/// output value once all are there.
void RunNode(const Node& node, Caller& caller, FunctionRef<Tensor(Value)> read,
             FunctionRef<void(Value, Tensor&)> write);

}  // namespace opferry::phi::plan
