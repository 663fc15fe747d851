#include "infermeta/error.h"

#include <utility>

#include "infermeta/format.h"

namespace opferry {

Error::Error(ErrorKind kind, std::string message) : kind_(kind), message_(std::move(message)) {}

const char* Error::what() const noexcept { return message_.c_str(); }

void Error::NameOp(std::string_view op) {
  if (!std::exchange(names_op_, true)) AddContext(op);
}

void Error::AddContext(std::string_view context) {
  message_ = fmt::format("{}: {}", context, message_);
}

void Error::AddLocation(std::string_view file, int line) {
  message_ += fmt::format(" ({}:{})", file, line);
}

}  // namespace opferry
