#include "formats/gameset/set_writer.h"

#include "formats/base/text.h"
#include "formats/storage/backups.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace ww {
namespace {

/// `files`, and whatever of `found` they do not replace.
FileContents laidOver(const FileContents& found, const FileContents& files, const FileContents* expected) {
    const DataFiles roles = dataFilesOf(files);
    FileContents all = files;
    for (const auto& [name, bytes] : found) {
        const auto role = roleOfFile(name);
        if (!role) {
            if (!expected || !expected->contains(name))
                all.try_emplace(name, bytes);
        } else if (roles.contains(*role) && !found.contains(roles.at(*role).name)) {
            // The spelling that is there stays: where letter case means nothing, the two are one file.
            all.erase(roles.at(*role).name);
            all[name] = roles.at(*role).bytes;
        } else {
            // Another set's GAMEMAPS would be read in place of our MAPTEMP.
            const bool hidesOurs = !expected && role == FileRole::GameMaps && roles.contains(FileRole::MapTemp);
            if (!hidesOurs)
                all.try_emplace(name, bytes);
        }
    }
    return all;
}

Result<> replaceContents(const LockedFolder& folder, const std::string& extension, const FileContents& found,
                         const FileContents& wanted) {
    FileContents put;
    std::vector<std::string> removed;
    for (const auto& name : differingNames(found, wanted)) {
        if (wanted.contains(name))
            put[name] = wanted.at(name);
        else
            removed.push_back(name);
    }
    if (put.empty() && removed.empty())
        return {};
    WW_CHECK(folder.checkWritable(put, removed));
    if (!dataFilesOf(found).empty())
        WW_CHECK(makeBackup(folder, extension, found));
    WW_CHECK(folder.commit(put, removed));
    rotateBackups(folder, extension);
    return {};
}

}  // namespace

std::vector<std::string> differingNames(const FileContents& a, const FileContents& b) {
    std::set<std::string> names;
    for (const auto& [one, other] : {std::pair{&a, &b}, std::pair{&b, &a}}) {
        for (const auto& [name, bytes] : *one) {
            if (!other->contains(name) || other->at(name) != bytes)
                names.insert(name);
        }
    }
    return {names.begin(), names.end()};
}

Result<FileContents> writeSet(const SetWrite& write, const FileContents& files) {
    const FileOperations realDisk;
    const FileOperations& disk = write.operations ? *write.operations : realDisk;
    WW_CHECK(disk.makeFolder(write.target.container));
    const LockedFolder folder(write.target.container, disk);
    WW_TRY(const FileContents found, readSetContents(folder, write.target.extension, write.companions));
    FileContents after = laidOver(found, files, write.expected);

    // What is there may be our own last save, which failed part of the way and has been completed since.
    const auto foreign = differingNames(write.expected ? *write.expected : FileContents(), found);
    if (!foreign.empty() && !write.overwrite && found != after) {
        const auto names = fmt::format("{}", fmt::join(foreign, ", "));
        return fail(toUtf8(folder.path()), write.expected
                                               ? "another program has changed " + names + " since it was read"
                                               : "already holds " + names);
    }
    WW_CHECK(replaceContents(folder, write.target.extension, found, after));
    return after;
}

Result<> restoreSet(const SetWrite& write, const FileContents& files) {
    const FileOperations realDisk;
    const LockedFolder folder(write.target.container, write.operations ? *write.operations : realDisk);
    WW_TRY(const FileContents found, readSetContents(folder, write.target.extension, write.companions));
    FileContents after = laidOver(found, files, nullptr);
    const DataFiles roles = dataFilesOf(files);
    std::erase_if(after, [&](const auto& file) {
        const auto role = roleOfFile(file.first);
        return role ? !roles.contains(*role) : !files.contains(file.first);
    });
    return replaceContents(folder, write.target.extension, found, after);
}

}  // namespace ww
