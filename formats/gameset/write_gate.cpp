#include "formats/gameset/write_gate.h"

#include "formats/base/disk.h"
#include "formats/base/text.h"
#include "formats/gameset/data_files.h"
#include "formats/gameset/installed_games.h"

#include <fmt/format.h>

#include <fstream>
#include <set>

namespace ww {
namespace {

bool isDataFileName(const Path& file) {
    const std::string name = toUtf8(file.filename());
    return roleOfFile(name) && !isLookalikeExtension(extensionOfFile(name));
}

bool isSetFileName(const Path& file) {
    return isDataFileName(file) || isCompanionFile(lowerCased(toUtf8(file.filename())));
}

/// A terminal, a pipe or whatever standard output is. Those take bytes, and cannot be replaced.
bool isStream(const Path& path) {
    const FileKind kind = factsOf(path).kind;
    const Path name = absolutePath(path);
    return kind == FileKind::Stream ||
           (kind != FileKind::Missing && (name.parent_path() == "/dev" || name.parent_path() == "/dev/fd"));
}

Result<> writeToStream(const Path& path, ByteView bytes) {
    std::ofstream out(openablePath(path), std::ios::binary | std::ios::app);
    out.write(asText(bytes).data(), static_cast<std::streamsize>(bytes.size()));
    out.close();
    return out ? Result<>() : fail(toUtf8(path), "cannot be written: " + std::generic_category().message(errno));
}

/// Whether writing only draws a picture again, or renders a sound again.
bool replacesItsLike(const Path& file, ByteView bytes) {
    std::string start(4, '\0');
    std::ifstream(openablePath(file), std::ios::binary).read(start.data(), std::ssize(start));
    return (start == "\x89PNG" || start == "RIFF") && asText(bytes).starts_with(start);
}

/// Each file has a series of backups of its own, so that redrawing one picture pushes out no other.
Result<> backUpFile(const Path& keeper, const Path& file, ByteView replacement, const FileOperations& disk) {
    WW_TRY(Bytes old, readFile(file));
    if (std::ranges::equal(old, replacement))
        return {};
    const std::string name = toUtf8(file.lexically_relative(keeper));
    const std::string group = backupGroupOfFile(name);
    const LockedFolder folder(keeper, disk);
    const Keeping keeping =
        replacesItsLike(file, replacement) && file.parent_path() == keeper ? Keeping::Routine : Keeping::ForGood;
    WW_CHECK(makeBackup(folder, group, {{name, Blob(std::move(old))}}, keeping));
    rotateBackups(folder, group);
    return {};
}

/// The sets of one folder share its settings and definitions, so to put in another set's is to change them too.
Result<> backUpNeighbours(const LockedFolder& folder, const std::string& extension) {
    std::set<std::string> others;
    for (const Path& entry : entriesOf(folder.path())) {
        if (isDataFileName(entry))
            others.insert(extensionOfFile(toUtf8(entry.filename())));
    }
    others.erase(extension);
    for (const std::string& other : others) {
        WW_TRY(const FileContents contents, readSetContents(folder, other));
        WW_CHECK(makeBackup(folder, other, contents, Keeping::ForGood));
    }
    return {};
}

/// What a FolderWrite comes to.
struct FolderPlan {
    FileContents put;
    std::vector<std::string> removed;
    FileContents replaced;  ///< What is there now under those names.
};

Result<Path> saveSet(const LockedFolder& folder, const FolderWrite& change, const FolderPlan& plan,
                     const std::vector<std::string>& followed) {
    const std::string& extension = *change.extension;
    WW_TRY(const FileContents now, readSetContents(folder, extension));
    if (now != change.found)
        return fail(toUtf8(change.folder), std::string(kOvertakenCause));
    Path backup;
    if (!plan.replaced.empty() || !dataFilesOf(now).empty()) {
        WW_TRY(backup, makeBackup(folder, extension, now, change.keeping));
    }
    const auto isCompanion = [](const auto& file) { return isCompanionFile(file.first); };
    if (change.keeping == Keeping::ForGood && std::ranges::any_of(plan.replaced, isCompanion))
        WW_CHECK(backUpNeighbours(folder, extension));
    WW_CHECK(folder.commit(plan.put, plan.removed, followed));
    rotateBackups(folder, extension);
    return backup;
}

Result<Path> saveSources(const LockedFolder& folder, const FolderWrite& change, const FolderPlan& plan) {
    WW_TRY(std::vector<std::string> followed, folder.pendingLinks());
    for (const std::string& name : followed)
        WW_CHECK(pathInside(change.folder, name));
    followed.clear();
    for (const auto& [name, bytes] : change.found) {
        if (const auto now = pathInside(change.folder, name).and_then(readNamedFile); !now || now->bytes != bytes)
            return fail(toUtf8(change.folder), std::string(kOvertakenCause));
    }
    // A file that no manifest named may be in the way, and is then in no other backup.
    FileContents kept = change.found;
    for (const auto& [name, bytes] : plan.put) {
        WW_TRY(const Path file, pathInside(change.folder, name));
        if (isLink(file))
            followed.push_back(name);
        if (!kept.contains(name) && isThere(file)) {
            WW_TRY(const NamedBlob there, readNamedFile(file));
            kept[name] = there.bytes;
        }
    }
    const bool hasStrangers = kept.size() > change.found.size();
    const std::string group =
        change.archive.empty() ? std::string(kSourcesBackupGroup) : backupGroupOfFile(change.archive);
    Path backup;
    if (!plan.replaced.empty() || hasStrangers) {
        WW_TRY(backup, makeBackup(folder, group, kept, hasStrangers ? Keeping::ForGood : change.keeping));
    }
    WW_CHECK(folder.commit(plan.put, plan.removed, followed));
    rotateBackups(folder, group);
    return backup;
}

}  // namespace

std::string backupGroupOfFile(std::string_view name) {
    constexpr std::size_t kLongestGroup = 100;
    std::string group = fmt::format("file-{}", name.substr(name.size() - std::min(name.size(), kLongestGroup)));
    std::ranges::replace_if(group, [](unsigned char letter) { return letter == '/' || letter > '~'; }, '-');
    return group;
}

bool isInPrivateFolder(const Path& path) {
    return std::ranges::any_of(realPath(path),
                               [](const Path& part) { return lowerCased(toUtf8(part)) == kPrivateFolderName; });
}

void WriteGate::addInput(const Path& file) {
    m_files.push_back({realPath(file), Role::Input});
}

void WriteGate::addInput(const SetLocation& set) {
    addSet(set, Role::Input);
}

void WriteGate::addOwnSet(const SetLocation& set) {
    addSet(set, Role::OwnSet);
}

void WriteGate::addBaseGame(const SetLocation& set) {
    addSet(set, Role::BaseGame);
}

void WriteGate::add(const WriteGate& other) {
    m_files.insert(m_files.end(), other.m_files.begin(), other.m_files.end());
    m_folders.insert(m_folders.end(), other.m_folders.begin(), other.m_folders.end());
}

void WriteGate::addSet(const SetLocation& set, Role role) {
    if (set.isArchive) {
        m_files.push_back({realPath(set.container), role == Role::OwnSet && !set.isEcWolf ? Role::Input : role});
        return;
    }
    m_folders.push_back({realPath(set.container), role, set.extension, set.sourceNames});
    for (const std::string& name : set.fileNames)
        m_files.push_back({realPath(set.container / pathFromUtf8(name)), role});
}

bool WriteGate::isInBaseGame(const Path& file) const {
    const auto liesIn = [&](Role role) {
        return std::ranges::any_of(m_folders, [&](const Guarded& folder) {
            return folder.role == role && isSameFile(folder.path, file.parent_path());
        });
    };
    // A mission pack shares its game's folder.
    return liesIn(Role::BaseGame) && !liesIn(Role::OwnSet);
}

Result<> WriteGate::admit(const Path& file, Purpose purpose, ByteView bytes) const {
    const auto refusal = [&](std::string_view why) {
        return fail(toUtf8(file),
                    fmt::format("{}; choose another {}", why, purpose == Purpose::Save ? "folder" : "name"));
    };
    for (const auto& [path, role, extension, sourceNames] : m_files) {
        // Saving replaces one name of a file, and leaves its hard links as they are.
        const bool isHit = isSameFile(path, file) &&
                           (purpose == Purpose::Export || isSameFile(path.parent_path(), file.parent_path()));
        if (isHit && role == Role::BaseGame)
            return refusal("is part of the base game, which is never written to");
        if (isHit && role == Role::Input)
            return refusal("is being read, and would be lost");
        if (isHit && purpose == Purpose::Export)
            return refusal("is one of the set's own files");
    }
    for (const Guarded& folder : m_folders) {
        const std::string name = toUtf8(file.lexically_relative(folder.path));
        if ((folder.role != Role::OwnSet || purpose == Purpose::Export) &&
            std::ranges::binary_search(folder.sourceNames, name))
            return refusal(folder.role == Role::BaseGame ? "is part of the base game, which is never written to"
                                                         : "is one of the sources being read, and would be lost");
    }
    if (isInBaseGame(file) && (purpose == Purpose::Save || (isThere(file) && !replacesItsLike(file, bytes))))
        return refusal("is in the folder of the base game, which is never written to");
    if (isInPrivateFolder(file.parent_path()))
        return refusal("is among a set's backups");
    if (purpose == Purpose::Export && isSetFileName(file))
        return refusal("has the name of one of the game's own files");
    return {};
}

std::optional<Path> WriteGate::keeperOf(const Path& file) const {
    if (std::ranges::any_of(entriesOf(file.parent_path()), isDataFileName) && !isInBaseGame(file))
        return file.parent_path();
    for (Path folder = file.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        const auto isOwn = [&](const Guarded& set) { return set.role == Role::OwnSet && set.path == folder; };
        if (std::ranges::any_of(m_folders, isOwn) || sourcesIn(folder))
            return folder;
    }
    return std::nullopt;
}

Result<> WriteGate::write(const Path& file, ByteView bytes) const {
    if (file.empty())
        return fail("no file was named");
    const FileOperations disk;
    const Path real = realPath(file);
    WW_CHECK(admit(real, Purpose::Export, bytes));
    // A link with such a name is part of some set, whatever its target is called.
    WW_CHECK(admit(realPath(absolutePath(file).parent_path()) / file.filename(), Purpose::Export, bytes));
    if (isStream(file))
        return writeToStream(file, bytes);
    if (isFolder(real))
        return fail(toUtf8(file), "cannot be written: it is a folder");
    WW_CHECK(disk.checkWritable(real));
    if (const auto keeper = isThere(real) ? keeperOf(real) : std::nullopt)
        WW_CHECK(backUpFile(*keeper, real, bytes, disk));
    return disk.replace(real, bytes).map_error([&](Error error) {
        error.file = toUtf8(file);
        return error;
    });
}

Result<> WriteGate::writeScratch(const Path& file, ByteView bytes) const {
    const Path real = realPath(file);
    WW_CHECK(admit(real, Purpose::Export, bytes));
    return FileOperations().replace(real, bytes);
}

Result<std::vector<std::string>> WriteGate::linksToFollow(const LockedFolder& folder, const FileContents& put) const {
    WW_TRY(const auto pending, folder.pendingLinks());
    for (const std::string& name : pending) {
        const Path target = realPath(folder.path() / pathFromUtf8(name));
        if (!isSetFileName(target))
            return fail(toUtf8(target), "would be replaced to complete an interrupted save, but is no file of a set");
        WW_CHECK(admit(target, Purpose::Save, {}));
    }
    std::vector<std::string> followed;
    for (const auto& [name, bytes] : put) {
        const Path link = folder.path() / pathFromUtf8(name);
        if (!isLink(link) || !isThere(link))
            continue;
        // A link into a base game gives way to a file of the mod's own.
        const Path target = realPath(link);
        if (admit(target, Purpose::Save, bytes.view()) && !isInstalledGame({.container = target.parent_path()}))
            followed.push_back(name);
    }
    return followed;
}

Result<> WriteGate::admitFolder(const FolderWrite& change) const {
    const Path real = realPath(change.folder);
    // Another set that is at home in a base game's folder may be saved there.
    const bool isAtHome = change.extension && !dataFilesOf(change.found).empty();
    for (const auto& [path, role, extension, sourceNames] : m_folders) {
        if (role == Role::OwnSet || !change.archive.empty() || !isSameFile(path, real))
            continue;
        if (role == Role::BaseGame && (extension == change.extension || !isAtHome))
            return fail(toUtf8(change.folder), "holds the base game, which is never written to; choose another folder");
        if (sourceNames.empty() ? extension == change.extension : !change.extension)
            return fail(toUtf8(change.folder), "holds a set that is being read; choose another folder");
    }
    WriteGate gate = *this;
    gate.m_folders.push_back({real, Role::OwnSet});
    for (const std::string& name : differingNames(change.found, change.wanted)) {
        // A set's links are followed only where that is admitted; see linksToFollow.
        const Path file = real / pathFromUtf8(name);
        if (!change.extension || !isLink(file))
            WW_CHECK(gate.admit(realPath(file), Purpose::Save, {}));
    }
    return {};
}

Result<Path> WriteGate::write(const FolderWrite& change) const {
    const FileOperations realDisk;
    const FileOperations& disk = change.operations != nullptr ? *change.operations : realDisk;
    const std::vector<std::string> names = differingNames(change.found, change.wanted);
    WW_CHECK(admitFolder(change));
    if (names.empty())
        return Path();
    FolderPlan plan;
    for (const std::string& name : names) {
        if (change.found.contains(name))
            plan.replaced[name] = change.found.at(name);
        if (change.wanted.contains(name))
            plan.put[name] = change.wanted.at(name);
        else
            plan.removed.push_back(name);
    }

    WW_CHECK(disk.makeFolder(change.folder));
    const LockedFolder folder(change.folder, disk);
    WW_CHECK(folder.checkWritable(names));
    if (!change.extension)
        return saveSources(folder, change, plan);
    WW_TRY(const auto followed, linksToFollow(folder, plan.put));
    return saveSet(folder, change, plan, followed);
}

}  // namespace ww
