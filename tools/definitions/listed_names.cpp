#include "tools/definitions/listed_names.h"

#include "formats/base/text.h"
#include "formats/base/text_file.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::string_view kFacingLetters = "ENWS";

bool isSkillDigit(std::string_view word) {
    return word.size() == 1 && word[0] >= '1' && word[0] <= '4';
}

bool isEnemyTag(std::string_view word) {
    const std::string tag = upperCased(word);
    return tag.size() == 5 && isSkillDigit(tag.substr(0, 1)) &&
           (tag.substr(1, 3) == "/S/" || tag.substr(1, 3) == "/M/") &&
           kFacingLetters.find(tag[4]) != std::string_view::npos;
}

}  // namespace

bool hasWord(std::string_view name, std::string_view word) {
    std::string letters = " " + lowerCased(name) + " ";
    std::ranges::replace_if(letters, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
    return letters.find(fmt::format(" {} ", word)) != std::string::npos;
}

std::optional<Passage> passageInName(std::string_view name) {
    if (upperCased(name).find("E/W") != std::string::npos)
        return Passage::EastWest;
    return upperCased(name).find("N/S") != std::string::npos ? std::optional(Passage::NorthSouth) : std::nullopt;
}

std::string withoutPassage(std::string name) {
    const std::size_t at = std::min(upperCased(name).find("E/W"), upperCased(name).find("N/S"));
    if (at == std::string::npos || at == 0)
        return name;
    const std::size_t start = name.find_last_not_of(" -,", at - 1) + 1;
    name.erase(start, at + 3 - start);
    if (name.ends_with("()"))
        name.resize(name.size() - 2);
    return std::string(withoutBlanks(name));
}

std::string withoutCompassPoint(const std::string& name) {
    constexpr std::array<std::string_view, 8> kPoints{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    const std::size_t space = name.rfind(' ');
    const bool hasPoint =
        space != std::string::npos && std::ranges::count(kPoints, upperCased(name.substr(space + 1))) > 0;
    return hasPoint ? name.substr(0, space) : name;
}

std::string enemyTypeInName(std::string_view name) {
    while (!name.empty()) {
        if (const std::string tag = upperCased(takeWord(name)); isEnemyTag(tag))
            return fmt::format("{}{}{}", tag[0], tag[2] == 'M' ? "M" : "", 2 * kFacingLetters.find(tag[4]));
    }
    return {};
}

std::string bareEnemyName(std::string_view name) {
    const auto isStance = [](std::string_view word) {
        return lowerCased(word) == "(standing)" || lowerCased(word) == "(moving)";
    };
    std::string bare;
    while (!name.empty()) {
        const std::string_view word = takeWord(name);
        std::string_view rest = name;
        if (!isEnemyTag(word) && !isStance(word) && !(isSkillDigit(word) && isStance(takeWord(rest))))
            bare += fmt::format("{}{}", bare.empty() ? "" : " ", word);
    }
    return bare;
}

}  // namespace ww
