#pragma once

#include "formats/ecwolf/meaning.h"
#include "formats/ecwolf/script_files.h"

namespace ww {

/// One entry of a translator's things, which may cover several codes.
struct ThingEntry {
    std::string type;
    int angles = 0;
    bool patrols = false;
    bool isDeaf = false;
    bool hollowsWalls = false;
    int leastSkill = 0;             ///< As it is written: 0 and 1 are both every skill.
    std::optional<Fields> trigger;  ///< Instead of all that.
    bool isLiftStop = false;        ///< Likewise.
    std::string file;
    int line = 0;

    [[nodiscard]] int codeCount() const { return std::max(angles, 1); }
};

/// How the codes of binary levels become tiles, things and triggers.
struct Translator {
    std::map<Code, Meaning> tiles;      ///< A zone has the area 0 here, and gets its number later.
    std::map<Code, ThingEntry> things;  ///< By first code.
    std::vector<std::string> floors;
    std::vector<std::string> ceilings;
    std::set<std::string> features;  ///< Other games' conventions that it turns on.
};

/// `stock` is what ECWolf's own translators say, and `base` what "$base" stands for.
[[nodiscard]] Translator readTranslator(ScriptFiles& files, const Lump& lump, const Translator& base,
                                        const Translator& stock);
/// Whether a path names one of ECWolf's own translators for Wolfenstein 3D or Spear of Destiny.
[[nodiscard]] bool isStockTranslator(std::string_view path);
/// A script that says all of it, and includes nothing.
[[nodiscard]] std::string formatTranslator(const Translator& translator);

/// The entry that covers a code, or the end.
[[nodiscard]] std::map<Code, ThingEntry>::const_iterator findThingEntry(const Translator& translator, Code code);
/// For the code that is `index` after the entry's first.
[[nodiscard]] Meaning meaningOf(const ThingEntry& entry, int index);

}  // namespace ww
