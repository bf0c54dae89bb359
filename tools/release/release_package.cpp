#include "tools/release/release_package.h"

#include "formats/base/text.h"
#include "formats/gameset/identify.h"
#include "tools/bundled/starter_set.h"
#include "tools/check/checker.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::string_view kReadMeName = "README.TXT";

Result<std::vector<std::string>> findErrors(const Project& project) {
    WW_TRY(Target target, findTarget(project.definitions(), project.settings().target));
    const Checker checker(project, std::move(target));
    const std::vector<int> used = project.set().usedSlots();
    std::vector<MapReport> reports(used.size());
    forEachOnAllCores(used.size(), [&](std::size_t index) {
        reports[index] = checker.check(*project.set().findMap(used[index]), used[index]);
    });

    std::vector<std::string> errors;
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

template <typename Item>
bool sharesAny(const std::vector<Item>& own, const std::vector<Item>& base, const auto& isSubstantial) {
    return std::ranges::any_of(
        own, [&](const Item& item) { return isSubstantial(item) && std::ranges::find(base, item) != base.end(); });
}

/// Whether a changed file still holds any map, picture or sound of the base game.
bool keepsPartOf(const GameSet& base, const GameSet& own, FileRole role) {
    const auto isSizeable = [](const Blob& blob) { return blob.size() > 100; };
    switch (role) {
    case FileRole::GameMaps:
    case FileRole::MapTemp:
        return own.maps && base.maps &&
               sharesAny(own.maps->maps, base.maps->maps, [](const auto& map) { return map.has_value(); });
    case FileRole::Swap:
        return own.swap && base.swap &&
               (sharesAny(own.swap->wallPages, base.swap->wallPages, isSizeable) ||
                sharesAny(own.swap->spritePages, base.swap->spritePages, isSizeable) ||
                sharesAny(own.swap->sounds, base.swap->sounds,
                          [&](const DigitizedSound& sound) { return isSizeable(sound.samples); }));
    case FileRole::VgaGraph:
        return own.graphics && base.graphics &&
               sharesAny(own.graphics->chunks, base.graphics->chunks,
                         [&](const GraphicsChunk& chunk) { return isSizeable(chunk.data); });
    case FileRole::AudioData:
        return own.audio && base.audio && sharesAny(own.audio->chunks, base.audio->chunks, isSizeable);
    default: return false;
    }
}

std::string standardReadMe(const Project& project, const std::vector<NamedBlob>& files) {
    const Definitions& definitions = project.definitions();
    const std::string game = project.base() != nullptr                 ? project.base()->release.name
                             : definitions.edition() == Edition::Spear ? "Spear of Destiny"
                                                                       : "Wolfenstein 3D";
    std::string text = fmt::format(
        "A mod for {}\r\n\r\nTo play it, copy the game to a new folder, put these files there in place of "
        "the\r\ngame's own, and start the game:\r\n\r\n",
        game);
    for (const NamedBlob& file : files)
        text += fmt::format("    {}\r\n", file.name);
    if (project.base() == nullptr && project.set().swap)
        text += "\r\nIt also plays by itself: give this zip to wolfwright-play.\r\n";
    text += "\r\nLevels:\r\n\r\n";
    for (const int slot : project.set().usedSlots())
        text += fmt::format("    {:<9} {}\r\n", definitions.slotName(slot), project.set().findMap(slot)->name);
    return text + "\r\nMade with Wolfwright.\r\n";
}

std::optional<Path> findOwnReadMe(const SetLocation& location) {
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(location.container, error)) {
        if (upperCased(toUtf8(entry.path().filename())) == kReadMeName)
            return entry.path();
    }
    return std::nullopt;
}

}  // namespace

Result<ReleasePackage> prepareRelease(const Project& project) {
    if (project.location() == nullptr || project.isDamaged())
        return fail(project.name(), "must be saved, whole, before it is released");
    WW_TRY(const FileContents own, readSetContents(*project.location()));
    WW_TRY(const FileContents base,
           project.baseLocation() != nullptr ? readSetContents(*project.baseLocation()) : FileContents());
    const DataFiles baseFiles = dataFilesOf(base);
    const bool baseIsRegistered = std::ranges::any_of(baseFiles, [](const auto& file) {
        return registeredReleaseWith(file.first, file.second.bytes.view()).has_value();
    });

    ReleasePackage package;
    for (const auto& [role, file] : dataFilesOf(own)) {
        if (const auto original = baseFiles.find(role);
            original != baseFiles.end() && original->second.bytes == file.bytes)
            continue;
        package.files.push_back(file);
        if (const auto release = registeredReleaseWith(role, file.bytes.view()))
            package.warnings.push_back(
                fmt::format("{} is id's own file from {}, which may not be passed on.", file.name, *release));
        else if (baseIsRegistered && keepsPartOf(*project.base(), project.set(), role))
            package.warnings.push_back(
                fmt::format("{} still holds parts of id's registered game, which may not be passed on.", file.name));
    }
    if (package.files.empty())
        return fail(project.name(), "has no file that differs from its base game, so there is nothing to release");

    Blob readMe(asBytes(standardReadMe(project, package.files)));
    if (const auto path = findOwnReadMe(*project.location())) {
        WW_TRY(Bytes text, readFile(*path));
        readMe = Blob(std::move(text));
    }
    package.files.push_back({std::string(kReadMeName), readMe});
    if (const std::string& json = project.definitionsJson(); !json.empty() && json != starterDefinitionsJson())
        package.files.push_back({std::string(kDefinitionsFileName), Blob(asBytes(json))});
    WW_TRY(package.errors, findErrors(project));
    return package;
}

}  // namespace ww
