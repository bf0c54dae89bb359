// From an ECWolf mod's content back to its lumps.
#pragma once

#include "tools/ecwolf/mod.h"

namespace ww {

/// Where each of the maps is kept, with a lump of its own for any that has none yet.
[[nodiscard]] std::map<int, LevelHome> homesFor(const EcWolfMod& mod, const ModContent& content);

/// The code that a binary level with these codes has for one of the mod's. Empty if it has none.
[[nodiscard]] std::optional<Code> storedCodeFor(const Codebook& translated, const CodeLegend& legend, Plane plane,
                                                Code code);

/// How a level is to be written.
struct LevelWriting {
    const Map& map;
    LevelHome home;
    const StoredLevel* stored = nullptr;  ///< What is there now, of which as much as possible stays.
    const CodeLegend& legend;
    const CodeLegend& translated;  ///< What its translator says.
    PlainColours colours;
};

[[nodiscard]] Result<Blob> wadOfLevel(const LevelWriting& level, const ClassTable& classes, const Definitions& game);

/// Adds text to the end of one of the mod's scripts, which is made if there is none.
void appendToScript(FileContents& lumps, std::string_view name, std::string_view text);

/// The mod's lumps with every edit to its maps and assets. All others keep their bytes.
[[nodiscard]] Result<FileContents> lumpsWithEdits(const EcWolfMod& mod, const ModContent& content,
                                                  const Definitions& game);

}  // namespace ww
