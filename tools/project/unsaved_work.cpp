#include "tools/project/unsaved_work.h"

#include "formats/base/disk.h"
#include "formats/gameset/set_encoder.h"
#include "tools/ecwolf/saving.h"
#include "tools/project/set_files.h"

namespace ww {
namespace {

constexpr std::string_view kSavedFolder = "saved";
constexpr std::string_view kEditedFolder = "edited";

Result<> writeCopy(const ModContent& content, const Project& project, const Path& folder) {
    FolderWrite write{.folder = folder, .extension = project.extension()};
    write.wanted = companionFiles(content, {}, project.extension(), project.savedSettingsText());
    WW_TRY(const DataFiles files, encodeSet(content.set, nullptr, {.extension = project.extension()}));
    for (const auto& [role, file] : files)
        write.wanted[file.name] = file.bytes;
    WW_CHECK(project.gate().write(write));
    return {};
}

/// A level that could not be saved as it is, since its translator lacks a code, is kept as UWMF.
Result<FileContents> lumpsToKeep(Project project) {
    const auto lumpsNow = [&] {
        return lumpsWithEdits(*project.ecWolfMod(), project.content(), project.definitions());
    };
    auto lumps = lumpsNow();
    for (const int slot : project.set().usedSlots()) {
        if (!lumps && lumps.error().file == project.definitions().slotName(slot) && project.convertToUwmf(slot))
            lumps = lumpsNow();
    }
    return lumps;
}

Result<> writeUnsavedEcWolfWork(const Project& project, const Path& folder) {
    WW_TRY(FileContents edited, lumpsToKeep(project));
    FileContents saved = project.content().ecWolf->lumps;
    for (const auto& [path, bytes] : project.content().ecWolf->lumps) {
        const LumpSpace space = lumpOf(path, {}).space;
        const bool isAsset = space > LumpSpace::Maps && space != LumpSpace::Other;
        const bool isUnchanged = edited.contains(path) && edited[path] == bytes;
        if (isUnchanged && ((isAsset && project.canSaveInPlace()) || !bytes.check())) {
            edited.erase(path);
            saved.erase(path);
        }
    }
    const auto write = [&](FileContents lumps, const ModContent& content, std::string_view name) {
        for (const std::string_view companion : {kSettingsFileName, kDefinitionsFileName})
            lumps.erase(std::string(companion));
        lumps.merge(companionFiles(content, {}, project.extension(), project.savedSettingsText()));
        // So that the folder is known for an ECWolf mod, even if it has no level.
        lumps.try_emplace("decorate.recovery");
        return project.gate().write(FolderWrite{.folder = folder / name, .wanted = std::move(lumps)});
    };
    if (const auto before = project.savedContent())
        WW_CHECK(write(saved, *before, kSavedFolder));
    WW_CHECK(write(edited, project.content(), kEditedFolder));
    return {};
}

}  // namespace

Result<> writeUnsavedWork(const Project& project, const Path& folder) {
    if (project.ecWolfMod())
        return writeUnsavedEcWolfWork(project, folder);
    std::optional<ModContent> saved = project.savedContent();
    ModContent edited = project.content();
    const GameSet own = project.ownSet();
    const auto leaveOut = [&](auto family) {
        const bool isSaved = saved && saved->set.*family == edited.set.*family;
        if (saved ? isSaved && (project.canSaveInPlace() || !(own.*family)) : !(own.*family)) {
            (edited.set.*family).reset();
            if (saved)
                (saved->set.*family).reset();
        }
    };
    leaveOut(&GameSet::swap);
    leaveOut(&GameSet::graphics);
    leaveOut(&GameSet::audio);
    if (saved && saved->set.usedSlots().empty()) {
        // A folder with no data would not open again, so a set that had no maps keeps all that it had.
        saved = project.savedContent();
        edited = project.content();
    }
    if (saved)
        WW_CHECK(writeCopy(*saved, project, folder / kSavedFolder));
    return writeCopy(edited, project, folder / kEditedFolder);
}

Result<UnsavedWork> readUnsavedWork(const Path& folder) {
    WW_TRY(Project edited, Project::open(folder / kEditedFolder));
    if (!isThere(folder / kSavedFolder))
        return UnsavedWork{std::nullopt, std::move(edited)};
    WW_TRY(Project saved, Project::open(folder / kSavedFolder));
    return UnsavedWork{std::move(saved), std::move(edited)};
}

Result<UnsavedWork> readVersion1Work(const Path& folder, const Project* original,
                                     std::filesystem::file_time_type time) {
    WW_TRY(Project copy, Project::open(folder));
    if (original == nullptr)
        return UnsavedWork{std::nullopt, std::move(copy)};
    Project saved = *original;
    for (const Backup& backup : original->backups()) {
        if (backup.made > time)
            saved = original->openBackup(backup).value_or(saved);
    }
    Project edited = saved;
    forEachFamily([&](auto family) {
        if (copy.set().*family)
            edited.set().*family = copy.set().*family;
    });
    edited.settings() = copy.settings();
    edited.settings().base = saved.settings().base;
    WW_CHECK(edited.setDefinitionsJson(copy.definitionsJson()));
    return UnsavedWork{std::move(saved), std::move(edited)};
}

}  // namespace ww
