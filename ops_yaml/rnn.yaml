op: rnn
doc: |
  Runs recurrent layers over x [steps, batch, features], and gives the last layer's hidden states
  [steps, batch, directions * hidden]. cell is "lstm" (gates: input, forget, cell, output), "gru"
  (reset, update, candidate), "tanh" or "relu". state holds the first hidden state, and for "lstm"
  the first cell state, each [layers * directions, batch, hidden]. weights holds the input and the
  hidden matrix [gates * hidden, width] of each layer and direction, and then their biases in the
  same order. Past its entry in lengths, a sequence keeps its state and gives zeros.
include: [infermeta/rules/recurrent.h]
inputs: {x: Tensor, state: "Tensor[]", weights: "Tensor[]", lengths: "Tensor?"}
attrs:
  cell: string = lstm
  layers: int = 1
  bidirectional: bool = false
infer:
  - require: one_of(cell, {"lstm", "gru", "tanh", "relu"})
  - require: "state.size() == (cell == \"lstm\" ? 2 : 1)"
  - first: common_shape(state)
  - directions: "int64_t{bidirectional ? 2 : 1}"
  - require: x.rank() == 3 && first.rank() == 3 && layers > 0
  - require: first[0] == Dim(layers) * directions && first[1] == x.shape[1] && first[2] > 0
  - require: weights.size() == Dim(layers) * directions * 4
  - require: common_dtype(state) == x.dtype && common_dtype(weights) == x.dtype
  - require: "lengths ? same_shape(lengths->shape, {x.shape[1]}) && is_index(lengths->dtype) : true"
  - features: recurrent_features(weights, x.shape[2], first[2], gate_count(cell), directions)
outputs:
  out: {shape: "splice(x.shape, 2, 1, {features})", dtype: x.dtype}
  last_state: {count: state.size(), shape: first, dtype: x.dtype}
kernels: {cpu: float32}
examples:
  - {x: "float32[4, 2, 3]", state: ["float32[1, 2, 5]", "float32[1, 2, 5]"],
     weights: ["float32[20, 3]", "float32[20, 5]", "float32[20]", "float32[20]"]}
  - {x: "float32[4, 3, 2]", state: ["float32[2, 3, 1]"], lengths: "int32[3] < 5", cell: gru,
     weights: ["float32[3, 2]", "float32[3, 1]", "float32[3, 2]", "float32[3, 1]",
               "float32[3]", "float32[3]", "float32[3]", "float32[3]"], bidirectional: true}
legacy:
  - op: rnn
    rewrite: cell_by_mode
    args: {x: in.Input, state: in.PreState, weights: in.WeightList, lengths: in.SequenceLength,
           layers: attr.num_layers, bidirectional: attr.is_bidirec}
    outputs: {out: Out, last_state: State}
    drop: [DropoutState, Reserve]
    ignore: [input_size, hidden_size, dropout_prob, seed]  # Inference has no dropout.
