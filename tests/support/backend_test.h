#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "tests/support/tensors.h"

namespace opferry::test {

struct BackendChoice {
  std::string backend;
  /// One of Highway's targets, or 0 for the best.
  int64_t simd_target = 0;
};

inline void PrintTo(const BackendChoice& choice, std::ostream* out) { *out << choice.backend; }

/// Each backend with a kernel for `op`. With `each_simd_target`, "cpu" comes once for each
/// instruction set that the machine has.
std::vector<BackendChoice> BackendsOf(std::string_view op, bool each_simd_target = false);
std::string ChoiceName(const testing::TestParamInfo<BackendChoice>& info);

/// A test that runs on one backend, and is skipped where that backend's device is absent.
class BackendTest : public testing::TestWithParam<BackendChoice> {
 protected:
  void SetUp() override;
  void TearDown() override;

  /// The context names the backend, so nothing falls back.
  const phi::Context& ctx() const { return ctx_; }
  Random& random() { return random_; }
  Tensor Put(const Tensor& tensor) const { return tensor.To(*ctx_.device); }
  Tensor PutScattered(const Tensor& tensor) { return random_.Scatter(tensor, *ctx_.device); }
  /// Tests that need gigabytes run only when OPFERRY_LARGE_TESTS is set, and on real devices.
  bool LargeTestsAreOn() const;

 private:
  phi::Context ctx_;
  Random random_{20240607};
};

}  // namespace opferry::test
