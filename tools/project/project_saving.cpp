#include "formats/base/text.h"
#include "formats/gameset/set_decoder.h"
#include "formats/gameset/set_encoder.h"
#include "tools/ecwolf/saving.h"
#include "tools/project/project.h"
#include "tools/project/set_files.h"
#include "tools/project/store.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

namespace ww {
namespace {

/// The files that are there and would be replaced, or would become part of the set.
std::vector<std::string> namesInTheWay(const SetLocation& target, const FileContents& found,
                                       const std::string& ownWmc) {
    std::vector<std::string> names;
    for (const auto& [name, bytes] : found) {
        // The manifest stands for all that it names.
        if (target.isSources && name != kManifestFileName && !isCompanionFile(name))
            continue;
        if (!isAdoptedFile(name) || upperCased(name) == upperCased(ownWmc) || isPaletteNameFor(name, target.extension))
            names.push_back(name);
    }
    return names;
}

}  // namespace

std::optional<ModContent> Project::savedContent() const {
    if (!m_saved)
        return std::nullopt;
    Project saved = *m_saved;
    saved.useBase(m_base);
    return std::move(saved.m_content);
}

const FileContents& Project::storedFiles() const {
    static const FileContents kNone;
    return m_stored ? m_stored->contents : kNone;
}

std::string_view Project::savedSettingsText() const {
    return companionText(m_content.ecWolf ? m_content.ecWolf->lumps : storedFiles(), kSettingsFileName);
}

std::vector<std::string> Project::changedOnDisk() const {
    if (!m_stored || (location()->isArchive && !m_ecWolf))
        return {};
    return differingNames(m_stored->contents, storeOf(*location()).read(*location()).value_or(FileContents()));
}

Result<MergeReport> Project::takeChangesOnDisk(MergeSide winner) {
    if (!m_stored)
        return MergeReport();
    WW_TRY(const FolderWrite write, storeOf(*location()).beginWrite(*location()));
    return takeChanges(write.found, winner);
}

Result<MergeReport> Project::takeChanges(const FileContents& found, MergeSide winner) {
    // Files that are gone altogether are nobody's edit. Saving brings them back.
    if (found == m_stored->contents || !storeOf(*location()).holdsASet(found))
        return MergeReport();
    WW_TRY(Project disk, load(*location(), found, {}, 0, m_saved.get()));
    // Reading a file back may find other kinds in it than were saved, which is no change.
    forEachFamily([&](auto family) {
        if (disk.m_stored->own.*family && disk.m_stored->own.*family == m_saved->m_stored->own.*family)
            disk.set().*family = m_saved->set().*family;
    });
    disk.markSaved();

    Project merged = *this;
    WW_TRY(MergeReport report, merged.merge(*m_saved, disk, {winner, true}));
    if (merged.set().usedSlots().empty())
        merged.set().maps = set().maps;
    merged.m_saved = disk.m_saved;
    disk.useBase(merged.m_base);
    merged.m_stored = disk.m_stored;
    merged.m_identified = disk.m_identified;
    merged.set().report = disk.set().report;
    merged.m_isDiskPrecious = true;
    WW_CHECK(merged.refreshDefinitions());
    *this = std::move(merged);
    return report;
}

Result<std::vector<std::string>> Project::filesInTheWay(const Path& folder) const {
    if (m_stored && isSameFile(location()->container, folder))
        return std::vector<std::string>();
    const SetLocation target = locationFor(absolutePath(folder), m_extension);
    WW_TRY(const FolderWrite write, storeOf(target).beginWrite(target));
    WW_CHECK(gate().admitFolder(write));
    return namesInTheWay(target, write.found, m_content.wmc.name);
}

SetLocation Project::locationFor(const Path& folder, const std::string& extension) const {
    if (m_ecWolf) {
        const std::string kind = extensionOfFile(toUtf8(folder.filename()));
        const bool isOwn = m_stored && isSameFile(location()->container, folder);
        return ecWolfLocation(isOwn ? location()->container : folder,
                              isOwn ? location()->isArchive : kind == "PK3" || kind == "WAD" || kind == "ZIP");
    }
    SetLocation target{.container = folder, .extension = extension};
    const bool isSources = m_stored && location()->isSources;
    if (m_stored && isSameFile(location()->container, folder))
        target.isSources = isSources;
    else if (dataFilesOf(readSetContents(target).value_or(FileContents())).empty())
        target.isSources = isSources || sourcesIn(folder);
    return target;
}

GameSet Project::familiesToSave() const {
    GameSet own = ownSet();
    if (!m_stored && !(own.maps || own.swap || own.graphics || own.audio))
        own.maps = set().maps;  // A folder with no data would not open again.
    return own;
}

Result<DataFiles> Project::encodeOwn(const std::string& extension, bool recompress) const {
    if (m_ecWolf)
        return fail(name(), "is an ECWolf mod, which the original's files cannot hold");
    return encodeSet(familiesToSave(), m_stored.get(), {extension, recompress});
}

Result<DataFiles> Project::gameFiles() const {
    WW_TRY(const DataFiles own, encodeOwn(m_extension, false));
    return layeredFiles(own, m_base ? m_base->m_stored->layeredFiles : DataFiles());
}

Result<> Project::save(const SaveOptions& options) {
    if (!m_stored)
        return fail("an untitled set has no folder to be saved in yet");
    if (location()->isArchive && !m_ecWolf)
        return fail(toUtf8(location()->container), "is a zip, which is only read: copy the set to a folder first");
    return saveTo(location()->container, options);
}

Result<> Project::saveAs(const Path& folder, const SaveOptions& options) {
    if (folder.empty())
        return fail("no folder was named");
    return saveTo(absolutePath(folder), options);
}

Result<> Project::saveAsMod(const Path& folder, const SaveOptions& options) {
    if (!m_stored || isDamaged() || m_ecWolf)
        return fail(name(), "cannot be a base game, since it is untitled, damaged or an ECWolf mod");
    if (isSameFile(location()->container, folder))
        return fail(toUtf8(folder), "is the base game's own folder; a mod needs another");
    Project mod = *this;
    mod.settings().base = toUtf8(location()->path());
    mod.m_base = std::exchange(mod.m_saved, nullptr);
    mod.m_stored = nullptr;
    WW_CHECK(mod.saveAs(folder, options));
    *this = std::move(mod);
    return {};
}

Result<> Project::saveTo(const Path& folder, const SaveOptions& options) {
    const SetLocation target =
        locationFor(folder, options.extension.empty() ? m_extension : upperCased(options.extension));
    const bool isInPlace = m_stored && m_extension == target.extension &&
                           (location()->container == folder || location()->isSameSet(target));
    if (isInPlace && isDamaged())
        return fail(toUtf8(folder), "holds a damaged set, which is never saved over: save what was salvaged elsewhere");

    // Each try that fails means that another save has gone through.
    constexpr int kMostTries = 100;
    for (int tries = 1;; ++tries) {
        Project saved = *this;
        Result<> written = saved.writeOver(target, isInPlace, options);
        if (written)
            *this = saved;
        if (written || written.error().cause != kOvertakenCause || tries == kMostTries)
            return written;
    }
}

Result<> Project::writeOver(const SetLocation& target, bool isInPlace, const SaveOptions& options) {
    const std::string folderName = toUtf8(target.container);
    WriteGate guard = gate();
    guard.add(options.gate);
    const Store& store = storeOf(target);
    WW_TRY(FolderWrite write, store.beginWrite(target));
    write.operations = options.operations;
    WW_CHECK(guard.admitFolder(write));
    if (isInPlace && !options.overwrite) {
        const auto changed = differingNames(m_stored->contents, write.found);
        WW_TRY(const MergeReport report, takeChanges(write.found, options.winner.value_or(MergeSide::Ours)));
        if (report.conflictCount() > 0 && !options.winner)
            return fail(folderName,
                        fmt::format("another program has changed {} since it was read, and in the same place: {}",
                                    fmt::join(changed, ", "), fmt::join(report.conflictLines(), "; ")));
    }

    // Everything is encoded and checked before the first byte is written.
    WW_TRY(write.wanted, store.filesAfter({*this, target, write.found, isInPlace, options.recompress}));
    const auto inTheWay = namesInTheWay(target, write.found, m_content.wmc.name);
    if (!isInPlace && !options.overwrite && !inTheWay.empty() && write.found != write.wanted)
        return fail(folderName, fmt::format("already holds {}", fmt::join(inTheWay, ", ")));
    WW_TRY(Project saved, load(target, write.wanted, {}, 0, this).map_error([&](const Error& error) {
        return Error{folderName, "would not open afterwards: " + error.describe()};
    }));
    forEachFamily([&, own = m_ecWolf ? GameSet{.maps = set().maps} : ownSet()](auto family) {
        if (own.*family)
            saved.set().*family = own.*family;
    });
    if (m_ecWolf) {
        saved.m_content.ecWolf->homes = homesFor(*m_ecWolf, m_content);
        WW_CHECK(saved.refreshDefinitions());
    }
    saved.markSaved();

    write.keeping = !isInPlace || options.overwrite || m_isDiskPrecious ? Keeping::ForGood : Keeping::Routine;
    WW_TRY(const Path backup, guard.write(write));
    saved.m_isDiskPrecious = m_isDiskPrecious && isInPlace && backup.empty();
    *this = std::move(saved);
    return {};
}

std::vector<Backup> Project::backups() const {
    if (!m_stored)
        return {};
    if (m_ecWolf && location()->isArchive)
        return listBackups(location()->folder(), backupGroupOfFile(toUtf8(location()->container.filename())));
    return listBackups(location()->container,
                       location()->isSources || m_ecWolf ? std::string(kSourcesBackupGroup) : m_extension);
}

Result<FileContents> Project::filesOf(const Backup& backup) const {
    if (m_stored && m_ecWolf) {
        const bool isArchive = location()->isArchive;
        return ecWolfStore().read(
            ecWolfLocation(isArchive ? backup.folder / location()->container.filename() : backup.folder, isArchive));
    }
    if (!m_stored || location()->isArchive)
        return fail(name(), "has no folder with backups");
    return storeOf(*location()).read({.container = backup.folder, .extension = m_extension});
}

std::vector<std::string> Project::changedSince(const Backup& backup) const {
    return differingNames(filesOf(backup).value_or(FileContents()), storedFiles());
}

Result<Project> Project::openBackup(const Backup& backup) const {
    WW_TRY(const FileContents kept, filesOf(backup));
    if (!storeOf(*location()).holdsASet(kept))
        return fail(toUtf8(backup.folder), "holds no backup of this set");
    return load(*location(), kept, {.salvage = true}, 0);
}

Result<> Project::restore(const Backup& backup, const SaveOptions& options) {
    WW_TRY(const Project kept, openBackup(backup));
    const Store& store = storeOf(*location());
    WW_TRY(FolderWrite write, store.beginWrite(*location()));
    write.keeping = Keeping::ForGood;
    write.operations = options.operations;
    write.wanted = store.replacing(write.found, kept.storedFiles());
    WW_TRY(Project restored, load(*location(), write.wanted, {.salvage = true}, 0));
    WW_CHECK(gate().write(write));
    *this = std::move(restored);
    return {};
}

}  // namespace ww
