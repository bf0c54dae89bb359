#include "tools/cli/output.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstdio>

namespace ww::cli {

void printJson(const Json& json) {
    const std::string line = json.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
    std::fwrite(line.data(), 1, line.size(), stdout);
}

void printMessage(std::string_view message) {
    fmt::print(stderr, "{}\n", message);
}

std::string printable(std::string_view text) {
    std::string safe;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        const bool isWideControl = byte == 0xC2 && at + 1 < text.size() && (text[at + 1] & 0xE0) == 0x80;
        safe += byte < ' ' || byte == 0x7F || isWideControl ? '?' : text[at];
        at += isWideControl ? 1 : 0;
    }
    return safe;
}

}  // namespace ww::cli
