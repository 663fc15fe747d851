#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <string_view>

namespace opferry {

enum class ErrorKind : uint8_t {
  kValue,
  kIndex,
  kType,
  kNoKernel,  // The op lacks the dtype, on the device or backend that was asked for.
  kMemory,
  kFile,
  kDevice,
  kUnsupported,
  kUndecided,  // Inference needs a value that is known only at run time.
};

/// The only exception that opferry throws.
class Error : public std::exception {
 public:
  Error(ErrorKind kind, std::string message);

  ErrorKind kind() const { return kind_; }
  const char* what() const noexcept override;

  /// Opens the message with the op's name, unless it names one already: a deferred GPU failure
  /// can surface while another op runs.
  void NameOp(std::string_view op);
  /// Opens the message with "context: ".
  void AddContext(std::string_view context);
  /// Ends the message with "(file:line)".
  void AddLocation(std::string_view file, int line);

 private:
  ErrorKind kind_;
  bool names_op_ = false;
  std::string message_;
};

/// Runs `body`, and opens the message of any Error from it with "context: ".
template <class Text, class Body>
auto InContext(const Text& context, const Body& body) {
  try {
    return body();
  } catch (Error& error) {
    error.AddContext(context);
    throw;
  }
}

}  // namespace opferry
