#include "formats/ecwolf/uwmf.h"

#include "formats/base/limits.h"
#include "formats/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ww {
namespace {

struct TextSpan {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// A level, and where each part of it is in its text.
struct UwmfText {
    UwmfLevel level;
    std::vector<UwmfCell> writtenCells;  ///< With any indices that are out of range.
    std::map<std::string, TextSpan> values;
    std::map<std::string, std::vector<TextSpan>> blocks;
    std::vector<TextSpan> cells;
};

void readPlanemap(Scanner& scanner, const Token& keyword, UwmfText& read) {
    constexpr int kLargest = 1'000'000;
    const std::size_t count = static_cast<std::size_t>(read.level.width) * read.level.height;
    scanner.expect("{");
    do {
        const Token opening = scanner.expect("{");
        if (read.cells.size() == count)
            scanner.reject(opening, fmt::format("the planemap has more than the level's {} cells", count));
        UwmfCell& cell = read.writtenCells.emplace_back();
        cell.tile = scanner.integer(-kLargest, kLargest);
        for (int* index : {&cell.sector, &cell.zone}) {
            scanner.expect(",");
            *index = scanner.integer(-kLargest, kLargest);
        }
        cell.tag = scanner.take(",") ? scanner.integer(0, 0xFFFF) : 0;
        read.cells.push_back({opening.begin, scanner.expect("}").end});
    } while (scanner.take(",") && !scanner.peek().is("}"));
    scanner.expect("}");
    if (read.cells.size() != count)
        scanner.reject(keyword,
                       fmt::format("the planemap has {} cells, and the level has {}", read.cells.size(), count));
}

void readUwmfValue(Scanner& scanner, const Token& keyword, UwmfText& read) {
    const std::size_t begin = scanner.peek().begin;
    if (keyword.is("width") || keyword.is("height")) {
        if (!read.cells.empty())
            scanner.reject(keyword, "the size must come before the planemap");
        (keyword.is("width") ? read.level.width : read.level.height) = scanner.integer(1, kMaxMapSide);
    } else if (const std::string value = scanner.literal(); keyword.is("name")) {
        read.level.name = textOfLiteral(value);
    }
    read.values[lowerCased(keyword.text)] = {begin, scanner.position()};
    scanner.expect(";");
}

void readUwmfBlock(Scanner& scanner, const Token& keyword, UwmfText& read) {
    UwmfLevel& level = read.level;
    std::vector<Fields>* list = keyword.is("tile")      ? &level.tiles
                                : keyword.is("sector")  ? &level.sectors
                                : keyword.is("thing")   ? &level.things
                                : keyword.is("trigger") ? &level.triggers
                                                        : nullptr;
    if (list != nullptr) {
        readFields(scanner, list->emplace_back());
    } else if (keyword.is("planemap") && read.cells.empty()) {
        readPlanemap(scanner, keyword, read);
    } else {
        scanner.expect("{");
        scanner.skipBlock();
    }
    level.zoneCount += keyword.is("zone") ? 1 : 0;
    read.blocks[lowerCased(keyword.text)].push_back({keyword.begin, scanner.position()});
}

UwmfCell resolvedIn(const UwmfLevel& level, UwmfCell cell) {
    const auto inRange = [](int index, std::ptrdiff_t count) { return index >= 0 && index < count ? index : -1; };
    return {inRange(cell.tile, std::ssize(level.tiles)), inRange(cell.sector, std::ssize(level.sectors)),
            inRange(cell.zone, level.zoneCount), cell.tag};
}

Result<UwmfText> readUwmfText(std::string_view text, const std::string& fileName) {
    if (text.size() > kMaxUwmfBytes)
        return fail(fileName, fmt::format("has {} bytes, over the limit of {}", text.size(), kMaxUwmfBytes));
    UwmfText read;
    Scanner scanner(fileName, text);
    try {
        for (std::size_t statements = 0; !scanner.atEnd(); ++statements) {
            const Token keyword = scanner.expect(Token::Kind::Word, "a block or a field");
            if (statements == kMaxUwmfBlocks)
                scanner.reject(keyword, fmt::format("the level has more than the limit of {} blocks", kMaxUwmfBlocks));
            if (scanner.take("="))
                readUwmfValue(scanner, keyword, read);
            else
                readUwmfBlock(scanner, keyword, read);
        }
    } catch (const ScriptFailure& failure) {
        return Failure(failure.error);
    }
    if (read.cells.empty())
        return fail(fileName, "has no planemap");
    for (const UwmfCell cell : read.writtenCells)
        read.level.cells.push_back(resolvedIn(read.level, cell));
    return read;
}

std::string formatCell(UwmfCell cell) {
    return fmt::format("{{{},{},{}{}}}", cell.tile, cell.sector, cell.zone,
                       cell.tag != 0 ? fmt::format(",{}", cell.tag) : "");
}

/// Gathers changes to a text, which must not overlap.
class UwmfEditor {
public:
    UwmfEditor(std::string_view text, UwmfText read) : m_text(text), m_read(std::move(read)) {}

    void setValue(const std::string& key, const std::string& value) {
        if (const auto found = m_read.values.find(key); found != m_read.values.end())
            m_changes.emplace_back(found->second, value);
        else
            insert(beforePlanes(), fmt::format("{} = {};\n", key, value));
    }

    /// After the last of its kind, since blocks are numbered in order.
    void addNumbered(const std::string& kind, const Fields& fields) {
        const std::vector<TextSpan>& blocks = m_read.blocks[kind];
        const std::string block = kind + '\n' + formatFields(fields);
        if (blocks.empty())
            insert(beforePlanes(), block);
        else
            insert(blocks.back().end, '\n' + block.substr(0, block.size() - 1));
    }

    void setCells(const UwmfLevel& wanted) {
        if (wanted.width == m_read.level.width && wanted.height == m_read.level.height) {
            for (std::size_t index = 0; index < wanted.cells.size(); ++index) {
                if (resolvedIn(wanted, m_read.writtenCells[index]) != wanted.cells[index])
                    m_changes.emplace_back(m_read.cells[index], formatCell(wanted.cells[index]));
            }
            return;
        }
        setValue("width", std::to_string(wanted.width));
        setValue("height", std::to_string(wanted.height));
        std::string cells;
        for (std::size_t index = 0; index < wanted.cells.size(); ++index)
            cells += (index == 0 ? "" : index % wanted.width == 0 ? ",\n\t" : ",") + formatCell(wanted.cells[index]);
        m_changes.emplace_back(TextSpan{m_read.cells.front().begin, m_read.cells.back().end}, std::move(cells));
    }

    /// Those that are there and still wanted stay as they are written.
    void setUnordered(const std::string& kind, const std::vector<Fields>& found, const std::vector<Fields>& wanted) {
        std::map<Fields, int> lacking;
        for (const Fields& fields : wanted)
            ++lacking[fields];
        for (std::size_t index = 0; index < found.size(); ++index) {
            if (lacking[found[index]]-- <= 0)
                m_changes.emplace_back(withLineEnd(m_read.blocks[kind][index]), "");
        }
        for (const Fields& fields : wanted) {
            if (lacking[fields]-- <= 0)
                continue;
            const bool needsLineEnd = !std::exchange(m_hasAppended, true) && !m_text.ends_with('\n');
            insert(endOfText(), fmt::format("{}{}\n{}", needsLineEnd ? "\n" : "", kind, formatFields(fields)));
        }
    }

    [[nodiscard]] std::string result() {
        const bool hasReturns = m_text.find("\r\n") != std::string_view::npos;
        std::ranges::stable_sort(m_changes, {},
                                 [](const auto& change) { return std::pair(change.first.begin, change.first.end); });
        std::string text;
        std::size_t done = 0;
        for (const auto& [span, replacement] : m_changes) {
            text += m_text.substr(done, span.begin - std::min(done, span.begin));
            for (const char letter : replacement)
                text += letter == '\n' && hasReturns ? "\r\n" : std::string(1, letter);
            done = std::max(done, span.end);
        }
        return text.append(m_text.substr(done));
    }

private:
    void insert(std::size_t at, std::string text) { m_changes.emplace_back(TextSpan{at, at}, std::move(text)); }

    [[nodiscard]] std::size_t beforePlanes() {
        const std::vector<TextSpan>& planes = m_read.blocks["plane"];
        const std::size_t planemap = m_read.blocks["planemap"].front().begin;
        return planes.empty() ? planemap : std::min(planemap, planes.front().begin);
    }

    /// Before any padding, and before a comment that is never closed.
    [[nodiscard]] std::size_t endOfText() const {
        const std::size_t comment = m_text.rfind("/*");
        std::size_t lastBlock = 0;
        for (const auto& [kind, spans] : m_read.blocks)
            lastBlock = spans.empty() ? lastBlock : std::max(lastBlock, spans.back().end);
        const bool isOpen = comment != std::string_view::npos && comment >= lastBlock &&
                            m_text.find("*/", comment + 2) == std::string_view::npos;
        return isOpen ? lastBlock : m_text.find_last_not_of(std::string_view("\0\x1A", 2)) + 1;
    }

    [[nodiscard]] TextSpan withLineEnd(TextSpan span) const {
        const std::string_view rest = m_text.substr(span.end);
        return {span.begin, span.end + (rest.starts_with("\r\n") ? 2 : rest.starts_with('\n') ? 1 : 0)};
    }

    std::string_view m_text;
    UwmfText m_read;
    std::vector<std::pair<TextSpan, std::string>> m_changes;
    bool m_hasAppended = false;
};

}  // namespace

Result<UwmfLevel> parseUwmf(std::string_view text, const std::string& fileName) {
    WW_TRY(UwmfText read, readUwmfText(text, fileName));
    return std::move(read.level);
}

Result<std::string> editedUwmf(std::string_view text, const UwmfLevel& wanted, const std::string& fileName) {
    constexpr std::string_view kSmallestLevel =
        "namespace = \"Wolf3D\";\nname = \"\";\ntilesize = 64;\nwidth = 1;\nheight = 1;\n"
        "plane\n{\n\tdepth = 64;\n}\nplanemap\n{\n\t{-1,-1,-1}\n}\n";
    text = text.empty() ? kSmallestLevel : text;
    WW_TRY(UwmfText read, readUwmfText(text, fileName));
    const UwmfLevel found = read.level;
    if ((wanted.width != found.width || wanted.height != found.height) && read.blocks["planemap"].size() > 1)
        return fail(fileName, "has several storeys, so its size cannot be changed");
    UwmfEditor editor(text, std::move(read));
    if (wanted.name != found.name)
        editor.setValue("name", scriptString(wanted.name));
    editor.setCells(wanted);
    for (std::size_t index = found.tiles.size(); index < wanted.tiles.size(); ++index)
        editor.addNumbered("tile", wanted.tiles[index]);
    for (std::size_t index = found.sectors.size(); index < wanted.sectors.size(); ++index)
        editor.addNumbered("sector", wanted.sectors[index]);
    for (int zone = found.zoneCount; zone < wanted.zoneCount; ++zone)
        editor.addNumbered("zone", {});
    editor.setUnordered("thing", found.things, wanted.things);
    editor.setUnordered("trigger", found.triggers, wanted.triggers);
    return editor.result();
}

}  // namespace ww
