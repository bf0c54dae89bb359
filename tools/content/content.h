#pragma once

#include "engine/rules/definitions.h"
#include "formats/gameset/game_set.h"
#include "formats/storage/transaction.h"
#include "tools/content/settings.h"
#include "tools/definitions/definitions_text.h"

namespace ww {

struct CodeLegend;

/// Where an ECWolf mod keeps the map of one slot.
struct LevelHome {
    std::string lump;
    bool isText = false;  ///< UWMF.

    bool operator==(const LevelHome&) const = default;
};

/// What an ECWolf mod has besides its maps and assets, which are worked out from its lumps.
struct EcWolfContent {
    FileContents lumps;              ///< As they were last read. Edits are in the set until they are saved.
    std::map<int, LevelHome> homes;  ///< By slot. A new map has none yet.
    std::shared_ptr<const CodeLegend> legend;
};

/// Everything that a mod's author makes. Undo, recovery, backups, diff, merge, pack and release take it whole.
struct ModContent {
    GameSet set;
    ProjectSettings settings;
    std::string definitionsJson;  ///< Empty if the mod has no such file.
    NamedBlob wmc;                ///< WDC's definitions, beneath those. It has no name if there are none.
    NamedBlob paletteFile;        ///< Such as EOD.pal, which lies beneath them too, and likewise.
    Path folder;                  ///< Where the settings' relative paths start. Empty if they have none.
    std::optional<EcWolfContent> ecWolf;
};

/// The colours of its palette file, as the game shows them. Empty if it has none.
[[nodiscard]] std::optional<Palette> coloursOfPaletteFile(const ModContent& content);

/// Lays a mod's .wmc, its palette file and its definitions file over `definitions`.
[[nodiscard]] Result<> applyDefinitionsOf(const ModContent& content, Definitions& definitions);

/// Makes what belongs to a map but is kept by slot follow it: its silenced findings, `levels` entry and lump.
/// The maps themselves are not touched.
[[nodiscard]] Result<> moveSlotData(ModContent& content, const SlotMoves& moves);

/// Makes a map's silenced findings follow its tiles. Those that fall off a map of the new size go.
void shiftSilences(ProjectSettings& settings, int slot, TilePos offset, const TileRect& tiles);

/// Whether two paths of two mods' settings are one: spelled alike, as in two copies, or leading to the same place.
[[nodiscard]] bool isSamePath(const ModContent& a, const std::string& inA, const ModContent& b, const std::string& inB);

}  // namespace ww
