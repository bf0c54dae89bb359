#pragma once

#include "formats/storage/transaction.h"

namespace ww {

/// How many backups of a set are kept, besides its very first.
constexpr int kRecentBackupCount = 10;

/// A folder that holds a set as it was before one save.
struct Backup {
    Path folder;
    int number = 0;  ///< Rises with each save.
    std::filesystem::file_time_type made;
};

/// Newest first. `group` tells apart the sets of one folder.
[[nodiscard]] std::vector<Backup> listBackups(const Path& folder, const std::string& group);

/// Keeps these files as the newest backup. An interrupted one is never listed.
[[nodiscard]] Result<> makeBackup(const LockedFolder& folder, const std::string& group, const FileContents& files);

/// Removes all but the first and the most recent. Any that cannot be removed are left for next time.
void rotateBackups(const LockedFolder& folder, const std::string& group);

}  // namespace ww
