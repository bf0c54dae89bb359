#include "formats/base/text.h"

#include <fmt/format.h>

namespace ww {
namespace {

std::string withLettersMoved(std::string_view text, char from, char to) {
    std::string moved(text);
    for (char& letter : moved) {
        if (letter >= from && letter < from + 26)
            letter = static_cast<char>(letter - from + to);
    }
    return moved;
}

}  // namespace

std::string upperCased(std::string_view text) {
    return withLettersMoved(text, 'a', 'A');
}

std::string lowerCased(std::string_view text) {
    return withLettersMoved(text, 'A', 'a');
}

std::string capitalized(std::string_view words) {
    return words.empty() ? std::string() : upperCased(words.substr(0, 1)).append(words.substr(1));
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace ww
