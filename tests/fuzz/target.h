// What the fuzz targets share. Each defines Fuzz, in which an Error is the right answer to bad
// input.
#pragma once

#include <filesystem>
#include <string_view>

namespace opferry::fuzz {

void Fuzz(std::string_view bytes);

/// Writes a file into a folder that lasts as long as the process.
std::filesystem::path Write(const char* name, std::string_view bytes);

/// Stops the fuzzer with a finding unless `holds`.
void Check(bool holds);

}  // namespace opferry::fuzz
