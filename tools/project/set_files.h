#pragma once

#include "formats/gameset/write_gate.h"
#include "tools/content/companions.h"

// A mod's content as the files of a folder.
namespace ww {

/// A base game may be a mod with a base of its own. This also ends a chain that goes round in a circle.
constexpr int kDeepestBase = 4;

/// Of several sets, the one with the mod's extension, or else the game that such a mod would be for.
[[nodiscard]] Result<SetLocation> chooseBaseSet(const Path& path, const std::string& extension);
/// Guards the base game that a mod names and those that it names in turn, even if they cannot be opened.
void guardNamedBases(WriteGate& gate, const ModContent& content, const SetLocation& own);

/// `files`, and whatever of another set's `found` they do not replace.
[[nodiscard]] FileContents laidOverAnother(const FileContents& found, FileContents files, const std::string& extension);
/// `files`, and whatever of `found` they do not replace. A data file keeps the spelling that is there.
[[nodiscard]] FileContents laidOver(const FileContents& found, const FileContents& files);

}  // namespace ww
