#include "tools/release/release_package.h"

#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "formats/ecwolf/package.h"
#include "formats/gameset/identify.h"
#include "formats/gameset/set_decoder.h"
#include "formats/storage/zip.h"
#include "tools/check/checker.h"
#include "tools/project/for_ecwolf.h"
#include "tools/project/set_files.h"
#include "tools/release/registered.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::string_view kReadMeName = "README.TXT";

std::vector<std::string> findErrors(const Project& project, Target target) {
    const Checker checker(project, std::move(target));
    const std::vector<int> used = project.set().usedSlots();
    std::vector<MapReport> reports(used.size());
    forEachOnAllCores(used.size(), [&](std::size_t index) {
        reports[index] = checker.check(*project.set().findMap(used[index]), used[index]);
    });

    std::vector<std::string> errors;
    for (const Finding& finding : checker.assetFindings()) {
        if (finding.severity == Severity::Error && !finding.silenced)
            errors.push_back(fmt::format("{} [{}]", finding.message, finding.rule));
    }
    for (std::size_t index = 0; index < used.size(); ++index) {
        for (const Finding& finding : reports[index].findings) {
            const std::string place = finding.where ? fmt::format(" {},{}", finding.where->x, finding.where->y) : "";
            if (finding.severity == Severity::Error && !finding.silenced)
                errors.push_back(fmt::format("{}{}: {} [{}]", project.definitions().slotName(used[index]), place,
                                             finding.message, finding.rule));
        }
    }
    return errors;
}

/// A family's files are read together, so one of ours with the rest from a player's version might not load.
Result<DataFiles> changedFamilies(const Project& project) {
    WW_TRY(DataFiles files, project.gameFiles());
    WW_TRY(const DataFiles base, project.baseProject() != nullptr ? project.baseProject()->gameFiles() : DataFiles());
    if (const auto& maps = project.set().maps)
        files.erase(maps->variant.carmack ? FileRole::MapTemp : FileRole::GameMaps);
    for (const auto& roles : fileFamilies()) {
        const auto differs = [&](FileRole role) {
            return files.contains(role) && (!base.contains(role) || base.at(role).bytes != files.at(role).bytes);
        };
        if (std::ranges::none_of(roles, differs))
            std::erase_if(files, [&](const auto& file) { return std::ranges::count(roles, file.first) > 0; });
    }
    return files;
}

Result<DataFiles> familiesWithout(Project& project, const RegisteredPieces& pieces) {
    WW_CHECK(removeRegisteredPieces(project, pieces));
    const bool hasNoMaps = project.set().usedSlots().empty();
    if (hasNoMaps)
        project.set().maps.reset();
    WW_TRY(DataFiles files, changedFamilies(project));
    for (const auto& roles : fileFamilies()) {
        const auto goes = [&](FileRole role) {
            return pieces.wholeFiles.contains(role) || (hasNoMaps && role == FileRole::MapHead);
        };
        if (std::ranges::any_of(roles, goes))
            std::erase_if(files, [&](const auto& file) { return std::ranges::count(roles, file.first) > 0; });
    }
    return files;
}

/// Wolf4SDL on Unix opens only lower-case names. Other ports get them as the mod's own files are spelled.
std::vector<NamedBlob> namedFor(const Project& project, const Target& target, const DataFiles& files) {
    const std::string& model = files.begin()->second.name;
    const bool isLower = target.needsLowerCaseNames || (!target.hasDosMemory && model == lowerCased(model));
    std::vector<NamedBlob> named;
    for (const auto& [role, file] : files) {
        const std::string name =
            fmt::format("{}{}{}", fileStem(role), project.extension().empty() ? "" : ".", project.extension());
        named.push_back({isLower ? lowerCased(name) : name, file.bytes});
    }
    return named;
}

/// What makes the zip open as the same game, with none of the paths of the author's computer.
Result<FileContents> companionsFor(const Project& project, const DataFiles& files) {
    WW_TRY(ModContent content, project.selfContained());
    content.settings.links.clear();
    content.settings.otherFields.clear();
    const Edition edition = project.definitions().edition();
    if (editionOf(identifyRelease(decodeDataFiles(files), project.extension())) != edition)
        content.settings.edition = edition;
    return companionFiles(content, {}, project.extension(), {});
}

std::string readMeHeading(const Project& project) {
    const Definitions& definitions = project.definitions();
    const std::string game = project.base() != nullptr                 ? project.base()->release.name
                             : definitions.edition() == Edition::Spear ? "Spear of Destiny"
                                                                       : "Wolfenstein 3D";
    const ProjectSettings& settings = project.settings();
    std::string text = settings.title.empty() ? "" : withoutControls(settings.title) + "\r\n";
    text += settings.author.empty() ? "" : fmt::format("by {}\r\n", withoutControls(settings.author));
    text += text.empty() ? "" : "\r\n";
    return text + fmt::format("A mod for {}\r\n\r\n", game);
}

std::string readMeEnding(const Project& project) {
    const Definitions& definitions = project.definitions();
    std::string text = "\r\nLevels:\r\n\r\n";
    for (const int slot : project.set().usedSlots())
        text += fmt::format("    {:<9} {}\r\n", definitions.slotName(slot), project.set().findMap(slot)->name);
    return text + "\r\nMade with Wolfwright.\r\n";
}

std::string standardReadMe(const Project& project, const Target& target, const std::vector<NamedBlob>& files) {
    std::string text = readMeHeading(project);
    text += target.traits.ownExecutable ? "It needs its own program, which is not in this zip. The game's cannot run "
                                          "it.\r\nPut these files beside that program, and start it:\r\n\r\n"
                                        : "To play it, copy the game to a new folder, put these files there in place "
                                          "of the\r\ngame's own, and start the game:\r\n\r\n";
    for (const NamedBlob& file : files)
        text += fmt::format("    {}\r\n", file.name);
    if (std::ranges::count(files, FileRole::Swap, [](const NamedBlob& file) { return roleOfFile(file.name); }) > 0 &&
        project.base() == nullptr)
        text += "\r\nIt also plays by itself: give this zip to wolfwright-play.\r\n";
    return text + readMeEnding(project);
}

std::string readMeForEcWolf(const Project& project) {
    return readMeHeading(project) +
           "To play it, drag this file onto ECWolf, or start ECWolf with --file and its name.\r\n" +
           readMeEnding(project);
}

/// Empty if the mod has none.
Result<Bytes> ownReadMe(const SetLocation* location) {
    if (location != nullptr && location->isArchive) {
        WW_TRY(const ZipArchive zip, ZipArchive::open(location->container));
        for (const auto& [name, size] : zip.sizes()) {
            if (upperCased(name) == upperCased(location->subfolder) + std::string(kReadMeName))
                return zip.read(name);
        }
    }
    for (const Path& entry : location != nullptr ? entriesOf(location->container) : std::vector<Path>()) {
        if (upperCased(toUtf8(entry.filename())) == kReadMeName)
            return readFile(entry);
    }
    return Bytes();
}

}  // namespace

Result<ReleasePackage> prepareEcWolfRelease(Project project, RegisteredData registered) {
    if (project.isDamaged())
        return fail(project.name(), "must be saved, whole, before it is released");
    ReleasePackage package;
    if (!project.ecWolfMod()) {
        WW_TRY(const DataFiles files, changedFamilies(project));
        const RegisteredPieces pieces = findRegisteredPieces(project, files);
        package.registered = pieces.describe(files);
        if (registered == RegisteredData::LeaveOut && pieces.wholeFiles.empty()) {
            package.registered.clear();
            WW_CHECK(removeRegisteredPieces(project, pieces));
        }
    }
    WW_TRY(PublishedMod published, publishForEcWolf(project));
    WW_CHECK(checkReadable(published.lumps));
    const auto isReadMe = [](const auto& lump) { return upperCased(lump.first) == kReadMeName; };
    if (!project.ecWolfMod() && std::ranges::none_of(published.lumps, isReadMe)) {
        WW_TRY(Bytes readMe, ownReadMe(project.location()));
        published.lumps[lowerCased(kReadMeName)] =
            readMe.empty() ? Blob(asBytes(readMeForEcWolf(project))) : Blob(std::move(readMe));
    }
    for (auto& [name, bytes] : published.lumps)
        package.files.push_back({name, std::move(bytes)});
    package.errors = findErrors(project, ecWolfModTarget());
    std::ranges::move(published.errors, std::back_inserter(package.errors));
    package.warnings = std::move(published.warnings);
    package.set = std::move(project.set());
    return package;
}

Result<ReleasePackage> prepareRelease(Project project, RegisteredData registered) {
    if (project.ecWolfMod())
        return prepareEcWolfRelease(std::move(project), registered);
    if (project.isDamaged())
        return fail(project.name(), "must be saved, whole, before it is released");
    WW_TRY(const Target target, findTarget(project));
    WW_TRY(DataFiles files, changedFamilies(project));
    if (files.empty())
        return fail(project.name(), "has no file that differs from its base game, so there is nothing to release");

    ReleasePackage package;
    const RegisteredPieces pieces = findRegisteredPieces(project, files);
    package.registered = pieces.describe(files);
    if (registered == RegisteredData::LeaveOut && !package.registered.empty()) {
        package.registered.clear();
        WW_TRY(files, familiesWithout(project, pieces));
        if (files.empty())
            return fail(project.name(), "holds nothing but id's registered data, so there is nothing to release");
    }
    if (project.set().release.isOtherGame)
        package.warnings.push_back(fmt::format("This is {}, so it was not checked.", project.set().release.name));

    package.files = namedFor(project, target, files);
    WW_TRY(Bytes readMe, ownReadMe(project.location()));
    const Blob text =
        readMe.empty() ? Blob(asBytes(standardReadMe(project, target, package.files))) : Blob(std::move(readMe));
    package.files.push_back({std::string(kReadMeName), text});
    WW_TRY(const FileContents companions, companionsFor(project, files));
    for (const auto& [name, bytes] : companions)
        package.files.push_back({name, bytes});
    package.errors = findErrors(project, target);
    package.set = std::move(project.set());
    if (!files.contains(FileRole::MapHead))
        package.set.maps.reset();
    return package;
}

}  // namespace ww
