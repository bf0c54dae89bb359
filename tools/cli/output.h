#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

namespace ww::cli {

/// Keeps its fields in the order given. Include <nlohmann/json.hpp> to build one.
using Json = nlohmann::ordered_json;

/// Prints one line of valid JSON on standard output, whatever bytes its strings hold.
void printJson(const Json& json);

/// Prints a message on standard error.
void printMessage(std::string_view message);

/// Text from a file, such as a map's name, with the characters that could drive a terminal replaced.
[[nodiscard]] std::string printable(std::string_view text);

}  // namespace ww::cli
