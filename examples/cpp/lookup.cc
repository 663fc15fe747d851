// Looks up each distinct id once, through the typed API and through the registry.
#include <array>
#include <iostream>

#include "infermeta/error.h"
#include "phi/core/registry.h"
#include "phi/io/values.h"
#include "phi/ops.h"

namespace phi = opferry::phi;
using opferry::DType;

int main() {
  const std::array<int64_t, 4> id_values = {3, 1, 3, 3};
  const auto ids = phi::Tensor::FromBlob(id_values.data(), {4}, {1}, DType::kInt64);
  try {
    const phi::Tensor table = phi::reshape(phi::arange(0, 8, 1, DType::kFloat32), {4, 2});
    const phi::Tensor rows = phi::gather(table, phi::unique(ids).out);
    std::cout << ToString(rows) << " = " << phi::FirstValues(rows, 8) << '\n';

    const phi::Operator& gather = phi::Registry::Global().Op("gather");
    gather.Call({}, {table, ids}, {{"axis", 1}});
  } catch (const opferry::Error& error) {
    std::cout << error.what() << '\n';
  }
}
