#include "formats/storage/backups.h"

#include "formats/base/disk.h"
#include "formats/base/text.h"
#include "formats/storage/system.h"

#include <fmt/format.h>

#include <tuple>

namespace ww {
namespace {

constexpr std::string_view kKeptSuffix = "-kept";

Path backupsFolder(const Path& folder) {
    return folder / kPrivateFolderName / "backups";
}

/// Backups pass through here, so that one that is partly written or partly removed never has a number.
Path unfinishedBackup(const LockedFolder& folder) {
    return backupsFolder(folder.path()) / "unfinished";
}

/// A file that has not changed since the backup before takes no more room.
bool shareWithPrevious(const FileOperations& disk, const Path& previous, const Path& copy, const Blob& bytes) {
    if (isLink(previous) || !isFile(previous))
        return false;
    const auto there = readFile(previous, bytes.size());
    return there && std::ranges::equal(*there, bytes.view()) && disk.share(previous, copy);
}

Result<> writeBackup(const LockedFolder& folder, const Path& name, const FileContents& files, const Backup* previous) {
    const FileOperations& disk = folder.operations();
    const Path draft = unfinishedBackup(folder);
    WW_CHECK(disk.remove(draft));
    for (const auto& [text, bytes] : files) {
        const Path file = pathFromUtf8(text);
        WW_CHECK(disk.makeFolder((draft / file).parent_path()));
        if (previous == nullptr || !shareWithPrevious(disk, previous->folder / file, draft / file, bytes))
            WW_CHECK(disk.write(draft / file, bytes.view()));
        keepAsPrivate(folder.path() / file, draft / file);
    }
    WW_CHECK(disk.sync(draft));
    WW_CHECK(disk.move(draft, name));
    return disk.sync(name.parent_path());
}

}  // namespace

std::vector<Backup> listBackups(const Path& folder, const std::string& group) {
    const std::string prefix = group + "-";
    std::vector<Backup> backups;
    for (const Path& entry : entriesOf(backupsFolder(folder))) {
        std::string name = toUtf8(entry.filename());
        const Keeping keeping = name.ends_with(kKeptSuffix) ? Keeping::ForGood : Keeping::Routine;
        name.resize(name.size() - (keeping == Keeping::ForGood ? kKeptSuffix.size() : 0));
        const int number = name.starts_with(prefix) ? numberIn<int>(name.substr(prefix.size())).value_or(0) : 0;
        if (number > 0 && number < 1'000'000'000)
            backups.push_back({entry, number, factsOf(entry).modified, keeping});
    }
    std::ranges::sort(backups, std::greater(), &Backup::number);
    return backups;
}

Result<Path> makeBackup(const LockedFolder& folder, const std::string& group, const FileContents& files,
                        Keeping keeping) {
    WW_CHECK(folder.makePrivateFolder());
    if (isLink(backupsFolder(folder.path())))
        return fail(toUtf8(backupsFolder(folder.path())), "must be a folder, not a link");
    const auto older = listBackups(folder.path(), group);
    const Backup* previous = older.empty() ? nullptr : &older.front();
    const std::string name = fmt::format("{}-{:04}{}", group, previous != nullptr ? previous->number + 1 : 1,
                                         keeping == Keeping::ForGood ? kKeptSuffix : "");
    const Path backup = backupsFolder(folder.path()) / pathFromUtf8(name);
    const auto written = writeBackup(folder, backup, files, previous);
    if (!written)
        std::ignore = folder.operations().remove(unfinishedBackup(folder));
    return written.map([&] { return Path(backup); });
}

void rotateBackups(const LockedFolder& folder, const std::string& group) {
    auto backups = listBackups(folder.path(), group);
    if (!backups.empty())
        backups.pop_back();
    std::erase_if(backups, [](const Backup& backup) { return backup.keeping == Keeping::ForGood; });
    for (std::size_t index = kRecentBackupCount; index < backups.size(); ++index) {
        if (folder.operations().move(backups[index].folder, unfinishedBackup(folder)))
            std::ignore = folder.operations().remove(unfinishedBackup(folder));
    }
}

}  // namespace ww
