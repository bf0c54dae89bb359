#pragma once

#include "formats/ecwolf/map_info.h"
#include "tools/content/content.h"
#include "tools/ecwolf/code_definitions.h"
#include "tools/ecwolf/text_levels.h"

namespace ww {

/// One level as its lump has it.
struct StoredLevel {
    std::string path;  ///< Empty for one of the base game's.
    Blob wad;
    bool isText = false;
    Map map;  ///< With the mod's codes, and its title for a name.
    PlainColours colours;
    std::string translator;  ///< Its path in small letters, or empty for the stock one.
};

/// What the lumps of an ECWolf mod come to over a base game. It never changes once it is read.
class EcWolfMod {
public:
    struct Sources {
        FileContents lumps;
        const GameSet* base = nullptr;
        const Definitions& below;             ///< The base game's.
        const EcWolfContent* like = nullptr;  ///< An earlier reading, whose codes and slots are to stay.
    };

    /// A mistake in a script or a level costs only what it is in. Those are listed in the set's report.
    explicit EcWolfMod(Sources sources);

    [[nodiscard]] const EcWolfContent& content() const { return m_content; }
    /// Its levels, or the base game's if it has none, and the assets of both.
    [[nodiscard]] const GameSet& set() const { return m_set; }
    [[nodiscard]] const LumpShelf& shelf() const { return *m_shelf; }
    [[nodiscard]] const ClassTable& classes() const { return m_classes; }
    [[nodiscard]] const MapInfo& mapInfo() const { return m_mapInfo; }
    /// What is named in it but is not played as ECWolf would, each once.
    [[nodiscard]] const std::vector<Error>& unplayed() const { return m_remarks.unplayed(); }
    /// Null if it has no level of that name which could be read.
    [[nodiscard]] const StoredLevel* findLevel(const std::string& lump) const;
    [[nodiscard]] const std::map<std::string, StoredLevel>& levels() const { return m_levels; }
    /// What a level's translator says, or for a level that is not there yet, the one that it would get.
    [[nodiscard]] const Translator& translatorOf(const std::string& lump) const {
        return m_translators.at(translatorPathOf(lump));
    }
    [[nodiscard]] const CodeLegend& codesOf(const std::string& lump) const {
        return m_translated.at(translatorPathOf(lump));
    }
    [[nodiscard]] PlainColours coloursOf(const std::string& lump) const;
    /// The keys of a level's MAPINFO, or of what ECWolf takes for it if there is none.
    [[nodiscard]] MapInfoKeys keysOf(const std::string& lump) const;
    /// One that adds no code which a binary level uses for something unknown.
    [[nodiscard]] Codebook codebookFor(const CodeLegend& legend) const { return Codebook(legend, m_reserved); }

    /// For its content as that is now, with any codes that have been added and maps that have been moved.
    [[nodiscard]] Definitions definitionsFor(const EcWolfContent& content) const;

private:
    struct ParsedLevel;
    using Remark = std::function<void(const std::string&, const std::string&)>;

    void readPalette(const LumpDirectory& lumps);
    [[nodiscard]] std::vector<ParsedLevel> parseLevels(const LumpDirectory& lumps, const GameSet* base);
    void readTranslators(ScriptFiles& files, const std::vector<ParsedLevel>& levels);
    [[nodiscard]] std::set<std::string> coloursUsed(const std::vector<ParsedLevel>& levels) const;
    void codeLevels(std::vector<ParsedLevel> levels, const EcWolfContent* like);
    void offerOwnPieces(Codebook& codes) const;
    void giveSlots(const EcWolfContent* like);
    void remarkOnCodes();
    [[nodiscard]] std::string translatorPathOf(const std::string& lump) const;
    [[nodiscard]] CodeInterpreter interpreterFor(const EcWolfContent& content, Remark remark) const;
    [[nodiscard]] LevelDef levelDefOf(const std::string& lump, const EcWolfContent& content,
                                      const CodeInterpreter& interpreter) const;

    EcWolfContent m_content;
    GameSet m_set;
    Definitions m_game;  ///< With its cast, palette and sounds, but the base game's codes and levels.
    Remarks m_remarks;
    MapInfo m_mapInfo;
    std::optional<LumpShelf> m_shelf;
    ClassTable m_classes;
    std::map<std::string, Translator> m_translators;
    std::map<std::string, CodeLegend> m_translated;
    std::map<std::string, StoredLevel> m_levels;
    std::set<std::pair<Plane, Code>> m_reserved;
};

}  // namespace ww
