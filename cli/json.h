#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace opferry::cli {

using Json = nlohmann::ordered_json;

/// Names from a model need not be UTF-8.
inline std::string Dump(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace);
}

}  // namespace opferry::cli
