#include "infermeta/suggest.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "infermeta/format.h"

namespace opferry {
namespace {

constexpr size_t kMostChoicesListed = 20;

size_t EditDistance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j < row.size(); ++j) {
      const size_t replace = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replace, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string Suggest(std::string_view name, std::span<const std::string> choices) {
  const std::string* closest = nullptr;
  size_t least = std::min<size_t>(name.size(), 3);
  for (const std::string& choice : choices) {
    const size_t distance = EditDistance(name, choice);
    if (distance < least) {
      least = distance;
      closest = &choice;
    }
  }
  if (closest != nullptr) return fmt::format("; did you mean '{}'?", *closest);
  if (choices.empty() || choices.size() > kMostChoicesListed) return "";
  return "; the choices are " + Join(choices);
}

}  // namespace opferry
