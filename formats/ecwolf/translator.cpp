#include "formats/ecwolf/translator.h"

#include "formats/base/text.h"
#include "formats/base/text_file.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr int kLastCode = 0xFFFF;
constexpr int kFlatCount = 256;

class TranslatorReader {
public:
    TranslatorReader(ScriptFiles& files, const Translator& base, const Translator& stock)
        : m_files(files),
          m_base(base),
          m_stock(stock),
          m_grammar{{"include", "tiles", "things", "flats", "music", "enable", "disable"},
                    [this](Scanner& scanner) { readStatement(scanner); }} {}

    Translator read(const Lump& lump) {
        m_files.read(lump, m_grammar);
        return std::move(m_result);
    }

private:
    void readStatement(Scanner& scanner) {
        const Token keyword = scanner.next();
        if (keyword.is("include")) {
            readInclude(scanner);
        } else if (keyword.is("enable") || keyword.is("disable")) {
            m_result.features.insert(lowerCased(scanner.expect(Token::Kind::Word, "a feature").text));
            scanner.expect(";");
        } else if (keyword.is("tiles")) {
            readEach(scanner,
                     std::array<std::string_view, 8>{"tile", "trigger", "zone", "modzone", "things", "flats", "tiles",
                                                     "include"},
                     &TranslatorReader::readTile);
        } else if (keyword.is("things")) {
            readEach(scanner,
                     std::array<std::string_view, 6>{"trigger", "elevator", "things", "flats", "tiles", "include"},
                     &TranslatorReader::readThing);
        } else if (keyword.is("flats")) {
            for (scanner.expect("{"); scanner.inBlock();)
                readFlats(scanner);
        } else if (keyword.is("music")) {
            scanner.expect("{");
            scanner.skipBlock();
        } else {
            scanner.rejectUnexpected(keyword, "\"tiles\", \"things\", \"flats\" or \"include\"");
        }
    }

    /// A mistake in one entry of a table costs no other.
    void readEach(Scanner& scanner, std::span<const std::string_view> keywords,
                  void (TranslatorReader::*readEntry)(Scanner&)) {
        scanner.expect("{");
        for (std::size_t failures = 0; failures < kMostMistakes && scanner.inBlock();) {
            const Scanner::Place start = scanner.mark();
            const bool isBraced = scanner.peek().is("{");
            try {
                (this->*readEntry)(scanner);
            } catch (const ScriptFailure& failure) {
                ++failures;
                m_files.mistakes().add(failure.error);
                scanner.goBack(start);
                scanner.next();
                if (isBraced) {
                    while (!scanner.atEnd() && !scanner.peek().is("{") && !scanner.next().is("}")) {
                    }
                    continue;
                }
                scanner.resumeAt(keywords);
                const Token found = scanner.peek();
                if (scanner.atEnd() ||
                    std::ranges::any_of(m_grammar.keywords, [&](auto word) { return found.is(word); }))
                    return;
            }
        }
    }

    void readInclude(Scanner& scanner) {
        const Token path = scanner.expect(Token::Kind::Text, "a path");
        const bool isBase = lowerCased(path.text) == "$base";
        if (!isBase && (!isStockTranslator(path.text) || m_files.lumps().findByPath(path.text) != nullptr)) {
            m_files.include(scanner, path, m_grammar);
            return;
        }
        // To take one in again and again would be slow, and would say nothing new.
        if (!m_inherited.insert(isBase).second)
            return;
        const Translator& other = isBase ? m_base : m_stock;
        for (const auto& [code, meaning] : other.tiles)
            m_result.tiles[code] = meaning;
        for (const auto& [code, entry] : other.things)
            m_result.things[code] = entry;
        m_result.floors = other.floors.empty() ? m_result.floors : other.floors;
        m_result.ceilings = other.ceilings.empty() ? m_result.ceilings : other.ceilings;
        m_result.features.insert(other.features.begin(), other.features.end());
    }

    void readTile(Scanner& scanner) {
        const Token keyword = scanner.next();
        if (!keyword.is("tile") && !keyword.is("trigger") && !keyword.is("zone") && !keyword.is("modzone"))
            scanner.rejectUnexpected(keyword, "\"tile\", \"trigger\", \"zone\" or \"modzone\"");
        const auto code = static_cast<Code>(scanner.integer(0, kLastCode));
        Meaning meaning = m_result.tiles.contains(code) ? m_result.tiles[code] : Meaning();
        if (keyword.is("tile")) {
            readFields(scanner, meaning.tile ? *meaning.tile : meaning.tile.emplace());
        } else if (keyword.is("trigger")) {
            meaning.triggers.resize(1);
            readFields(scanner, meaning.triggers.front());
        } else if (keyword.is("zone")) {
            Fields none;
            readFields(scanner, none);
            meaning.area = 0;
        } else {
            readModzone(scanner, meaning);
        }
        m_result.tiles[code] = std::move(meaning);
    }

    static void readModzone(Scanner& scanner, Meaning& meaning) {
        meaning.fillsZone = scanner.take("fillzone");
        meaning.area = meaning.fillsZone ? -1 : 0;
        meaning.isAmbush = scanner.take("ambush");
        if (meaning.isAmbush) {
            scanner.expect(";");
            return;
        }
        scanner.expect("changetrigger");
        meaning.changedAction = textOfLiteral(scanner.literal());
        if (const TriggerAction* action = findTriggerAction(meaning.changedAction))
            meaning.changedAction = action->name;
        readFields(scanner, meaning.changedTo);
    }

    void readThing(Scanner& scanner) {
        const Token first = scanner.next();
        if (!first.is("{") && !first.is("trigger") && !first.is("elevator"))
            scanner.rejectUnexpected(first, "\"{\", \"trigger\" or \"elevator\"");
        const int code = scanner.integer(0, kLastCode);
        ThingEntry entry{.isLiftStop = first.is("elevator"), .file = scanner.file(), .line = first.line};
        if (first.is("trigger"))
            readFields(scanner, entry.trigger.emplace());
        else if (entry.isLiftStop)
            scanner.expect(";");
        else
            readThingValues(scanner, entry);
        const auto covering = findThingEntry(m_result, static_cast<Code>(code));
        const auto later = m_result.things.upper_bound(static_cast<Code>(code));
        if ((covering != m_result.things.end() && covering->first != code) ||
            code + entry.codeCount() > kLastCode + 1 ||
            (later != m_result.things.end() && later->first < code + entry.codeCount()))
            m_files.mistakes().add(
                scanner.errorAt(first, fmt::format("the codes from {} overlap those of another entry", code)));
        else
            m_result.things[static_cast<Code>(code)] = std::move(entry);
    }

    static void readThingValues(Scanner& scanner, ThingEntry& entry) {
        scanner.expect(",");
        entry.type = scanner.nextName().text;
        scanner.expect(",");
        entry.angles = scanner.integer(0, 255);
        scanner.expect(",");
        do {
            const Token flag = scanner.next();
            if (flag.kind != Token::Kind::Number && !flag.is("pathing") && !flag.is("ambush") && !flag.is("holowall"))
                scanner.rejectUnexpected(flag, "0, PATHING, AMBUSH or HOLOWALL");
            entry.patrols = entry.patrols || flag.is("pathing") || (static_cast<int>(flag.number) & 1) != 0;
            entry.isDeaf = entry.isDeaf || flag.is("ambush");
            entry.hollowsWalls = entry.hollowsWalls || flag.is("holowall");
        } while (scanner.take("|"));
        scanner.expect(",");
        entry.leastSkill = scanner.integer(0, 255);
        scanner.expect("}");
    }

    void readFlats(Scanner& scanner) {
        const Token keyword = scanner.next();
        if (!keyword.is("floor") && !keyword.is("ceiling"))
            scanner.rejectUnexpected(keyword, "\"floor\" or \"ceiling\"");
        std::vector<std::string>& names = keyword.is("floor") ? m_result.floors : m_result.ceilings;
        scanner.expect("{");
        for (int index = 0; scanner.inBlock(); ++index) {
            const Token name = scanner.expect(Token::Kind::Text, "the name of a picture");
            index = scanner.take("=") ? scanner.integer(0, kFlatCount - 1) : index;
            if (index >= kFlatCount)
                scanner.reject(name, fmt::format("there can be no more than {} flats", kFlatCount));
            names.resize(std::max<std::size_t>(names.size(), index + 1));
            names[index] = upperCased(name.text);
            scanner.take(",");
        }
    }

    ScriptFiles& m_files;
    const Translator& m_base;
    const Translator& m_stock;
    ScriptFiles::Grammar m_grammar;
    std::set<bool> m_inherited;
    Translator m_result;
};

std::string formatTileEntry(Code code, const Meaning& meaning) {
    std::string text;
    if (meaning.tile)
        text += fmt::format("\ttile {}\n{}", code, formatFields(*meaning.tile, "\t"));
    for (const Fields& trigger : meaning.triggers)
        text += fmt::format("\ttrigger {}\n{}", code, formatFields(trigger, "\t"));
    const std::string modzone = fmt::format("\tmodzone {}{}", code, meaning.fillsZone ? " fillzone" : "");
    if (meaning.isAmbush)
        text += modzone + " ambush;\n";
    else if (!meaning.changedAction.empty())
        text += fmt::format("{} changetrigger {}\n{}", modzone, scriptString(meaning.changedAction),
                            formatFields(meaning.changedTo, "\t"));
    else if (meaning.area >= 0)
        text += fmt::format("\tzone {} {{}}\n", code);
    return text;
}

std::string formatThingEntry(Code code, const ThingEntry& entry) {
    if (entry.trigger)
        return fmt::format("\ttrigger {}\n{}", code, formatFields(*entry.trigger, "\t"));
    if (entry.isLiftStop)
        return fmt::format("\televator {};\n", code);
    const std::string flags = fmt::format("{}{}{}", entry.patrols ? "|PATHING" : "", entry.isDeaf ? "|AMBUSH" : "",
                                          entry.hollowsWalls ? "|HOLOWALL" : "");
    return fmt::format("\t{{{}, {}, {}, {}, {}}}\n", code, entry.type, entry.angles,
                       flags.empty() ? "0" : flags.substr(1), entry.leastSkill);
}

std::string formatFlats(std::string_view part, const std::vector<std::string>& names) {
    std::string list;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (!names[index].empty())
            list += fmt::format("{}{} = {}", list.empty() ? "" : ", ", scriptString(names[index]), index);
    }
    return list.empty() ? "" : fmt::format("\t{} {{ {} }}\n", part, list);
}

}  // namespace

Translator readTranslator(ScriptFiles& files, const Lump& lump, const Translator& base, const Translator& stock) {
    return TranslatorReader(files, base, stock).read(lump);
}

bool isStockTranslator(std::string_view path) {
    return lowerCased(path) == "xlat/wolf3d.txt" || lowerCased(path) == "xlat/spear.txt";
}

std::string formatTranslator(const Translator& translator) {
    std::string text;
    for (const std::string& feature : translator.features)
        text += fmt::format("enable {};\n", feature);
    text += "tiles\n{\n";
    for (const auto& [code, meaning] : translator.tiles)
        text += formatTileEntry(code, meaning);
    text += "}\n\nthings\n{\n";
    for (const auto& [code, entry] : translator.things)
        text += formatThingEntry(code, entry);
    const std::string flats = formatFlats("floor", translator.floors) + formatFlats("ceiling", translator.ceilings);
    return text + "}\n" + (flats.empty() ? "" : "\nflats\n{\n" + flats + "}\n");
}

std::map<Code, ThingEntry>::const_iterator findThingEntry(const Translator& translator, Code code) {
    auto entry = translator.things.upper_bound(code);
    if (entry == translator.things.begin())
        return translator.things.end();
    --entry;
    return code < entry->first + entry->second.codeCount() ? entry : translator.things.end();
}

Meaning meaningOf(const ThingEntry& entry, int index) {
    if (entry.trigger)
        return {.triggers = {inUsualForm(*entry.trigger)}};
    if (entry.isLiftStop)
        return {.isLiftStop = true};
    const int turn = index * 360 / entry.codeCount();
    const bool isStart = entry.type.starts_with('$') || entry.type == "1";
    Fields thing{{"type", scriptString(entry.type)},
                 {"angle", std::to_string(isStart && entry.angles > 0 ? (450 - turn) % 360 : turn)},
                 {"patrol", entry.patrols ? "true" : "false"},
                 {"ambush", entry.isDeaf ? "true" : "false"}};
    for (int skill = entry.leastSkill <= 1 ? 0 : entry.leastSkill; skill < 4; ++skill)
        thing[fmt::format("skill{}", skill + 1)] = "true";
    return {.things = {inUsualForm(std::move(thing))}};
}

}  // namespace ww
