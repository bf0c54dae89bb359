#pragma once

#include "formats/gameset/data_files.h"
#include "formats/gameset/game_set.h"

namespace ww {

/// The name of the release that these are all the files of, unchanged.
[[nodiscard]] std::optional<std::string> knownReleaseOf(const DataFiles& files);

/// The name of a release that was sold, and not given away, which has this very file.
[[nodiscard]] std::optional<std::string> registeredReleaseWith(FileRole role, ByteView bytes);

/// Mods mix releases, so each question is put to the files that it concerns, then the extension, then the base game.
[[nodiscard]] Release identifyRelease(const GameSet& own, const std::string& extension, const Release* base = nullptr);

/// What to call a set for this release that is not id's own.
[[nodiscard]] std::string modName(const Release& release);

/// SD1 to SD9: a Spear mission, whose graphics and audio are the SOD files beside it.
[[nodiscard]] bool isMissionExtension(std::string_view extension);

/// Whether one of id's own programs looks for files with this extension.
[[nodiscard]] bool isStockExtension(const std::string& extension);

/// The extension that a new set for this release gets.
[[nodiscard]] std::string usualExtension(const Release& release);

/// The early versions are told by how many sprites they have.
[[nodiscard]] SpriteNumbering spriteNumberingOf(const SwapFile& swap, Game game);

}  // namespace ww
