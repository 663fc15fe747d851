#include "infermeta/rules/require.h"

#include "infermeta/format.h"

namespace opferry::infermeta {

void FailRequirement(const char* rule, std::initializer_list<NamedValue> values) {
  std::vector<std::string> facts;
  for (const auto& [name, value] : values) facts.push_back(fmt::format("{} is {}", name, value));
  Fail(ErrorKind::kValue, "requires {}{}{}", rule, facts.empty() ? "" : ", but ", Join(facts));
}

}  // namespace opferry::infermeta
