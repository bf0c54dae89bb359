#include "formats/storage/backups.h"

#include "formats/base/text.h"

#include <fmt/format.h>

#include <tuple>

namespace ww {
namespace {

Path backupsFolder(const Path& folder) {
    return folder / kPrivateFolderName / "backups";
}

/// Backups pass through here, so that one that is partly written or partly removed never has a number.
Path unfinishedBackup(const LockedFolder& folder) {
    return backupsFolder(folder.path()) / "unfinished";
}

Result<> writeBackup(const LockedFolder& folder, const Path& name, const FileContents& files) {
    const FileOperations& disk = folder.operations();
    const Path draft = unfinishedBackup(folder);
    WW_CHECK(disk.remove(draft));
    WW_CHECK(disk.makeFolder(draft));
    for (const auto& [file, bytes] : files)
        WW_CHECK(disk.write(draft / pathFromUtf8(file), bytes.view()));
    WW_CHECK(disk.sync(draft));
    WW_CHECK(disk.move(draft, name));
    return disk.sync(name.parent_path());
}

}  // namespace

std::vector<Backup> listBackups(const Path& folder, const std::string& group) {
    const std::string prefix = group + "-";
    std::vector<Backup> backups;
    for (const Path& entry : entriesOf(backupsFolder(folder))) {
        const std::string name = toUtf8(entry.filename());
        const int number = name.starts_with(prefix) ? numberIn<int>(name.substr(prefix.size())).value_or(0) : 0;
        if (std::error_code error; number > 0 && number < 1'000'000'000)
            backups.push_back({entry, number, std::filesystem::last_write_time(entry, error)});
    }
    std::ranges::sort(backups, std::greater(), &Backup::number);
    return backups;
}

Result<> makeBackup(const LockedFolder& folder, const std::string& group, const FileContents& files) {
    if (std::error_code error; std::filesystem::is_symlink(backupsFolder(folder.path()), error))
        return fail(toUtf8(backupsFolder(folder.path())), "must be a folder, not a link");
    const auto older = listBackups(folder.path(), group);
    const std::string name = fmt::format("{}-{:04}", group, older.empty() ? 1 : older.front().number + 1);
    auto written = writeBackup(folder, backupsFolder(folder.path()) / pathFromUtf8(name), files);
    if (!written)
        std::ignore = folder.operations().remove(unfinishedBackup(folder));
    return written;
}

void rotateBackups(const LockedFolder& folder, const std::string& group) {
    const auto backups = listBackups(folder.path(), group);
    for (std::size_t index = kRecentBackupCount; index + 1 < backups.size(); ++index) {
        if (folder.operations().move(backups[index].folder, unfinishedBackup(folder)))
            std::ignore = folder.operations().remove(unfinishedBackup(folder));
    }
}

}  // namespace ww
