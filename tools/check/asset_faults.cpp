#include "tools/check/asset_faults.h"

#include "tools/project/project.h"

#include <fmt/format.h>

namespace ww {
namespace {

std::string_view nounOf(AssetKind kind) {
    constexpr std::array<std::string_view, kAssetKinds.size()> kNouns{
        "Wall page", "Sprite", "Sample", "Graphics chunk", "Speaker effect", "AdLib effect", "Spare chunk", "Track"};
    return kNouns[static_cast<std::size_t>(kind)];
}

}  // namespace

std::size_t dosByteLimit(AssetKind kind) {
    constexpr std::size_t kPageBytes = 4096;
    constexpr std::size_t kChunkBytes = 65519;
    constexpr std::size_t kSegmentBytes = 65535;
    return kind <= AssetKind::Sprite ? kPageBytes : kind == AssetKind::Graphic ? kChunkBytes : kSegmentBytes;
}

bool hasBadInstrument(ByteView adLibEffect) {
    const auto effect = decodeAdLibEffect(adLibEffect);
    return effect && effect->instrument[6] == 0 && effect->instrument[7] == 0;
}

int stockWallPages(Edition edition) {
    return PerGame{106, 134}.in(edition);
}

bool isTooLargeFor(const Target& target, const Asset& picture) {
    return target.largestPicture &&
           (picture.width > target.largestPicture->first || picture.height > target.largestPicture->second);
}

std::vector<Finding> findAssetFaults(const GameSet& set, const Target& target) {
    std::vector<Finding> findings;
    const auto add = [&](std::string_view rule, std::string message) {
        findings.push_back({.rule = rule,
                            .severity = Severity::Error,
                            .message = std::move(message),
                            .skills = {0, 1, 2, kHardestSkill}});
    };
    if (set.maps && set.maps->variant.layout != MapLayout::Ted5 && !target.traits.ownExecutable)
        add("map-format", fmt::format("The maps are in WDC's variant with {} planes, which {} cannot load.",
                                      set.maps->variant.planeCount, target.name));
    const bool isHighResolution = set.swap && set.swap->artSize != kOriginalArtSize;
    if (isHighResolution && !target.takesAnyArtSize)
        add("art-size", fmt::format("The walls and sprites are {0}x{0}, and {1} draws only {2}x{2}.", set.swap->artSize,
                                    target.name, kOriginalArtSize));
    const Edition edition = editionOf(set.release);
    if (const int stock = PerGame{436, 421}.in(edition);
        set.swap && set.swap->spriteCount() > stock && !target.traits.ownExecutable)
        add("sprite-count", fmt::format("The set has {} sprites. {} finds the weapons by their places among the stock "
                                        "{}, so only a mod's own program can show these.",
                                        set.swap->spriteCount(), target.name, stock));
    if (set.swap && set.swap->wallCount() > stockWallPages(edition) && target.hasOnlyStockWalls)
        add("door-pages", fmt::format("The set has {} wall pages. {} takes the doors from the end of the stock {}, and "
                                      "so draws walls in their place.",
                                      set.swap->wallCount(), target.name, stockWallPages(edition)));
    const std::vector<Asset> graphics = assetsOf(set, AssetKind::Graphic);
    if (const auto large =
            std::ranges::find_if(graphics, [&](const Asset& asset) { return isTooLargeFor(target, asset); });
        large != graphics.end())
        add("picture-too-large", fmt::format("Graphics chunk {} is {}x{}. {} reads no picture from this one on.",
                                             large - graphics.begin(), large->width, large->height, target.name));
    if (!target.hasDosMemory)
        return findings;
    for (const AssetKind kind : kAssetKinds) {
        if (kind == AssetKind::Spare || (isHighResolution && kind <= AssetKind::Sprite))
            continue;
        const std::vector<Asset> assets = assetsOf(set, kind);
        for (std::size_t number = 0; number < assets.size(); ++number) {
            const Blob& data = assets[number].data;
            if (data.size() > dosByteLimit(kind))
                add(kind == AssetKind::Sprite ? "sprite-too-large" : "asset-too-large",
                    fmt::format(
                        "{} {} has {} bytes, and the DOS game holds at most {}. It {}.", nounOf(kind), number,
                        data.size(), dosByteLimit(kind),
                        kind == AssetKind::Sprite ? "hangs when the sprite is loaded" : "cannot load this whole"));
            if (kind == AssetKind::AdLibEffect && hasBadInstrument(data.view()))
                add("adlib-instrument",
                    fmt::format("AdLib effect {} has no sustain or release. The DOS game quits when it plays.",
                                number));
        }
    }
    return findings;
}

}  // namespace ww
