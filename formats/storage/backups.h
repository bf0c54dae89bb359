#pragma once

#include "formats/storage/transaction.h"

namespace ww {

/// How many routine backups of a set are kept, besides its very first.
constexpr int kRecentBackupCount = 10;

enum class Keeping : std::uint8_t {
    Routine,  ///< Of the user's own last save. It makes way for later ones.
    ForGood,  ///< Of something that may exist nowhere else. Only the user removes it.
};

/// A folder that holds files as they were before one write.
struct Backup {
    Path folder;
    int number = 0;  ///< Rises with each save.
    std::filesystem::file_time_type made;
    Keeping keeping = Keeping::Routine;
};

/// Newest first. `group` tells apart the sets of one folder.
[[nodiscard]] std::vector<Backup> listBackups(const Path& folder, const std::string& group);

/// Keeps these files of the folder as its newest backup, and gives its path. An interrupted one is never listed.
[[nodiscard]] Result<Path> makeBackup(const LockedFolder& folder, const std::string& group, const FileContents& files,
                                      Keeping keeping);

/// Removes the routine backups but the first and the most recent. Any that cannot be removed are left for next time.
void rotateBackups(const LockedFolder& folder, const std::string& group);

}  // namespace ww
