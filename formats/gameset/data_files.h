#pragma once

#include "formats/base/blob.h"
#include "formats/gameset/set_location.h"
#include "formats/storage/transaction.h"

#include <optional>

namespace ww {

constexpr std::string_view kSettingsFileName = "wolfwright.json";
constexpr std::string_view kDefinitionsFileName = "wolfwright-definitions.json";
constexpr std::string_view kManifestFileName = "manifest.json";

enum class FileRole : std::uint8_t {
    MapHead,
    GameMaps,
    MapTemp,
    Swap,
    VgaDict,
    VgaHead,
    VgaGraph,
    AudioHead,
    AudioData
};

/// The data files of one set, undecoded.
using DataFiles = std::map<FileRole, NamedBlob>;

/// The files that are read together: maps, VSWAP, graphics and audio.
[[nodiscard]] const std::vector<std::vector<FileRole>>& fileFamilies();

/// "MAPHEAD" and so on.
[[nodiscard]] std::string_view fileStem(FileRole role);
/// What a file of this name is, in any letter case and with any extension.
[[nodiscard]] std::optional<FileRole> roleOfFile(std::string_view name);
/// In upper case, without the dot.
[[nodiscard]] std::string extensionOfFile(std::string_view name);

/// Whether files with this extension are notes, pictures or an editor's leftovers, though they be called VSWAP.
[[nodiscard]] bool isLookalikeExtension(std::string_view extension);
/// Whether a file of this name belongs to the sets beside it: their settings, their definitions, or an adopted file.
[[nodiscard]] bool isCompanionFile(std::string_view name);
/// A .wmc or a .pal. Other programs write those, so they are used, copied and backed up, but never removed.
[[nodiscard]] bool isAdoptedFile(std::string_view name);
/// Whether this is the name of the palette of a set with that extension, such as EOD.pal, in any letter case.
[[nodiscard]] bool isPaletteNameFor(std::string_view name, std::string_view extension);

/// The data files of a set and their companions, as they are now. Checks the limit on their total size before reading
/// any.
[[nodiscard]] Result<FileContents> readSetContents(const SetLocation& location);
[[nodiscard]] Result<FileContents> readSetContents(const LockedFolder& folder, const std::string& extension);

/// The names that only one has, or whose bytes differ.
[[nodiscard]] std::vector<std::string> differingNames(const FileContents& a, const FileContents& b);

/// Of names that differ only in letter case, takes the first.
[[nodiscard]] DataFiles dataFilesOf(const FileContents& contents);

}  // namespace ww
