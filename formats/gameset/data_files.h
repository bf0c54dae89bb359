#pragma once

#include "formats/base/blob.h"
#include "formats/gameset/set_location.h"
#include "formats/storage/transaction.h"

#include <optional>

namespace ww {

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

/// "MAPHEAD" and so on.
[[nodiscard]] std::string_view fileStem(FileRole role);
/// What a file of this name is, in any letter case and with any extension.
[[nodiscard]] std::optional<FileRole> roleOfFile(std::string_view name);
/// In upper case, without the dot.
[[nodiscard]] std::string extensionOfFile(std::string_view name);

/// The data files of a set as they are now, along with those of `companions` that lie beside them.
/// Checks the limit on their total size before reading any.
[[nodiscard]] Result<FileContents> readSetContents(const SetLocation& location,
                                                   const std::vector<std::string>& companions = {});
[[nodiscard]] Result<FileContents> readSetContents(const LockedFolder& folder, const std::string& extension,
                                                   const std::vector<std::string>& companions);

/// Of names that differ only in letter case, takes the first.
[[nodiscard]] DataFiles dataFilesOf(const FileContents& contents);

}  // namespace ww
