// An array that loads must come back the same after it is saved.
#include "phi/io/npy.h"

#include <algorithm>

#include "phi/io/values.h"
#include "tests/fuzz/target.h"

void opferry::fuzz::Fuzz(std::string_view bytes) {
  const std::filesystem::path file = Write("array.npy", bytes);
  const phi::Tensor loaded = phi::LoadNpy(file);
  phi::FirstValues(loaded, 8);
  phi::SaveNpy(file, loaded);
  const phi::Tensor again = phi::LoadNpy(file);
  Check(again.shape() == loaded.shape() && again.dtype() == loaded.dtype() &&
        std::equal(again.data<char>(), again.data<char>() + again.bytes(), loaded.data<char>()));
}
