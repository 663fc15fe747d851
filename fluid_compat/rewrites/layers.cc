#include <array>
#include <utility>

#include "fluid_compat/rewrite.h"
#include "infermeta/format.h"
#include "infermeta/rules/axes.h"
#include "infermeta/rules/shapes.h"

namespace opferry::fluid_compat::rewrites {
namespace {

using infermeta::numel;
using infermeta::splice;

// Adds no step to a plan where the shape is right already.
void Reshape(MappedCall& call, phi::Tensor& tensor, const Dims& shape) {
  if (tensor.shape() != shape.extents()) {
    tensor = call.Apply("reshape", {tensor}, {{"shape", shape}});
  }
}

Dims Before(const Dims& shape, int64_t axis) {
  return splice(shape, axis, shape.rank() - axis, {});
}
Dims From(const Dims& shape, int64_t axis) { return splice(shape, 0, axis, {}); }

void ChannelAxisByLayout(MappedCall& call) {
  call.attr("axis") = call.LegacyString("data_layout", "NCHW") == "NHWC" ? -1 : 1;
}

void UnflattenScaleAndBias(MappedCall& call) {
  const Dims x = call.input("x").shape();
  const Dims item = From(x, infermeta::wrap_axis(call.attr("axis").As<int64_t>("axis"), x.rank()));
  for (const char* name : {"scale", "bias"}) {
    if (!call.inputs(name).empty()) InContext(name, [&] { Reshape(call, call.input(name), item); });
  }
}

// A vector is a row on the left and a column on the right. Transposed, it stays a matrix.
void ProductTimesAlpha(MappedCall& call) {
  phi::Tensor& x = call.input("x");
  phi::Tensor& y = call.input("y");
  const auto turns = [&](const phi::Tensor& operand, const char* flag) {
    return operand.rank() == 1 && operand.numel() != 1 && call.AttrOr(flag, false);
  };
  if (turns(x, "transpose_x")) Reshape(call, x, {1, x.numel()});
  if (turns(y, "transpose_y")) Reshape(call, y, {y.numel(), 1});
  if (const double alpha = call.LegacyFloat("alpha", 1); alpha != 1) {
    call.output("out") = call.Apply("scale", {call.output("out")}, {{"factor", alpha}});
  }
}

int64_t RowAxes(MappedCall& call, const char* name, const Dims& shape) {
  const int64_t count = call.LegacyInt(name, 1);
  if (count < 1 || count >= shape.rank()) {
    Fail(ErrorKind::kValue, "{} is {}, which does not split shape {} in two", name, count, shape);
  }
  return count;
}

// The leading axes of x stay as they are, since matmul takes them as a batch.
void FoldOperandsToMatrices(MappedCall& call) {
  const Dims x = call.input("x").shape();
  const Dims y = call.input("y").shape();
  const Dims rows = Before(x, RowAxes(call, "x_num_col_dims", x));
  const Dims depth = Before(y, RowAxes(call, "y_num_col_dims", y));
  const Dims columns = From(y, depth.rank());
  Reshape(call, call.input("x"), splice(rows, rows.rank(), 0, {numel(From(x, rows.rank()))}));
  Reshape(call, call.input("y"), {numel(depth), numel(columns)});
  Reshape(call, call.output("out"), splice(rows, rows.rank(), 0, columns));
}

void CellByMode(MappedCall& call) {
  constexpr auto kCells = std::to_array<std::pair<const char*, const char*>>(
      {{"LSTM", "lstm"}, {"GRU", "gru"}, {"RNN_TANH", "tanh"}, {"RNN_RELU", "relu"}});
  const std::string mode = call.LegacyString("mode", "LSTM");
  for (const auto& [legacy, cell] : kCells) {
    if (mode == legacy) call.attr("cell") = cell;
  }
  if (call.attr("cell").empty()) Fail(ErrorKind::kValue, "mode '{}' is unknown", mode);
}

}  // namespace

std::vector<Rewrite> layers() {
  return {
      {"channel_axis_by_layout", {"data_layout"}, ChannelAxisByLayout},
      {"unflatten_scale_and_bias", {}, UnflattenScaleAndBias},
      {"product_times_alpha", {"alpha"}, ProductTimesAlpha},
      {"fold_operands_to_matrices", {"x_num_col_dims", "y_num_col_dims"}, FoldOperandsToMatrices},
      {"cell_by_mode", {"mode"}, CellByMode}};
}

}  // namespace opferry::fluid_compat::rewrites
