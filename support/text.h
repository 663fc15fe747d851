// Spelling other people's text in generated code.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace opferry {

/// A string literal that means `text` in C++ and in Python.
std::string Quote(std::string_view text);

/// `text` as /// lines that nothing in it can escape from.
std::string DocComment(std::string_view text);

/// "take_along_axis" gives "TakeAlongAxis".
std::string PascalCase(std::string_view name);

/// Whether the name is taken in C++, in Python or in the generated code.
bool IsReservedName(std::string_view name);

std::string Trim(std::string_view text);

/// The trimmed pieces between separators that stand outside quotes.
std::vector<std::string> Split(std::string_view text, char separator);

/// `text` with the contents of its quotes replaced by spaces.
std::string WithoutQuotedText(std::string_view text);

/// The identifiers in an expression, once each, apart from members and quoted text.
std::vector<std::string> Identifiers(std::string_view expression);

}  // namespace opferry
