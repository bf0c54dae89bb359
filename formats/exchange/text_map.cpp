#include "formats/exchange/text_map.h"

#include "formats/base/limits.h"
#include "formats/base/text.h"
#include "formats/base/text_file.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::string_view kTextMapWord = "wolfwright-map";
constexpr int kTextMapVersion = 1;

std::string escapedName(std::string_view name) {
    std::string text;
    for (const char letter : name) {
        if (static_cast<unsigned char>(letter) < ' ' || letter == 0x7F)
            text += fmt::format("\\x{:02x}", static_cast<int>(letter));
        else
            text += fmt::format("{}{}", letter == '"' || letter == '\\' ? "\\" : "", letter);
    }
    return text;
}

void appendRows(std::string& text, const Grid<Code>& plane, int digits) {
    for (const TilePos pos : plane.tiles()) {
        const fmt::format_int number(plane[pos]);
        const std::string_view cell = plane[pos] == 0 ? "." : std::string_view(number.data(), number.size());
        text.append(std::max(0, digits - static_cast<int>(cell.size())), ' ');
        text += cell;
        text += pos.x + 1 < plane.width() ? ' ' : '\n';
    }
}

class TextMapParser {
public:
    TextMapParser(const std::string& fileName, std::string_view text) : m_lines(fileName, text) {}

    Result<Map> parse() {
        WW_CHECK(expect(kTextMapWord));
        if (const auto version = takeWord(m_rest); numberIn<int>(version) != kTextMapVersion)
            return m_lines.errorAt(version, fmt::format("version {} needs a newer Wolfwright", quotedExcerpt(version)));
        Map map;
        WW_CHECK(expect("name"));
        WW_TRY(map.name, readName());
        WW_CHECK(expect("size"));
        WW_TRY(const int width, readNumber("a width", 1, kMaxMapSide));
        WW_TRY(const int height, readNumber("a height", 1, kMaxMapSide));
        WW_CHECK(expectEnd());
        while (advance()) {
            map.planes.emplace_back(width, height);
            WW_CHECK(readPlane(map.planes.back(), map.planeCount() - 1));
        }
        if (map.planeCount() < 2)
            return m_lines.errorAtEnd(fmt::format("the file ends before plane {}", map.planeCount()));
        return map;
    }

private:
    bool advance() {
        auto line = m_lines.next();
        while (line && line->starts_with('#'))
            line = m_lines.next();
        m_rest = line.value_or("");
        return line.has_value();
    }

    Failure unexpected(std::string_view word, const std::string& wanted) const {
        if (word.starts_with("<<<<<<<") || word.starts_with("=======") || word.starts_with(">>>>>>>"))
            return m_lines.errorAt(word, "a conflict from a merge is still marked here");
        return m_lines.errorAt(word, fmt::format("expected {}, not {}", wanted,
                                                 word.empty() ? "the end of the line" : quotedExcerpt(word)));
    }

    Result<> expect(std::string_view keyword) {
        if (!advance())
            return m_lines.errorAtEnd(fmt::format("the file ends before \"{}\"", keyword));
        if (const auto word = takeWord(m_rest); lowerCased(word) != keyword)
            return unexpected(word, fmt::format("\"{}\"", keyword));
        return {};
    }

    Result<> expectEnd() {
        if (const auto word = takeWord(m_rest); !word.empty() && !word.starts_with('#'))
            return unexpected(word, "the end of the line");
        return {};
    }

    Result<int> readNumber(std::string_view what, int least, int most) {
        const auto word = takeWord(m_rest);
        if (const auto number = numberIn<int>(word); number && *number >= least && *number <= most)
            return *number;
        return unexpected(word, fmt::format("{} from {} to {}", what, least, most));
    }

    Result<std::string> readName() {
        m_rest = withoutBlanks(m_rest);
        if (!m_rest.starts_with('"'))
            return std::string(m_rest);
        std::string name;
        for (m_rest.remove_prefix(1); !m_rest.starts_with('"');) {
            if (m_rest.empty())
                return m_lines.errorAtEnd("the name lacks its closing quote");
            const auto control = m_rest.starts_with("\\x") && m_rest.size() >= 4
                                     ? numberIn<std::int8_t>(m_rest.substr(2, 2), 16)
                                     : std::nullopt;
            const std::size_t length = control > 0                                                ? 4
                                       : m_rest.starts_with("\\\"") || m_rest.starts_with("\\\\") ? 2
                                                                                                  : 1;
            name += control > 0 ? static_cast<char>(*control) : m_rest[length - 1];
            m_rest.remove_prefix(length);
        }
        m_rest.remove_prefix(1);
        WW_CHECK(expectEnd());
        return name;
    }

    Result<> readPlane(Grid<Code>& plane, int number) {
        const auto keyword = takeWord(m_rest);
        if (number > 0 && (keyword == "." || numberIn<int>(keyword)))
            return m_lines.errorAt(
                keyword, fmt::format("plane {} has more than {}", number - 1, counted(plane.height(), "row")));
        if (lowerCased(keyword) != "plane")
            return unexpected(keyword, fmt::format("\"plane {}\"", number));
        if (number >= kMaxPlanes)
            return m_lines.errorAt(keyword, fmt::format("a map has at most {} planes", kMaxPlanes));
        if (const auto word = takeWord(m_rest); numberIn<int>(word) != number)
            return unexpected(word, fmt::format("plane {}", number));
        std::string_view afterEmpty = m_rest;
        const bool isEmpty = lowerCased(takeWord(afterEmpty)) == "empty";
        m_rest = isEmpty ? afterEmpty : m_rest;
        WW_CHECK(expectEnd());
        for (int y = 0; y < plane.height() && !isEmpty; ++y) {
            const bool hasLine = advance();
            if (!hasLine || lowerCased(m_rest.substr(0, 5)) == "plane") {
                auto cause = fmt::format("plane {} ends after {} of its {} rows", number, y, plane.height());
                return hasLine ? m_lines.errorAt(m_rest, std::move(cause)) : m_lines.errorAtEnd(std::move(cause));
            }
            WW_CHECK(readRow(plane, y));
        }
        return {};
    }

    Result<> readRow(Grid<Code>& plane, int y) {
        for (int x = 0; x < plane.width(); ++x) {
            const auto word = takeWord(m_rest);
            if (word.empty() || word.starts_with('#'))
                return m_lines.errorAt(word, fmt::format("row {} ends after {} of its {} cells", y, x, plane.width()));
            const auto code = word == "." ? std::optional<Code>(0) : numberIn<Code>(word);
            if (!code)
                return unexpected(word, fmt::format("a code from 0 to 65535 for tile {},{}", x, y));
            plane[{x, y}] = *code;
        }
        if (const auto word = takeWord(m_rest); !word.empty() && !word.starts_with('#'))
            return m_lines.errorAt(word, fmt::format("row {} has more than {}", y, counted(plane.width(), "cell")));
        return {};
    }

    TextLines m_lines;
    std::string_view m_rest;  ///< What is left of the latest line.
};

}  // namespace

std::string formatTextMap(const Map& map) {
    std::string text = fmt::format("{} {}\nname \"{}\"\nsize {} {}\n", kTextMapWord, kTextMapVersion,
                                   escapedName(map.name), map.width(), map.height());
    for (int plane = 0; plane < map.planeCount(); ++plane) {
        if (plane >= 2 && isBlank(map.planes[plane])) {
            text += fmt::format("\nplane {} empty\n", plane);
            continue;
        }
        text += fmt::format("\nplane {}{}\n", plane, plane < 3 ? "  # " + layerName(plane) : "");
        appendRows(text, map.planes[plane], plane < 2 ? 3 : 5);
    }
    return text;
}

Result<Map> parseTextMap(const NamedBlob& file) {
    WW_TRY(const std::string text, decodeTextFile(file));
    return TextMapParser(file.name, text).parse();
}

}  // namespace ww
