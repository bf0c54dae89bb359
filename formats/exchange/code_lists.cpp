#include "formats/exchange/code_lists.h"

#include "formats/base/text.h"
#include "formats/base/text_file.h"

#include <fmt/format.h>

namespace ww {
namespace {

std::size_t firstCharacterBytes(std::string_view text) {
    std::size_t size = std::min<std::size_t>(1, text.size());
    while (size < text.size() && (text[size] & 0xC0) == 0x80)
        ++size;
    return size;
}

/// With one space between words, and cut to a length that a palette can show.
std::string tidyName(std::string_view text) {
    constexpr std::size_t kLongestName = 100;
    std::size_t length = 0;
    const std::string_view trimmed = withoutBlanks(text);
    while (length < std::min(trimmed.size(), kLongestName))
        length += firstCharacterBytes(trimmed.substr(length));
    const std::string plain = withoutControls(trimmed.substr(0, length));
    std::string name;
    for (std::string_view rest = withoutBlanks(plain); !rest.empty();)
        name += fmt::format("{}{}", name.empty() ? "" : " ", takeWord(rest));
    return name;
}

/// Removes what comes before the first separator, and the separator.
std::string_view takeWmcField(std::string_view& text, char separator) {
    const std::string_view field = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), field.size() + 1));
    return withoutBlanks(field);
}

/// "type,picture,symbol,name", where the name may hold commas too.
Result<ListedCode> parseWmcCode(std::string_view value, const TextLines& lines) {
    if (std::ranges::count(value, ',') < 3)
        return lines.errorAt(value, "expected a type, a picture, a symbol and a name, with commas between");
    ListedCode listed{.type = upperCased(takeWmcField(value, ','))};
    const std::string_view picture = takeWmcField(value, ',');
    const auto number = picture.empty() ? -1 : numberIn<int>(picture);
    if (!number || *number > 0xFFFF)
        return lines.errorAt(picture, fmt::format("{} is not the number of a picture", quotedExcerpt(picture)));
    listed.picture = std::max(*number, -1);

    // The symbol has a character for each of 7x7 pixels, and a comma is one of the colours.
    constexpr std::size_t kSymbolPixels = 49;
    std::string_view afterSymbol = withoutBlanks(value);
    for (std::size_t pixel = 0; pixel < kSymbolPixels; ++pixel)
        afterSymbol.remove_prefix(firstCharacterBytes(afterSymbol));
    if (withoutBlanks(afterSymbol).starts_with(','))
        value = afterSymbol;
    takeWmcField(value, ',');
    listed.name = tidyName(value);
    return listed;
}

/// Mods use the third plane for many things, so a line that cannot be read is no fault.
void takeFlatName(std::string_view line, const TextLines& lines, CodeLists& lists) {
    const auto code = numberIn<Code>(takeWmcField(line, '='));
    if (const auto listed = parseWmcCode(line, lines); code && listed && !listed->name.empty())
        lists.flatNames[*code] = listed->name;
}

}  // namespace

Result<CodeLists> parseWmc(const NamedBlob& file) {
    WW_TRY(const std::string text, decodeTextFile(file, kMaxCodeListBytes, kWindowsText));
    TextLines lines(file.name, text);
    CodeLists lists;
    std::string section;
    while (auto line = lines.next()) {
        if (line->starts_with('[')) {
            section = lowerCased(tidyName(line->substr(1, line->find(']') - 1)));
            continue;
        }
        if (section == "plane 3")
            takeFlatName(*line, lines, lists);
        auto* codes = section == "walls" ? &lists.tiles : section == "objects" ? &lists.objects : nullptr;
        auto* names = section == "adlib chunk names"   ? &lists.soundNames
                      : section == "music chunk names" ? &lists.musicNames
                                                       : nullptr;
        if ((!codes && !names) || line->starts_with(';') || line->starts_with('#') || line->starts_with("//"))
            continue;
        const std::string_view key = takeWmcField(*line, '=');
        const auto code = numberIn<Code>(key);
        if (!code)
            return lines.errorAt(
                key, fmt::format("expected a number from 0 to 65535 and \"=\", not {}", quotedExcerpt(key)));
        // Windows drops quotes around the value of an INI file.
        if (const std::string_view value = withoutBlanks(*line);
            value.size() > 1 && value.front() == '"' && value.back() == '"')
            line = value.substr(1, value.size() - 2);
        if (codes) {
            WW_TRY((*codes)[*code], parseWmcCode(*line, lines));
        } else {
            (*names)[*code] = tidyName(*line);
        }
    }
    if (lists.tiles.empty() && lists.objects.empty())
        return fail(file.name, "is not a WDC definitions file: it has no codes under [Walls] or [Objects]");
    return lists;
}

std::optional<Plane> planeOfMapEditFile(std::string_view fileName) {
    const std::string name = upperCased(fileName.substr(fileName.find_last_of("/\\") + 1));
    if (name.find("OBJDATA") != std::string::npos)
        return Plane::Objects;
    return name.find("MAPDATA") != std::string::npos ? std::optional(Plane::Walls) : std::nullopt;
}

Result<CodeLists> parseMapEditCodes(const NamedBlob& file, Plane plane) {
    WW_TRY(std::string text, decodeTextFile(file, kMaxCodeListBytes, kDosText));
    std::ranges::replace(text, '\x1C', kDosEndOfFile);  // IBM's table has Ctrl-Z there.
    TextLines lines(file.name, text);
    CodeLists lists;
    auto& codes = plane == Plane::Walls ? lists.tiles : lists.objects;
    while (auto line = lines.next()) {
        const std::string_view word = takeWord(*line);
        const auto code = numberIn<Code>(word, 16);
        if (!code)
            return lines.errorAt(word, fmt::format("expected a code of four hex digits, not {}", quotedExcerpt(word)));
        // The symbol's last character may be a space, which leaves a word of three.
        if (const std::string_view symbol = takeWord(*line);
            symbol.size() < 3 || !numberIn<Code>(symbol.substr(0, 3), 16))
            return lines.errorAt(symbol, "expected a symbol: three hex digits and a character");
        codes[*code] = {.name = tidyName(*line)};
    }
    if (codes.empty())
        return fail(file.name, "defines no code");
    return lists;
}

}  // namespace ww
