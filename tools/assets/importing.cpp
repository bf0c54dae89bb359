#include "tools/assets/importing.h"

#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "formats/exchange/png.h"
#include "tools/assets/asset_edits.h"
#include "tools/assets/exporting.h"
#include "tools/assets/listing.h"
#include "tools/assets/warnings.h"
#include "tools/project/project.h"

#include <fmt/format.h>

namespace ww {
namespace {

void clearCornerColour(IndexedImage& image) {
    for (const std::uint8_t pixel : image.pixels)
        image.mask.push_back(pixel == image.pixels.front() ? 0 : 1);
}

Result<Converted> convertPng(Shelf shelf, const NamedBlob& file, const ArtFormat& format,
                             const ImportOptions& options) {
    WW_TRY(DecodedPng png, decodePng(file.bytes.view(), file.name, format.palette));
    Converted converted{.lacksTransparency = shelf == Shelf::Sprites && png.image.mask.empty()};
    converted.notes.push_back(png.recoloured == 0 ? "Every colour is in the palette."
                                                  : fmt::format("{} took the nearest colour of the palette.",
                                                                counted(png.recoloured, "pixel")));
    if (converted.lacksTransparency && options.cornerIsClear)
        clearCornerColour(png.image);
    if (!png.image.mask.empty() && shelf != Shelf::Sprites && shelf != Shelf::Fonts)
        converted.notes.push_back(
            fmt::format("A {} cannot be transparent, so those pixels are black.", infoOf(shelf).noun));
    WW_TRY(converted.asset, assetOfImage(infoOf(shelf).kind, infoOf(shelf).chunkKind, png.image, format.artSize));
    return converted;
}

/// Raw bytes say nothing of what they are, so they are taken only if they read as what the shelf holds.
Result<Asset> checkedRaw(Shelf shelf, const Blob& bytes, const Asset& old, int artSize) {
    const ShelfInfo& info = infoOf(shelf);
    const Asset asset{bytes, info.chunkKind, old.width, old.height};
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

Result<Asset> convertOther(Shelf shelf, const NamedBlob& file, const Asset& old, const ArtFormat& format,
                           int musicRate) {
    const std::string extension = extensionOf(pathFromUtf8(file.name));
    if (shelf == Shelf::Music && musicRate != kMusicRate) {
        WW_TRY(const Music music, decodeImf(file));
        WW_TRY(Bytes bytes, encodeMusic(retimed(music, musicRate)));
        return Asset{Blob(std::move(bytes))};
    }
    const bool hasOwnForm = shelf == Shelf::Samples || shelf == Shelf::Music || shelf == Shelf::Texts;
    if (!hasOwnForm || extension == kRawExtension || extension == "raw")
        return checkedRaw(shelf, file.bytes, old, format.artSize);
    WW_TRY(const Asset asset, importAsset(infoOf(shelf).kind, infoOf(shelf).chunkKind, file, format));
    if (shelf == Shelf::Texts && !checkedRaw(shelf, asset.data, old, 0))
        return fail("does not start with ^P, as a help or end text must");
    if (asset.data.empty())
        return fail("holds no sound");
    return asset;
}

bool isSameContent(Shelf shelf, const Asset& a, const Asset& b, int artSize) {
    const AssetKind kind = infoOf(shelf).kind;
    if (a == b)
        return true;
    if (shelf == Shelf::Music)
        return decodeMusic(a.data.view()) == decodeMusic(b.data.view());
    const auto image = imageOfAsset(kind, a, artSize);
    return image && image == imageOfAsset(kind, b, artSize);
}

Result<Converted> convertFile(const Project& project, const ImportRequest& request, const ImportOptions& options) {
    const Shelf shelf = request.shelf;
    const AssetPlace place{shelf, request.number.value_or(-1)};
    const std::optional<Asset> old = assetAt(project.set(), place);
    const ArtFormat format = formatAt(project, place);
    WW_TRY(Bytes bytes, readFile(request.path));
    const NamedBlob file{toUtf8(request.path.filename()), Blob(std::move(bytes))};

    Converted converted;
    if (shelf <= Shelf::Tiles && extensionOf(request.path) != kRawExtension) {
        WW_TRY(converted, convertPng(shelf, file, format, options));
    } else {
        WW_TRY(converted.asset, convertOther(shelf, file, old.value_or(Asset()), format, options.musicRate));
    }
    const Asset& asset = converted.asset;
    converted.unchanged = old && isSameContent(shelf, asset, *old, format.artSize);
    const bool hasTwinPage = !old || (hasDarkTwin(place) && assetAt(project.set(), {shelf, place.number + 1}));
    if (shelf == Shelf::Walls && options.darkTwin && hasTwinPage)
        converted.twin = darkened(asset, format.palette);
    converted.warnings = limitWarnings(project, shelf, asset);
    if (old && (old->width != asset.width || old->height != asset.height))
        converted.warnings.push_back(
            fmt::format("It replaces a picture of {}×{}, and the game's screens are laid out for that size.",
                        old->width, old->height));
    return converted;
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
    Import prepared{request, convertFile(project, request, options)};
    if (!prepared.converted)
        prepared.converted.error().file = toUtf8(request.path.filename());
    return prepared;
}

std::vector<ImportRequest> requestsForFolder(const GameSet& set, const Path& folder, std::span<const Shelf> shelves,
                                             Shelf current) {
    std::vector<ImportRequest> requests;
    for (const Path& path : entriesOf(folder)) {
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
    for (const auto& [request, converted] : imports) {
        if (!converted || !request.number)
            continue;
        const AssetPlace place{request.shelf, *request.number};
        const AssetPlace twin{place.shelf, place.number + 1};
        if (converted->twin && (!converted->unchanged || imports.size() == 1) && std::ranges::count(places, twin) == 0)
            replaceAsset(project, twin, *converted->twin);
        if (!converted->unchanged) {
            replaceAsset(project, place, converted->asset);
            places.push_back(place);
        }
    }
    for (const auto& [request, converted] : imports) {
        if (!converted || request.number)
            continue;
        WW_TRY(const AssetPlace place, addAsset(project, request.shelf, converted->asset));
        if (converted->twin)
            storeAsset(project, {place.shelf, place.number + 1}, *converted->twin);
        places.push_back(place);
    }
    return places;
}

}  // namespace ww
