#include "formats/base/text.h"
#include "formats/gameset/identify.h"
#include "formats/gameset/set_encoder.h"
#include "formats/gameset/set_writer.h"
#include "formats/storage/backups.h"
#include "tools/project/companions.h"
#include "tools/project/project.h"

#include <utility>

namespace ww {
namespace {

bool isSameFolder(const Path& a, const Path& b) {
    std::error_code error;
    return std::filesystem::equivalent(a, b, error);
}

/// Keeps relative paths pointing at the same files from another folder.
ProjectSettings movedSettings(ProjectSettings settings, const Path& from, const Path& to) {
    const auto move = [&](std::string& text) {
        if (text.empty() || pathFromUtf8(text).is_absolute())
            return;
        const auto moved = (from / pathFromUtf8(text)).lexically_normal().lexically_proximate(to).generic_u8string();
        text.assign(moved.begin(), moved.end());
    };
    move(settings.base);
    for (auto& [asset, source] : settings.links)
        move(source);
    return settings;
}

/// Keeps the mapper's own layout and comments as long as the file says the same.
std::string settingsText(const ProjectSettings& settings, std::string_view before) {
    if (!before.empty() && parseSettings(before, "") == settings)
        return std::string(before);
    return settings == ProjectSettings() ? std::string() : formatSettings(settings);
}

}  // namespace

std::vector<std::string> Project::changedOnDisk() const {
    if (!m_stored || m_stored->location.isArchive)
        return {};
    return differingNames(m_stored->contents,
                          readSetContents(m_stored->location, companionNames()).value_or(FileContents()));
}

std::vector<std::string> Project::filesInTheWay(const Path& folder) const {
    const SetLocation target{.container = absolutePath(folder), .extension = extension()};
    if (m_stored && isSameFolder(m_stored->location.container, folder))
        return {};
    return differingNames(readSetContents(target, companionNames()).value_or(FileContents()), {});
}

Result<> Project::save(const SaveOptions& options) {
    if (!m_stored)
        return fail("an untitled set has no folder to be saved in yet");
    if (m_stored->location.isArchive)
        return fail(toUtf8(m_stored->location.container),
                    "is a zip, which is only read: copy the set to a folder first");
    return saveTo(m_stored->location.container, options);
}

Result<> Project::saveAs(const Path& folder, const SaveOptions& options) {
    if (folder.empty())
        return fail("no folder was named");
    return saveTo(absolutePath(folder), options);
}

Result<> Project::saveAsMod(const Path& folder, const SaveOptions& options) {
    if (!m_stored || isDamaged())
        return fail(name(), "cannot be a base game, since it is untitled or damaged");
    if (isSameFolder(m_stored->location.container, folder))
        return fail(toUtf8(folder), "is the base game's own folder; a mod needs another");
    Project mod = *this;
    mod.m_settings = movedSettings(m_settings, m_stored->location.folder(), absolutePath(folder));
    mod.m_settings.base = toUtf8(m_stored->location.path());
    mod.m_base = std::exchange(mod.m_stored, nullptr);
    WW_CHECK(mod.saveAs(folder, options));
    *this = std::move(mod);
    return {};
}

Result<> Project::saveTo(const Path& folder, const SaveOptions& options) {
    const SetLocation* from = location();
    SetLocation target{.container = folder,
                       .extension = options.extension.empty() ? extension() : upperCased(options.extension)};
    const bool isInPlace = from && from->extension == target.extension && isSameFolder(from->container, folder);
    if (isInPlace && isDamaged())
        return fail(toUtf8(folder), "holds a damaged set, which is never saved over: save what was salvaged elsewhere");

    // Everything is encoded and checked before the first byte is written.
    GameSet own = ownSet();
    if (!m_stored && !(own.maps || own.swap || own.graphics || own.audio))
        own.maps = m_set.maps;  // A folder with no data would not open again.
    WW_TRY(DataFiles files, encodeSet(own, m_stored.get(), {target.extension, options.recompress}));
    if (files.empty())
        return fail(name(), "has nothing to save");
    const ProjectSettings settings =
        from && !isInPlace ? movedSettings(m_settings, from->folder(), folder) : m_settings;
    const FileContents& before = m_stored ? m_stored->contents : FileContents();
    const std::map<std::string_view, std::string> companions{
        {kSettingsFileName, settingsText(settings, companionText(before, kSettingsFileName))},
        {kDefinitionsFileName, m_definitionsJson}};
    FileContents wanted;
    for (const auto& [role, file] : files)
        wanted[file.name] = file.bytes;
    for (const auto& [name, text] : companions) {
        if (!text.empty())
            wanted[std::string(name)] = Blob(asBytes(text));
    }
    // The .wmc is WDC's to edit, so it only follows the set to a folder that lacks it.
    std::error_code error;
    if (!isInPlace && !m_wmcFile.name.empty() && !std::filesystem::exists(folder / pathFromUtf8(m_wmcFile.name), error))
        wanted[m_wmcFile.name] = m_wmcFile.bytes;

    const SetWrite write{target, companionNames(), isInPlace ? &before : nullptr, options.overwrite,
                         options.operations};
    WW_TRY(FileContents after, writeSet(write, wanted));
    after.erase(m_wmcFile.name);
    for (auto& [role, file] : files) {
        if (!after.contains(file.name))
            file.name = dataFilesOf(after).at(role).name;
        target.fileNames.push_back(file.name);
    }
    std::ranges::sort(target.fileNames);
    m_stored =
        std::make_shared<StoredSet>(layerSet(std::move(target), std::move(after), std::move(files), m_base.get()));
    adoptSaved(settings);
    return {};
}

void Project::adoptSaved(ProjectSettings settings) {
    m_settings = std::move(settings);
    m_set.report = m_stored->own.report;
    m_set.release.unmodified = m_identified.unmodified = m_stored->own.release.unmodified;
    m_identified.name = m_identified.unmodified ? m_stored->own.release.name : modName(m_identified);
    m_set.release.name = m_identified.unmodified ? m_identified.name : modName(m_set.release);
}

std::vector<Backup> Project::backups() const {
    return m_stored ? listBackups(m_stored->location.container, extension()) : std::vector<Backup>();
}

std::vector<std::string> Project::changedSince(const Backup& backup) const {
    const auto kept = readSetContents({.container = backup.folder, .extension = extension()}, companionNames());
    return differingNames(kept.value_or(FileContents()), m_stored ? m_stored->contents : FileContents());
}

Result<> Project::restore(const Backup& backup, const SaveOptions& options) {
    if (!m_stored || m_stored->location.isArchive)
        return fail(name(), "has no folder to restore a backup to");
    const SetLocation here = m_stored->location;
    const SetLocation kept{.container = backup.folder, .extension = here.extension};
    WW_TRY(const FileContents contents, readSetContents(kept, companionNames()));
    if (dataFilesOf(contents).empty())
        return fail(toUtf8(backup.folder), "holds no backup of this set");
    WW_CHECK(restoreSet({.target = here, .companions = companionNames(), .operations = options.operations}, contents));
    WW_TRY(*this, open(here.container / pathFromUtf8(dataFilesOf(contents).begin()->second.name), {.salvage = true}));
    return {};
}

}  // namespace ww
