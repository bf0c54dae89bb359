#include "tools/ecwolf/asset_lumps.h"

#include "formats/base/text.h"
#include "formats/ecwolf/png_offsets.h"
#include "formats/exchange/png.h"
#include "tools/content/asset_files.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::array kLumpKinds{AssetKind::Wall,          AssetKind::Sprite,      AssetKind::Sample, AssetKind::Graphic,
                                AssetKind::SpeakerEffect, AssetKind::AdLibEffect, AssetKind::Music};

/// The number on the shelf of what is `number` among `count`, or -1 if it has been added.
int numberOnShelf(const LumpShelf& shelf, AssetKind kind, int number, int count) {
    const int shelved = static_cast<int>(shelf.labels(kind).size());
    const int tail = tailLengthOf(kind);
    return number >= count - tail ? number - count + shelved : number < shelved - tail ? number : -1;
}

/// In place of any other file that is the same lump, whose spelling it keeps.
void putLump(FileContents& lumps, LumpSpace space, std::string name, std::string_view extension, Blob bytes) {
    std::optional<std::string> path;
    const std::string folder(folderOf(space));
    std::erase_if(lumps, [&](const auto& entry) {
        if (lowerCased(entry.first.substr(0, folder.size())) != folder || lumpOf(entry.first, {}).name != name)
            return false;
        path = entry.first.substr(0, entry.first.rfind('.'));
        return true;
    });
    std::ranges::replace(name, '\\', '^');
    if (!bytes.empty())
        lumps[fmt::format("{}.{}", path.value_or(folder + lowerCased(name)), extension)] = std::move(bytes);
}

/// At the original's size, with a finer picture beside it if it has more pixels.
Result<> putTileSized(LumpSpace space, const std::string& name, const IndexedImage& image, const Palette& palette,
                      FileContents& lumps) {
    WW_TRY(Bytes plain, encodePng(resizedImage(image, kOriginalArtSize, kOriginalArtSize), palette));
    if (space == LumpSpace::Sprites)
        plain = withOffsets(std::move(plain), kOriginalArtSize / 2, kOriginalArtSize);
    putLump(lumps, space, name, "png", Blob(std::move(plain)));
    WW_TRY(Bytes finer, image.width > kOriginalArtSize ? encodePng(image, palette) : Bytes());
    putLump(lumps, LumpSpace::Hires, name, "png", Blob(std::move(finer)));
    return {};
}

class AssetWriter {
public:
    AssetWriter(const LumpShelf& shelf, const GameSet& set, const Definitions& game, FileContents& lumps)
        : m_shelf(shelf),
          m_set(set),
          m_format{game.palette, set.swap ? set.swap->artSize : kOriginalArtSize},
          m_edition(game.edition()),
          m_lumps(lumps) {}

    Result<> putKind(AssetKind kind) {
        if (!holdsKind(m_set, kind))
            return {};
        const std::vector<Asset> assets = assetsInUsualOrder(m_set, kind, m_edition);
        const std::vector<Asset> shelved = assetsOf(m_shelf.set(), kind);
        const int count = static_cast<int>(assets.size());
        const std::vector<ShelfLabel> labels = labelsFor(m_shelf, kind, count);
        std::vector<int> changed;
        std::set<std::string> replacedFiles;
        for (int number = 0; number < count; ++number) {
            const int old = numberOnShelf(m_shelf, kind, number, count);
            if (assets[number].data == (old >= 0 && old < std::ssize(shelved) ? shelved[old].data : Blob()))
                continue;
            changed.push_back(number);
            if (kind == AssetKind::Sprite && !labels[number].path.empty() &&
                lumpOf(labels[number].path, {}).name != labels[number].name)
                replacedFiles.insert(labels[number].path);
        }
        // One file may serve a sprite's two sides, or all eight. Each then needs its own.
        for (int number = 0; number < count && !replacedFiles.empty(); ++number) {
            if (replacedFiles.contains(labels[number].path) && !labels[number].isDerived)
                changed.push_back(number);
        }
        for (int old = count - tailLengthOf(kind); old < std::ssize(shelved) - tailLengthOf(kind); ++old) {
            if (const ShelfLabel& gone = m_shelf.labels(kind)[old]; !gone.isDerived)
                replacedFiles.insert(gone.path);
        }
        for (const std::string& path : replacedFiles)
            m_lumps.erase(path);
        for (const int number : changed) {
            if (labels[number].isDerived)
                return fail(
                    fmt::format("the {} {} is made by the mod's scripts, so it cannot be saved; undo the change, and "
                                "edit the files that it is made from",
                                assetKindName(kind), labels[number].name));
            WW_CHECK(putAsset(kind, labels[number], assets[number], number >= count - tailLengthOf(kind)));
        }
        return {};
    }

    [[nodiscard]] std::vector<std::string> notes() const {
        std::vector<std::string> notes;
        for (const auto& [kind, count] : m_leftOut)
            notes.push_back(fmt::format("Left out, since ECWolf has no name or use for it: {} of VGAGRAPH.",
                                        counted(count, chunkKindName(kind))));
        return notes;
    }

private:
    Result<> putAsset(AssetKind kind, const ShelfLabel& label, const Asset& asset, bool isAtTail) {
        const auto image = imageOfAsset(kind, asset, m_format.artSize);
        if (kind <= AssetKind::Sprite && !image) {
            m_lumps.erase(label.path);
        } else if (kind == AssetKind::Wall) {
            const bool isFlat = lumpOf(label.path, {}).space == LumpSpace::Flats;
            return putTileSized(isFlat ? LumpSpace::Flats : LumpSpace::Textures, label.name, *image, m_format.palette,
                                m_lumps);
        } else if (kind == AssetKind::Sprite && !isAtTail) {
            return putSprite(label.name, *image, m_format.palette, m_lumps);
        } else if (kind == AssetKind::Sprite) {
            // There it takes the size and place of the base game's weapon.
            m_lumps.erase(label.path);
            WW_TRY(Bytes png, encodePng(*image, m_format.palette));
            putLump(m_lumps, LumpSpace::Hires, label.name, "png", Blob(std::move(png)));
        } else if (kind == AssetKind::Graphic &&
                   (asset.chunkKind != ChunkKind::Picture || label.name.starts_with("WWG"))) {
            ++m_leftOut[asset.chunkKind];
        } else {
            putFile(kind, label, asset);
        }
        return {};
    }

    void putFile(AssetKind kind, const ShelfLabel& label, const Asset& asset) {
        AssetFile file = asset.data.empty() ? AssetFile() : exportAsset(kind, asset, m_format);
        const ByteView bytes = asset.data.view();
        if (kind == AssetKind::Music && isMidi(bytes))
            file = {"mid", Blob(bytes.subspan(asText(bytes).find("MThd")))};
        const bool isSilent = kind == AssetKind::Music ? file.extension == kRawExtension && bytes.size() < kShortestTune
                              : kind == AssetKind::AdLibEffect   ? !decodeAdLibEffect(bytes)
                              : kind == AssetKind::SpeakerEffect ? !decodeSpeakerEffect(bytes)
                                                                 : false;
        const LumpSpace space = kind == AssetKind::Graphic ? LumpSpace::Graphics
                                : kind == AssetKind::Music ? LumpSpace::Music
                                                           : LumpSpace::Sounds;
        if (lumpOf(label.path, {}).space != space)
            m_lumps.erase(label.path);
        putLump(m_lumps, space, label.name, file.extension == kRawExtension ? "lmp" : file.extension,
                isSilent ? Blob() : file.bytes);
    }

    static constexpr std::size_t kShortestTune = 100;

    const LumpShelf& m_shelf;
    const GameSet& m_set;
    ArtFormat m_format;
    Edition m_edition;
    FileContents& m_lumps;
    std::map<ChunkKind, std::size_t> m_leftOut;
};

}  // namespace

std::vector<ShelfLabel> labelsFor(const LumpShelf& shelf, AssetKind kind, int count) {
    std::vector<ShelfLabel> labels(count);
    for (int number = 0; number < count; ++number) {
        if (const int old = numberOnShelf(shelf, kind, number, count); old >= 0)
            labels[number] = shelf.labels(kind)[old];
        if (labels[number].name.empty())
            labels[number].name = ownAssetName(kind, number);
    }
    return labels;
}

Result<std::vector<std::string>> putChangedAssets(const LumpShelf& shelf, const GameSet& set, const Definitions& game,
                                                  FileContents& lumps) {
    AssetWriter writer(shelf, set, game, lumps);
    for (const AssetKind kind : kLumpKinds)
        WW_CHECK(writer.putKind(kind));
    return writer.notes();
}

Result<> putSprite(const std::string& name, const IndexedImage& image, const Palette& palette, FileContents& lumps) {
    return putTileSized(LumpSpace::Sprites, name, image, palette, lumps);
}

void restateAssets(GameSet& set, const LumpShelf& from, const LumpShelf& to, bool onlyEdits) {
    const GameSet old = set;
    std::tie(set.swap, set.graphics, set.audio) = std::tie(to.set().swap, to.set().graphics, to.set().audio);
    for (const AssetKind kind : kLumpKinds) {
        if (!holdsKind(old, kind) || !holdsKind(set, kind) ||
            (kind == AssetKind::Sprite && old.swap->artSize != set.swap->artSize))
            continue;
        const std::vector<Asset> own = assetsOf(old, kind);
        const std::vector<Asset> shelved = assetsOf(from.set(), kind);
        const int count = static_cast<int>(own.size());
        const std::vector<ShelfLabel> labels = labelsFor(from, kind, count);
        std::vector<Asset> assets = assetsOf(set, kind);
        std::map<std::string, int> numbers;
        for (const ShelfLabel& label : labelsFor(to, kind, static_cast<int>(assets.size())))
            numbers.emplace(label.name, static_cast<int>(numbers.size()));
        std::vector<Asset> added;
        for (int number = 0; number < count; ++number) {
            const int shelf = numberOnShelf(from, kind, number, count);
            if (onlyEdits && shelf >= 0 && shelf < std::ssize(shelved) && shelved[shelf] == own[number])
                continue;
            if (const auto place = numbers.find(labels[number].name); place != numbers.end())
                assets[place->second] = own[number];
            else if (shelf < 0)
                added.push_back(own[number]);
        }
        assets.insert(assets.end() - tailLengthOf(kind), added.begin(), added.end());
        setAssets(set, kind, assets);
    }
}

}  // namespace ww
