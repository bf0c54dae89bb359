#include "formats/ecwolf/map_info.h"

#include "formats/base/limits.h"
#include "formats/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

namespace ww {
namespace {

std::map<std::string, std::string> readLanguage(ScriptFiles& files) {
    std::map<std::string, std::string> texts;
    bool isEnglish = true;
    files.readAll("LANGUAGE", {{}, [&](Scanner& scanner) {
                                   if (scanner.take("[")) {
                                       for (isEnglish = false; !scanner.take("]");) {
                                           const Token name = scanner.expect(Token::Kind::Word, "a language");
                                           isEnglish = isEnglish || name.is("enu") || name.is("default");
                                       }
                                       return;
                                   }
                                   const std::string key = upperCased(scanner.nextName().text);
                                   std::string text;
                                   for (scanner.expect("="); !scanner.take(";");)
                                       text += scanner.expect(Token::Kind::Text, "a string or \";\"").text;
                                   if (isEnglish)
                                       texts[key] = std::move(text);
                               }});
    return texts;
}

class MapInfoReader {
public:
    explicit MapInfoReader(ScriptFiles& files)
        : m_files(files),
          m_texts(readLanguage(files)),
          m_grammar{{"map", "episode", "clearepisodes", "gameinfo", "defaultmap", "adddefaultmap", "cluster", "skill",
                     "clearskills", "intermission", "automap", "include"},
                    [this](Scanner& scanner) { readStatement(scanner); }} {}

    MapInfo read() {
        m_files.readAll("MAPINFO", m_grammar);
        m_files.readAll("ZMAPINFO", m_grammar);
        return std::move(m_info);
    }

private:
    void readStatement(Scanner& scanner) {
        const Token keyword = scanner.expect(Token::Kind::Word, "a block, such as \"map\"");
        if (keyword.is("include")) {
            const Token path = scanner.expect(Token::Kind::Text, "a path");
            constexpr std::array<std::string_view, 3> kEcWolfsOwn{"mapinfo/wolfcommon.txt", "mapinfo/wolf3d.txt",
                                                                  "mapinfo/spear.txt"};
            if (m_files.lumps().findByPath(path.text) != nullptr ||
                std::ranges::count(kEcWolfsOwn, lowerCased(path.text)) == 0)
                m_files.include(scanner, path, m_grammar);
        } else if (keyword.is("map")) {
            readLevel(scanner, keyword);
        } else if (keyword.is("gameinfo")) {
            readKeys(scanner, m_info.game);
        } else if (keyword.is("defaultmap") || keyword.is("adddefaultmap")) {
            if (keyword.is("defaultmap"))
                m_info.defaults.clear();
            readKeys(scanner, m_info.defaults);
        } else if (keyword.is("clearepisodes")) {
            m_info.episodes.clear();
        } else if (!keyword.is("clearskills")) {
            skipOtherBlock(scanner, keyword);
        }
    }

    void skipOtherBlock(Scanner& scanner, const Token& keyword) {
        if (std::ranges::count(m_grammar.keywords, lowerCased(keyword.text)) == 0)
            scanner.rejectUnexpected(keyword, "a block, such as \"map\"");
        const std::string name = scanner.peek().is("{") ? "" : upperCased(scanner.nextName().text);
        if (keyword.is("episode"))
            m_info.episodes.push_back(name);
        scanner.expect("{");
        scanner.skipBlock();
    }

    void readLevel(Scanner& scanner, const Token& keyword) {
        MapInfoLevel level{.lump = upperCased(scanner.nextName().text.substr(0, kLumpNameLength)),
                           .keys = m_info.defaults,
                           .file = scanner.file(),
                           .line = keyword.line};
        level.titleBegin = scanner.position();
        const bool isLookedUp = scanner.take("lookup");
        if (isLookedUp || scanner.peek().kind == Token::Kind::Text)
            level.title = scanner.expect(Token::Kind::Text, "a title").text;
        if (isLookedUp)
            level.title = m_texts.contains(upperCased(level.title)) ? m_texts[upperCased(level.title)] : "";
        level.titleEnd = scanner.position();
        auto place = std::ranges::find(m_info.levels, level.lump, &MapInfoLevel::lump);
        if (place == m_info.levels.end() && m_info.levels.size() == kMaxMapSlots)
            scanner.reject(keyword, fmt::format("there are more than the limit of {} maps", kMaxMapSlots));
        if (place == m_info.levels.end())
            place = m_info.levels.emplace(place);
        // It keeps its title, and the keys before any mistake.
        *place = std::move(level);
        readKeys(scanner, place->keys);
    }

    static void readKeys(Scanner& scanner, MapInfoKeys& keys) {
        constexpr std::size_t kMostKeys = 200;
        constexpr std::size_t kMostValues = 64;
        for (scanner.expect("{"); scanner.inBlock();) {
            const Scanner::Place before = scanner.mark();
            const Token key = scanner.expect(Token::Kind::Word, "a key");
            if (key.is("map") && !scanner.peek().is("=")) {
                scanner.goBack(before);
                scanner.rejectUnexpected(key, "\"}\"");
            }
            std::vector<std::string> values;
            for (bool more = scanner.take("="); more && values.size() < kMostValues; more = scanner.take(","))
                values.push_back(scanner.literal());
            if (keys.size() == kMostKeys)
                scanner.reject(key, fmt::format("a block can have no more than {} keys", kMostKeys));
            keys.emplace_back(lowerCased(key.text), std::move(values));
        }
    }

    ScriptFiles& m_files;
    std::map<std::string, std::string> m_texts;
    ScriptFiles::Grammar m_grammar;
    MapInfo m_info;
};

}  // namespace

const std::vector<std::string>* findKey(const MapInfoKeys& keys, std::string_view key) {
    const auto found = std::find_if(keys.rbegin(), keys.rend(), [&](const auto& entry) { return entry.first == key; });
    return found == keys.rend() ? nullptr : &found->second;
}

std::string textOfKey(const MapInfoKeys& keys, std::string_view key) {
    const std::vector<std::string>* values = findKey(keys, key);
    return values == nullptr || values->empty() ? "" : textOfLiteral(values->front());
}

const MapInfoLevel* MapInfo::find(std::string_view lump) const {
    const auto found = std::ranges::find(levels, lump, &MapInfoLevel::lump);
    return found == levels.end() ? nullptr : &*found;
}

MapInfo readMapInfo(ScriptFiles& files) {
    return MapInfoReader(files).read();
}

std::string formatMapInfoBlock(std::string_view heading, const MapInfoKeys& keys) {
    std::string text = fmt::format("\n{}\n{{\n", heading);
    for (const auto& [key, values] : keys)
        text += fmt::format("\t{}{}{}\n", key, values.empty() ? "" : " = ", fmt::join(values, ", "));
    return text + "}\n";
}

}  // namespace ww
