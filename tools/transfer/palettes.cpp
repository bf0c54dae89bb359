#include "tools/transfer/palettes.h"

#include "formats/base/disk.h"
#include "formats/base/text.h"
#include "formats/exchange/executable.h"
#include "formats/exchange/other_pictures.h"
#include "formats/exchange/palette_file.h"
#include "formats/exchange/palette_search.h"
#include "formats/storage/zip.h"
#include "tools/transfer/transfer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ww {
namespace {

constexpr std::size_t kMostExecutableBytes = std::size_t{32} << 20;
constexpr std::size_t kMostExecutables = 16;

bool isPicture(ByteView bytes) {
    return asText(bytes).starts_with("\x89PNG") || isOtherPicture(bytes);
}

bool mayBeExecutable(std::string_view name) {
    const std::string extension = extensionOfFile(name);
    return extension == "EXE" || extension.empty();
}

std::vector<NamedBlob> executablesBeside(const Project& project) {
    const SetLocation* location = project.location();
    std::vector<NamedBlob> programs;
    const auto consider = [&](const std::string& name, const auto& read) {
        if (!mayBeExecutable(name) || programs.size() == kMostExecutables)
            return;
        if (Result<Bytes> bytes = read(); bytes && isExecutable(*bytes))
            programs.push_back({name, Blob(std::move(*bytes))});
    };
    if (location == nullptr)
        return programs;
    if (!location->isArchive) {
        for (const Path& entry : entriesOf(location->container)) {
            if (isFile(entry))
                consider(toUtf8(entry.filename()), [&] { return readFile(entry, kMostExecutableBytes); });
        }
    } else if (const auto zip = ZipArchive::open(location->container)) {
        for (const auto& entry : zip->sizes()) {
            if (const std::string name = entry.first.substr(entry.first.rfind('/') + 1);
                entry.first == location->subfolder + name)
                consider(name, [&] { return zip->read(entry.first, kMostExecutableBytes); });
        }
    }
    return programs;
}

PaletteClues cluesOf(const Project& project) {
    PaletteClues clues{Definitions::builtIn(project.definitions().edition()).palette};
    const std::optional<SwapFile>& swap = project.set().swap;
    for (int page = 0; swap && page < swap->wallCount(); ++page) {
        if (auto wall = swap->wall(page))
            clues.pictures.push_back(std::move(*wall));
    }
    return clues;
}

Result<std::vector<Palette>> palettesIn(const Project& project, const NamedBlob& file) {
    const auto alone = [](const Palette& palette) { return std::vector{asOnVga(palette)}; };
    const ByteView bytes = file.bytes.view();
    // A raw palette has no signature, and may begin like anything else.
    if (isPaletteFile(file) && !asText(bytes).starts_with("\x89PNG"))
        return decodePaletteFile(file).map(alone);
    if (isPicture(bytes))
        return paletteOfPicture(file).map(alone);
    if (!isExecutable(bytes) && extensionOfFile(file.name) != "EXE")
        return decodePaletteFile(file).map(alone);
    WW_TRY(const Bytes data, dataOfExecutable(file));
    std::vector<Palette> found = searchForPalettes(data, cluesOf(project));
    if (found.empty())
        return fail(file.name, "holds nothing that looks like a palette");
    return found;
}

/// A mod often comes with its game's own program too, which is no news.
bool isStockPalette(const FoundPalette& palette) {
    return palette.colours == Definitions::builtIn(Edition::Registered).palette ||
           palette.colours == Definitions::builtIn(Edition::Spear).palette;
}

}  // namespace

bool isPaletteSource(const Path& path) {
    constexpr std::array<std::string_view, 8> kExtensions{"PAL", "GPL", "ACT", "PNG", "BMP", "GIF", "PCX", "EXE"};
    if (std::ranges::count(kExtensions, extensionOfFile(toUtf8(path.filename()))) > 0)
        return true;
    if (levelFormatOf(path) || isDefinitionsFile(path))
        return false;
    const NamedBlob file = readNamedFile(path).value_or(NamedBlob());
    return isPaletteFile(file) || isExecutable(file.bytes.view());
}

Result<std::vector<FoundPalette>> readPalettes(const Project& project, const NamedBlob& file) {
    WW_TRY(const std::vector<Palette> palettes, palettesIn(project, file));
    std::vector<FoundPalette> found;
    found.reserve(palettes.size());
    for (const Palette& colours : palettes)
        found.push_back({colours, toUtf8(pathFromUtf8(file.name).filename())});
    return found;
}

Result<std::vector<FoundPalette>> palettesInExecutables(const Project& project) {
    std::vector<FoundPalette> best;
    std::vector<FoundPalette> others;
    std::vector<std::string> reasons;
    for (const NamedBlob& program : executablesBeside(project)) {
        const auto found = readPalettes(project, program);
        if (!found) {
            reasons.push_back(found.error().describe());
            continue;
        }
        best.push_back(found->front());
        others.insert(others.end(), found->begin() + 1, found->end());
    }
    if (best.empty())
        return fail(reasons.empty() ? "there is no program beside the mod's data files"
                                    : fmt::format("{}", fmt::join(reasons, ". ")));
    std::ranges::stable_sort(best, {}, isStockPalette);
    best.insert(best.end(), others.begin(), others.end());
    return best;
}

std::vector<FoundPalette> palettesToOffer(const Project& project) {
    if (!isStockPalette({project.definitions().palette}))
        return {};
    auto found = palettesInExecutables(project).value_or(std::vector<FoundPalette>());
    return found.empty() || isStockPalette(found.front()) ? std::vector<FoundPalette>() : found;
}

std::size_t changedColours(const Project& project, const Palette& colours) {
    std::size_t changed = 0;
    for (std::size_t index = 0; index < colours.size(); ++index)
        changed += colours[index] != project.definitions().palette[index] ? 1 : 0;
    return changed;
}

Result<std::string> importPalette(Project& project, const FoundPalette& palette) {
    const std::size_t changed = changedColours(project, palette.colours);
    if (changed == 0)
        return fmt::format("The mod already has the palette of {}.", palette.fileName);
    WW_TRY(std::string json, withPalette(project.definitionsJson(), palette.colours));
    WW_CHECK(project.setDefinitionsJson(std::move(json)));
    return fmt::format("Set the mod's palette from {}, which changed {}.", palette.fileName,
                       counted(changed, "colour"));
}

}  // namespace ww
