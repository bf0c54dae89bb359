#include "tools/assets/importing.h"

#include "formats/base/disk.h"
#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "formats/exchange/samples.h"
#include "tools/assets/asset_edits.h"
#include "tools/assets/dark_twin.h"
#include "tools/assets/exporting.h"
#include "tools/assets/fitting.h"
#include "tools/assets/listing.h"
#include "tools/assets/map_codes.h"
#include "tools/assets/text_pages.h"
#include "tools/assets/text_screen.h"
#include "tools/assets/warnings.h"
#include "tools/pixels/sheet_cells.h"
#include "tools/project/project.h"

#include <fmt/format.h>

namespace ww {
namespace {

std::optional<PixelSize> wantedSize(Shelf shelf, const Asset& old, int artSize) {
    if (shelf == Shelf::Walls || shelf == Shelf::Sprites)
        return PixelSize{artSize, artSize};
    return old.width > 0 && old.height > 0 ? std::optional(PixelSize{old.width, old.height}) : std::nullopt;
}

std::string sizeNote(Shelf shelf, const FittedPng& png) {
    const std::string size = fmt::format("The file is {}×{}", png.fileSize.width, png.fileSize.height);
    if (png.drawnSize != png.fileSize)
        return fmt::format("{}, and is scaled to {}×{}.", size, png.drawnSize.width, png.drawnSize.height);
    if (shelf == Shelf::Pictures)
        return size + ", and is padded with black to a width that is a multiple of 4.";
    return size +
           (shelf == Shelf::Walls ? ", and is repeated or cut to fit." : ", and stands in the middle of the floor.");
}

Result<Converted> convertPng(Shelf shelf, const PngPicture& picture, const Asset& old, const ArtFormat& format,
                             const ImportOptions& options) {
    const Fit fit{shelf, wantedSize(shelf, old, format.artSize), options.keepSize,
                  shelf == Shelf::Sprites && options.cornerIsClear,
                  shelf == Shelf::Fonts ? Matching() : options.matching};
    const FittedPng png = fitPicture(picture, format.palette, fit);
    Converted converted{.lacksTransparency = shelf == Shelf::Sprites && !png.hasTransparency,
                        .misfit = fit.wanted && *fit.wanted != png.fileSize,
                        .isApproximate = png.recoloured > 0 && shelf != Shelf::Fonts};
    if (png.fileSize != PixelSize{png.image.width, png.image.height})
        converted.notes.push_back(sizeNote(shelf, png));
    converted.notes.push_back(png.recoloured == 0 ? "Every colour is in the palette."
                                                  : fmt::format("{} took the nearest colour of the palette.",
                                                                counted(png.recoloured, "pixel")));
    if (shelf == Shelf::Sprites && std::max(picture.width, picture.height) > format.artSize) {
        if (const auto cells = cellsBetweenGaps(picture); cells && cells->size() > 2)
            converted.notes.push_back(fmt::format(
                "It looks like a sheet of {} figures, which can be imported as a sheet instead.", cells->size()));
    }
    if (png.hasTransparency && shelf != Shelf::Sprites && shelf != Shelf::Fonts)
        converted.notes.push_back(
            fmt::format("A {} cannot be transparent, so those pixels are black.", infoOf(shelf).noun));
    WW_TRY(converted.asset, assetOfImage(infoOf(shelf).kind, infoOf(shelf).chunkKind, png.image, format.artSize));
    return converted;
}

Result<Converted> convertRecording(const NamedBlob& file) {
    WW_TRY(const Wave wave, decodeWav(file.bytes.view(), file.name));
    WW_TRY(Bytes samples, samplesOfWave(wave));
    Converted converted;
    if (wave.channels > 1)
        converted.notes.push_back(fmt::format("Its {} channels are mixed to one.", wave.channels));
    if (samples.size() != wave.frameCount())
        converted.notes.push_back(
            fmt::format("It is resampled from {} Hz to {} Hz.", wave.sampleRate, kDigitizedSampleRate));
    converted.asset.data = Blob(std::move(samples));
    return converted;
}

/// Raw bytes say nothing of what they are, so they are taken only if they read as what the shelf holds.
Result<Asset> checkedRaw(Shelf shelf, const Blob& bytes, const Asset& old, int artSize) {
    const ShelfInfo& info = infoOf(shelf);
    const Asset asset{bytes, info.chunkKind, old.width, old.height};
    if (!bytes.empty() && bytes == old.data)
        return old;
    bool fits = hasContent(shelf, asset);
    if (shelf == Shelf::Walls)
        fits = std::cmp_equal(bytes.size(), artSize * artSize);
    else if (shelf == Shelf::Pictures)
        fits = fits && std::cmp_equal(bytes.size(), std::int64_t{old.width} * old.height);
    else if (shelf == Shelf::Sprites || shelf == Shelf::Fonts || shelf == Shelf::Tiles)
        fits = imageOfAsset(info.kind, asset, artSize).has_value();
    else if (shelf == Shelf::SpeakerEffects)
        fits = fits && !decodeAdLibEffect(bytes.view());
    else if (info.kind == AssetKind::Graphic && shelf != Shelf::OtherChunks)
        fits = GraphicsChunk::fromData({bytes.view().begin(), bytes.view().end()}).kind == info.chunkKind;
    if (!fits)
        return fail(fmt::format("is not the raw data of this set's {}s", info.noun));
    return asset;
}

Result<Asset> convertOther(Shelf shelf, const NamedBlob& file, bool isRaw, const Asset& old, const ArtFormat& format,
                           int musicRate) {
    if (shelf == Shelf::Music && (!isRaw || musicRate != kMusicRate)) {
        WW_TRY(const Music music, decodeImf(file));
        WW_TRY(Bytes bytes, encodeMusic(retimed(music, musicRate)));
        return Asset{Blob(std::move(bytes))};
    }
    if (shelf == Shelf::Texts && !isRaw) {
        WW_TRY(const Asset text, importAsset(AssetKind::Graphic, ChunkKind::Text, file, format));
        if (!startsWithPage(text.data.view()))
            return fail("does not start with ^P, as a help or end text must");
        return text;
    }
    Result<Asset> raw = checkedRaw(shelf, file.bytes, old, format.artSize);
    if (auto screen = !raw && shelf == Shelf::Screens ? screenOfBareCells(file.bytes.view()) : std::nullopt)
        return Asset{Blob(std::move(*screen)), ChunkKind::Screen};
    return raw;
}

bool isSameContent(Shelf shelf, const Asset& a, const Asset& b, int artSize) {
    const AssetKind kind = infoOf(shelf).kind;
    if (a == b)
        return true;
    if (const auto music = shelf == Shelf::Music ? decodeMusic(a.data.view()) : std::nullopt)
        return music == decodeMusic(b.data.view());
    const auto image = imageOfAsset(kind, a, artSize);
    return image && image == imageOfAsset(kind, b, artSize);
}

Result<Converted> convertFile(const Project& project, const ImportRequest& request, const ImportOptions& options,
                              std::optional<ImportedSong>& song) {
    const Shelf shelf = request.shelf;
    const AssetPlace place{shelf, request.number.value_or(-1)};
    const Asset old = assetAt(project.set(), place).value_or(Asset());
    const ArtFormat format = formatAt(project, place);
    WW_TRY(Bytes bytes, readFile(request.path));
    const NamedBlob file{toUtf8(request.path.filename()), Blob(std::move(bytes))};
    const bool isRaw = extensionOf(request.path) == kRawExtension || extensionOf(request.path) == "raw";

    if (shelf <= Shelf::Tiles && !isRaw) {
        WW_TRY(const PngPicture picture, readPng(file.bytes.view(), file.name));
        return convertPng(shelf, picture, old, format, options);
    }
    if (shelf == Shelf::Samples && !isRaw)
        return convertRecording(file);
    Converted converted;
    if (shelf == Shelf::Music && !isRaw && isSongFile(file)) {
        WW_TRY(song, importSong(file, options.arranging));
        WW_TRY(converted.asset, song->track());
        converted.notes = song->remarks;
        converted.warnings = song->warnings;
        return converted;
    }
    WW_TRY(converted.asset, convertOther(shelf, file, isRaw, old, format, options.musicRate));
    return converted;
}

/// Adds what follows from where the asset is to go.
Converted judged(Converted converted, const Project& project, const ImportRequest& request,
                 const ImportOptions& options) {
    const Shelf shelf = request.shelf;
    const AssetPlace place{shelf, request.number.value_or(-1)};
    const std::optional<Asset> old = assetAt(project.set(), place);
    const ArtFormat format = formatAt(project, place);
    if (!old && isSound(shelf))
        converted.notes.emplace_back(
            "The game plays only the numbers that it knows. To hear it there, replace another.");
    const Asset& asset = converted.asset;
    converted.unchanged = old && isSameContent(shelf, asset, *old, format.artSize);
    const bool hasTwinPage = !old || (hasDarkTwin(place) && assetAt(project.set(), {shelf, place.number + 1}));
    if (shelf == Shelf::Walls && options.darkTwin && hasTwinPage)
        converted.twin = darkened(asset, format.palette, options.matching.reserved);
    std::ranges::copy(limitWarnings(project, shelf, asset), std::back_inserter(converted.warnings));
    if (old && (old->width != asset.width || old->height != asset.height))
        converted.warnings.push_back(
            fmt::format("It replaces a picture of {}×{}, and the game's screens are laid out for that size.",
                        old->width, old->height));
    return converted;
}

Import importOf(Result<Converted> converted, const Project& project, const ImportRequest& request,
                const ImportOptions& options) {
    if (converted)
        return {request, judged(std::move(*converted), project, request, options)};
    converted.error().file = toUtf8(request.path.filename());
    return {request, std::move(converted)};
}

/// All at once, since everything that comes later must be renumbered.
Result<> addImports(Project& project, Shelf shelf, const std::vector<Import>& imports,
                    std::vector<AssetPlace>& places) {
    std::vector<const Import*> added;
    std::vector<Asset> assets;
    for (const Import& one : imports) {
        if (one.converted && !one.request.number && one.request.shelf == shelf) {
            added.push_back(&one);
            assets.push_back(one.converted->asset);
        }
    }
    if (added.empty())
        return {};
    WW_TRY(AssetPlace place, addAssets(project, shelf, assets));
    for (const Import* one : added) {
        if (one->converted->twin)
            storeAsset(project, {shelf, place.number + 1}, *one->converted->twin);
        if (shelf == Shelf::Walls)
            WW_CHECK(nameWall(project, place.number, one->request.path));
        places.push_back(place);
        place.number += shelf == Shelf::Walls ? 2 : 1;
    }
    return {};
}

/// The digits that a name starts with.
std::optional<int> leadingNumber(std::string_view name) {
    return numberIn<int>(name.substr(0, name.find_first_not_of("0123456789")));
}

}  // namespace

bool takesFile(Shelf shelf, const Path& path) {
    return fmt::format(" {} ", infoOf(shelf).extensions).find(fmt::format(" {} ", extensionOf(path))) !=
           std::string::npos;
}

Import prepareImport(const Project& project, const ImportRequest& request, const ImportOptions& options) {
    std::optional<ImportedSong> song;
    Import prepared = importOf(convertFile(project, request, options, song), project, request, options);
    prepared.song = std::move(song);
    return prepared;
}

Import prepareImport(const Project& project, const ImportRequest& request, const PngPicture& picture,
                     const ImportOptions& options) {
    const AssetPlace place{request.shelf, request.number.value_or(-1)};
    const Asset old = assetAt(project.set(), place).value_or(Asset());
    return importOf(convertPng(request.shelf, picture, old, formatAt(project, place), options), project, request,
                    options);
}

std::vector<Import> prepareImports(const Project& project, const std::vector<ImportRequest>& requests,
                                   const ImportOptions& options) {
    std::vector<Import> imports;
    for (const ImportRequest& request : requests) {
        if (requests.size() > 1 && request.number && options != ImportOptions()) {
            if (Import plain = prepareImport(project, request, {}); plain.converted && plain.converted->unchanged) {
                imports.push_back(std::move(plain));
                continue;
            }
        }
        imports.push_back(prepareImport(project, request, options));
    }
    return imports;
}

std::vector<ImportRequest> requestsForFiles(const GameSet& set, const std::vector<Path>& paths,
                                            std::span<const Shelf> shelves, Shelf current) {
    std::vector<Path> files;
    for (const Path& path : paths) {
        std::ranges::copy(isFolder(path) ? entriesOf(path) : std::vector{path}, std::back_inserter(files));
    }
    std::vector<ImportRequest> requests;
    for (const Path& path : files) {
        const std::string stem = lowerCased(toUtf8(path.stem()));
        ImportRequest request{path, current, numberIn<int>(stem)};
        for (int index = 0; index < kShelfCount; ++index) {
            const auto shelf = static_cast<Shelf>(index);
            const std::string prefix = fmt::format("{}-", infoOf(shelf).prefix);
            if (const auto number = stem.starts_with(prefix) ? leadingNumber(stem.substr(prefix.size())) : std::nullopt)
                request = {path, shelf, number};
        }
        if (request.number && !assetAt(set, {request.shelf, *request.number}))
            request.number.reset();
        if (std::ranges::count(shelves, request.shelf) > 0 && takesFile(request.shelf, path))
            requests.push_back(request);
    }
    return requests;
}

Result<std::vector<AssetPlace>> applyImports(Project& project, const std::vector<Import>& imports) {
    std::vector<AssetPlace> places;
    // Adding changes numbers, so it comes last.
    for (const auto& [request, converted, song] : imports) {
        if (!converted || !request.number)
            continue;
        const AssetPlace place{request.shelf, *request.number};
        const AssetPlace twin{place.shelf, place.number + 1};
        if (converted->twin && std::ranges::count(places, twin) == 0)
            replaceAsset(project, twin, *converted->twin);
        if (!converted->unchanged) {
            replaceAsset(project, place, converted->asset);
            places.push_back(place);
        }
    }
    for (int shelf = 0; shelf < kShelfCount; ++shelf)
        WW_CHECK(addImports(project, static_cast<Shelf>(shelf), imports, places));
    return places;
}

}  // namespace ww
