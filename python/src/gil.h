#pragma once

#include <Python.h>
#include <cxxabi.h>
#include <unistd.h>

namespace opferry::python {

/// Lets other Python threads run while it lives.
class WithoutGil {
 public:
  WithoutGil() = default;
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil() {
    // Once the interpreter is exiting, it ends a daemon thread that asks for the GIL by unwinding
    // it, which would abort the process here. The thread waits for the exit instead.
    try {
      PyEval_RestoreThread(state_);
    } catch (const abi::__forced_unwind&) {
      for (;;) pause();
    }
  }

 private:
  PyThreadState* state_ = PyEval_SaveThread();
};

}  // namespace opferry::python
