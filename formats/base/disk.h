// What is on the disk. On Windows, std::filesystem knows no links, network shares or paths over 260 characters, so
// only this header and formats/storage/system.h ask the system about files.
#pragma once

#include "formats/base/files.h"

namespace ww {

enum class FileKind : std::uint8_t { Missing, File, Folder, Stream };

struct FileFacts {
    FileKind kind = FileKind::Missing;
    std::uintmax_t size = 0;  ///< 0 for anything but a file.
    std::filesystem::file_time_type modified;
    std::error_code error;  ///< Why it is missing.
};

/// Of what a path leads to, through any links.
[[nodiscard]] FileFacts factsOf(const Path& path);
/// A symbolic link or a junction, whether or not it leads anywhere.
[[nodiscard]] bool isLink(const Path& path);

[[nodiscard]] inline bool isThere(const Path& path) {
    return factsOf(path).kind != FileKind::Missing;
}

[[nodiscard]] inline bool isFile(const Path& path) {
    return factsOf(path).kind == FileKind::File;
}

[[nodiscard]] inline bool isFolder(const Path& path) {
    return factsOf(path).kind == FileKind::Folder;
}

/// Adds what a folder holds, in any order.
[[nodiscard]] std::error_code listFolder(const Path& folder, std::vector<Path>& entries);

/// Absolute, with no "." or ".." and no separator at the end. Links in it are kept.
[[nodiscard]] Path absolutePath(const Path& path);
/// Where a path that the user stored leads, if it starts from `folder`. Links in the stored part are kept.
[[nodiscard]] Path pathFrom(const Path& folder, std::string_view stored);
/// The spelling with which a stream or a library opens a path of any length. It is not for showing.
[[nodiscard]] Path openablePath(const Path& path);

}  // namespace ww
