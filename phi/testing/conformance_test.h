// The conformance checks as GoogleTest tests. Including this needs GoogleTest.
#pragma once

#include <gtest/gtest.h>

#include <string>

#include "phi/core/registry.h"
#include "phi/testing/conformance.h"

namespace opferry::phi {

/// Adds a test Conformance.NAME for each op in the registry. Call it after loading plug-ins and
/// before RUN_ALL_TESTS. Built-in ops are included, since a plug-in may have kernels for them.
inline void RegisterConformanceTests() {
  class Test : public testing::Test {
   public:
    explicit Test(const Operator& op) : op_(op) {}
    void TestBody() override {
      for (const std::string& failure : CheckConformance(op_).failures) ADD_FAILURE() << failure;
    }

   private:
    const Operator& op_;
  };
  for (const Operator* op : Registry::Global().Ops()) {
    testing::RegisterTest("Conformance", std::string(op->name()).c_str(), nullptr, nullptr,
                          __FILE__, __LINE__, [op] { return new Test(*op); });
  }
}

}  // namespace opferry::phi
