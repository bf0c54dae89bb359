// A mod's own palette, from a palette file, a picture or its executable.
#pragma once

#include "tools/project/project.h"

namespace ww {

/// A palette as the game would show it, with the name of the file that holds it.
struct FoundPalette {
    Palette colours{};
    std::string fileName;
};

/// Whether a file is a palette, a picture or a program, by its extension or else by its first bytes or its size.
[[nodiscard]] bool isPaletteSource(const Path& path);

/// At least one palette. Only a program can give several, of which the first suits the project's walls best.
[[nodiscard]] Result<std::vector<FoundPalette>> readPalettes(const Project& project, const NamedBlob& file);

/// At least one palette from the programs in the mod's folder or zip, the likeliest first. Otherwise the error says why
/// each has none.
[[nodiscard]] Result<std::vector<FoundPalette>> palettesInExecutables(const Project& project);
/// The palettes in those programs if the mod is shown in its game's colours, and its executable seems to have others.
[[nodiscard]] std::vector<FoundPalette> palettesToOffer(const Project& project);

/// How many of the colours differ from the project's.
[[nodiscard]] std::size_t changedColours(const Project& project, const Palette& colours);
/// Writes the palette into the mod's definitions, unless it is the mod's already, and gives a sentence on that.
[[nodiscard]] Result<std::string> importPalette(Project& project, const FoundPalette& palette);

}  // namespace ww
