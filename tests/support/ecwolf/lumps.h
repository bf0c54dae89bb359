// Small ECWolf mods made from nothing.
#pragma once

#include "tools/project/project.h"

#include <initializer_list>

namespace ww::test {

[[nodiscard]] Blob textLump(std::string_view text);
[[nodiscard]] Blob binaryLevel(const Map& map);
[[nodiscard]] Blob textLevel(std::string_view textMap);
/// The TEXTMAP of such a lump.
[[nodiscard]] std::string textOfLevel(const Blob& wad);

/// A TEXTMAP from rows of characters, and then `more`.
///
///     #  wall     |  door with no trigger     .  floor     @  start, facing east     X  exit switch
///
/// A digit is floor with that tag, and A to C are doors with the tags 11 to 13. W is a wall with the tag 20.
[[nodiscard]] std::string uwmfSketch(std::initializer_list<std::string_view> rows, std::string_view more = "");
[[nodiscard]] std::string thingAt(std::string_view type, double x, double y, std::string_view more = "");
[[nodiscard]] std::string triggerAt(std::string_view action, int x, int y, std::string_view more);
/// A PNG of one colour of the stock palette, which stands on its bottom edge.
[[nodiscard]] Blob plainPng(int width, int height, std::uint8_t colour);

/// Two levels, one of each kind, with a wall, an enemy, a key and a lock of their own.
[[nodiscard]] FileContents harbourLumps();
/// With no files and no base game.
[[nodiscard]] Project modOf(FileContents lumps);
/// As a PK3 or a WAD if the path is named so, and otherwise as a folder. Gives the path.
Path writeMod(const FileContents& lumps, const Path& path);
[[nodiscard]] FileContents entriesIn(const Path& package);

}  // namespace ww::test
