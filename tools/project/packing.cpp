#include "tools/project/packing.h"

#include "formats/base/disk.h"
#include "formats/base/text.h"
#include "formats/gameset/set_encoder.h"
#include "tools/project/set_files.h"
#include "tools/project/store.h"
#include "tools/sources/git.h"

namespace ww {
namespace {

/// The manifest may not say, and the sources may have been moved or edited, so the paths start where they lead
/// somewhere.
Path startOfPaths(const Sources& sources, const Path& out) {
    const ProjectSettings& settings = sources.content.settings;
    const bool isSaid = !sources.manifest.home.empty();
    const Path usual = isSaid ? sources.content.folder : out;
    const std::string& sample = !settings.base.empty() && pathFromUtf8(settings.base).is_relative() ? settings.base
                                : settings.links.empty()                                            ? settings.base
                                                         : settings.links.begin()->second;
    for (const Path& start : {usual, out, sources.folder}) {
        if (isThere(pathFrom(start, sample)))
            return start;
    }
    return usual;
}

}  // namespace

Manifest manifestHeadingOf(const Project& project) {
    Manifest heading{.extension = project.extension(), .edition = project.definitions().edition()};
    if (const SetLocation* location = project.location(); location != nullptr && !location->isSources)
        heading.dataFiles = location->fileNames;
    // The pictures must come back the same on a computer that lacks the base mod.
    const Project* base = project.baseProject();
    if (base != nullptr && base->definitions().palette != Definitions::builtIn(base->definitions().edition()).palette) {
        Bytes rgb;
        for (const auto& [red, green, blue] : project.definitions().palette)
            rgb.insert(rgb.end(), {red, green, blue});
        heading.palette = Blob(std::move(rgb));
    }
    return heading;
}

Result<FileContents> unpackSet(const Project& project, const GameSet& set, const Path& folder) {
    const ModContent& content = project.content();
    SourcesRequest request{set, project.definitions().palette,
                           companionFiles(content, content.folder, project.extension(), project.savedSettingsText()),
                           manifestHeadingOf(project)};
    if (movedSettings(content.settings, content.folder, {}) != content.settings)
        request.heading.home = movedPath(".", content.folder, folder);
    return formatSources(request);
}

Result<Path> writeSources(const WriteGate& gate, const Path& folder, const FileContents& files) {
    WW_TRY(FolderWrite write, sourceStore().beginWrite({.container = absolutePath(folder), .isSources = true}));
    WW_CHECK(gate.admitFolder(write));
    const bool isOurs = readNamedFile(folder / kManifestFileName).and_then(parseManifest).has_value();
    for (const auto& [name, bytes] : files) {
        WW_TRY(const Path path, pathInside(folder, name));
        if (!isThere(path))
            continue;
        WW_TRY(const NamedBlob there, readNamedFile(path));
        if (there.bytes != bytes && !isOurs)
            return fail(toUtf8(path), "is in the way, in a folder with no readable manifest; unpack to another");
        write.found[name] = there.bytes;
    }
    // Beside game files, the settings and definitions are theirs too.
    const bool isShared = !isOurs || std::ranges::any_of(entriesOf(folder), [](const Path& entry) {
        return roleOfFile(toUtf8(entry.filename())).has_value();
    });
    write.wanted = sourceStore().replacing(write.found, files);
    for (const auto& [name, bytes] : write.found) {
        if (isShared && isCompanionFile(name))
            write.wanted.try_emplace(name, bytes);
    }
    write.keeping = Keeping::ForGood;
    WW_TRY(const Path attributes, pathInside(folder, std::string(kGitAttributesName)));
    if (!isThere(attributes))
        write.wanted[std::string(kGitAttributesName)] = Blob(asBytes(withGitAttributes({})));
    return gate.write(write);
}

Result<DataFiles> packedFiles(const Sources& sources) {
    const Manifest& manifest = sources.manifest;
    WW_TRY(DataFiles data, encodeSet(sources.content.set, nullptr, {.extension = manifest.extension}));
    if (data.empty())
        return fail(std::string(kManifestFileName), "names nothing to pack");
    for (auto& [role, file] : data) {
        if (const auto spelled = std::ranges::find(manifest.dataFiles, file.name, upperCased);
            spelled != manifest.dataFiles.end())
            file.name = *spelled;
    }
    return data;
}

Result<> packSources(const Sources& sources, const Path& folder) {
    const Manifest& manifest = sources.manifest;
    if (folder.empty())
        return fail("no folder was named");
    ModContent content = sources.content;
    WW_TRY(const DataFiles data, packedFiles(sources));
    const SetLocation target{.container = absolutePath(folder), .extension = manifest.extension};
    content.folder = startOfPaths(sources, target.container);
    WW_CHECK(Project::untitled(content, manifest.extension));
    FileContents files =
        companionFiles(content, target.container, manifest.extension, companionText(sources.files, kSettingsFileName));
    for (const auto& [role, file] : data)
        files[file.name] = file.bytes;

    WriteGate gate;
    guardNamedBases(gate, content, {.extension = manifest.extension});
    WW_TRY(FolderWrite write, gameFileStore().beginWrite(target));
    write.wanted = laidOverAnother(write.found, files, manifest.extension);
    write.keeping = Keeping::ForGood;
    WW_CHECK(gate.write(write));
    return {};
}

}  // namespace ww
