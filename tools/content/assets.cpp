#include "tools/content/assets.h"

namespace ww {
namespace {

std::vector<Asset> assetsOfBlobs(std::span<const Blob> blobs) {
    std::vector<Asset> assets;
    for (const Blob& blob : blobs)
        assets.push_back({blob});
    return assets;
}

std::vector<Blob> blobsOfAssets(const std::vector<Asset>& assets) {
    std::vector<Blob> blobs(assets.size());
    std::ranges::transform(assets, blobs.begin(), &Asset::data);
    return blobs;
}

int firstAudioChunk(const AudioFile& audio, AssetKind kind) {
    return (static_cast<int>(kind) - static_cast<int>(AssetKind::SpeakerEffect)) * audio.effectCount;
}

void setSwapAssets(SwapFile& swap, AssetKind kind, const std::vector<Asset>& assets) {
    if (kind != AssetKind::Sample) {
        (kind == AssetKind::Wall ? swap.wallPages : swap.spritePages) = blobsOfAssets(assets);
        return;
    }
    swap.sounds.clear();
    for (const Asset& asset : assets)
        swap.sounds.push_back({asset.data, asset.absentLength});
}

/// A chunk that stays as it is keeps its compressed bytes.
void setGraphicAssets(GraphicsFile& graphics, const std::vector<Asset>& assets) {
    graphics.chunks.resize(assets.size());
    for (std::size_t number = 0; number < assets.size(); ++number) {
        const Asset& asset = assets[number];
        if (const GraphicsChunk chunk{asset.chunkKind, asset.data, asset.width, asset.height};
            chunk != graphics.chunks[number])
            graphics.chunks[number] = chunk;
    }
}

void setAudioAssets(AudioFile& audio, AssetKind kind, const std::vector<Asset>& assets) {
    if (kind == AssetKind::Music)
        audio.chunks.resize(audio.firstMusicChunk() + assets.size());
    else
        audio.setEffectCount(static_cast<int>(assets.size()));
    std::ranges::copy(blobsOfAssets(assets), audio.chunks.begin() + firstAudioChunk(audio, kind));
}

}  // namespace

std::string_view assetKindName(AssetKind kind) {
    constexpr std::array<std::string_view, kAssetKinds.size()> kNames{"wall",    "sprite", "sample", "graphic",
                                                                      "speaker", "adlib",  "spare",  "music"};
    return kNames[static_cast<std::size_t>(kind)];
}

bool holdsKind(const GameSet& set, AssetKind kind) {
    if (kind == AssetKind::Graphic)
        return set.graphics.has_value();
    return kind < AssetKind::Graphic ? set.swap.has_value() : set.audio.has_value();
}

std::vector<Asset> assetsOf(const GameSet& set, AssetKind kind) {
    std::vector<Asset> assets;
    if (!holdsKind(set, kind))
        return assets;
    switch (kind) {
    case AssetKind::Wall: return assetsOfBlobs(set.swap->wallPages);
    case AssetKind::Sprite: return assetsOfBlobs(set.swap->spritePages);
    case AssetKind::Sample:
        for (const DigitizedSound& sound : set.swap->sounds)
            assets.push_back({.data = sound.samples, .absentLength = sound.absentLength});
        return assets;
    case AssetKind::Graphic:
        for (const GraphicsChunk& chunk : set.graphics->chunks)
            assets.push_back({chunk.data, chunk.kind, chunk.width, chunk.height});
        return assets;
    default:
        const int count = kind == AssetKind::Music ? set.audio->musicCount() : set.audio->effectCount;
        return assetsOfBlobs(std::span(set.audio->chunks).subspan(firstAudioChunk(*set.audio, kind), count));
    }
}

void setAssets(GameSet& set, AssetKind kind, const std::vector<Asset>& assets) {
    if (kind == AssetKind::Graphic)
        setGraphicAssets(set.graphics ? *set.graphics : set.graphics.emplace(), assets);
    else if (kind < AssetKind::Graphic)
        setSwapAssets(set.swap ? *set.swap : set.swap.emplace(), kind, assets);
    else
        setAudioAssets(set.audio ? *set.audio : set.audio.emplace(), kind, assets);
}

}  // namespace ww
