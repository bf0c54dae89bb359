#include "tools/assets/asset_edits.h"

#include "engine/art/sketch.h"
#include "engine/art/sprite_numbers.h"
#include "formats/base/limits.h"
#include "formats/base/nearest_colour.h"
#include "tools/assets/asset_names.h"
#include "tools/assets/links.h"
#include "tools/assets/map_codes.h"
#include "tools/assets/pitch_curve.h"
#include "tools/project/project.h"

#include <fmt/format.h>

#include <set>

namespace ww {
namespace {

constexpr int kDarkTwinPercent = 70;

Shelf counterpartOf(Shelf effects) {
    return effects == Shelf::AdLibEffects ? Shelf::SpeakerEffects : Shelf::AdLibEffects;
}

/// The DOS game stops at an effect with no steps, and reads a sample's priority from its effect.
Asset silenced(Shelf shelf, const Asset& effect) {
    PitchCurve curve = pitchCurveOf(shelf, effect);
    curve.steps = {0};
    return withPitchCurve(shelf, effect, curve);
}

int numberForNew(const Project& project, Shelf shelf, const std::vector<Asset>& assets) {
    const GameSet& set = project.set();
    const int count = static_cast<int>(assets.size());
    if (shelf == Shelf::Walls)
        return firstDoorPage(set);
    // Weapons that go by number must keep it, and so must whatever follows them.
    if (shelf == Shelf::Sprites)
        return count < kWeaponSprites || project.definitions().of(Weapon::Knife).firstSprite >= 0
                   ? count
                   : count - kWeaponSprites;
    if (infoOf(shelf).kind != AssetKind::Graphic || shelf > Shelf::Tiles)
        return count;
    const auto later =
        std::ranges::find_if(assets, [&](const Asset& one) { return one.chunkKind > infoOf(shelf).chunkKind; });
    return static_cast<int>(later - assets.begin());
}

/// Through the chunks themselves where there are any, which keeps the compressed bytes of those that only move.
void eraseAsset(Project& project, AssetKind kind, int number) {
    GameSet& set = project.set();
    if (kind == AssetKind::Graphic) {
        set.graphics->chunks.erase(set.graphics->chunks.begin() + number);
    } else {
        std::vector<Asset> assets = assetsOf(set, kind);
        assets.erase(assets.begin() + number);
        setAssets(set, kind, assets);
    }
    moveLinks(project, kind, number, -1);
}

void eraseEffect(Project& project, int number) {
    const int count = project.set().audio->effectCount;
    for (const Shelf shelf : {Shelf::SpeakerEffects, Shelf::AdLibEffects}) {
        for (const auto& [later, asset] : assetsOn(project.set(), shelf)) {
            if (later > number)
                storeAsset(project, {shelf, later - 1}, asset);
        }
        moveLinks(project, infoOf(shelf).kind, number, -1);
    }
    project.set().audio->setEffectCount(count - 1);
}

}  // namespace

void storeAsset(Project& project, AssetPlace place, Asset asset) {
    GameSet& set = project.set();
    const ByteView data = asset.data.view();
    // These setters keep the marks that end AUDIOT's sections.
    if (const auto speaker = place.shelf == Shelf::SpeakerEffects ? decodeSpeakerEffect(data) : std::nullopt) {
        set.audio->setSpeakerEffect(place.number, *speaker);
    } else if (const auto adLib = place.shelf == Shelf::AdLibEffects ? decodeAdLibEffect(data) : std::nullopt) {
        set.audio->setAdLibEffect(place.number, *adLib);
    } else {
        std::vector<Asset> assets = assetsOf(set, infoOf(place.shelf).kind);
        assets[place.number] = std::move(asset);
        setAssets(set, infoOf(place.shelf).kind, assets);
    }
}

void replaceAsset(Project& project, AssetPlace place, Asset asset) {
    storeAsset(project, place, std::move(asset));
    removeLink(project, place);
    leaveTwinLink(project, place);
}

Result<AssetPlace> addAsset(Project& project, Shelf shelf, const Asset& asset) {
    GameSet& set = project.set();
    const AssetKind kind = infoOf(shelf).kind;
    if (kind == AssetKind::Graphic && !set.graphics)
        set.graphics.emplace();
    if (shelf == Shelf::Tiles && !assetsOn(set, shelf).empty())
        return fail("VGAGRAPH holds only one tile sheet; replace it with a longer one instead");
    std::vector<Asset> assets = assetsOf(set, kind);
    if (std::ssize(assets) >= kMaxChunks)
        return fail(fmt::format("{} cannot hold more than {} entries", infoOf(shelf).file, kMaxChunks));
    const AssetPlace place{shelf, numberForNew(project, shelf, assets)};

    if (kind == AssetKind::Graphic) {
        set.graphics->chunks.insert(set.graphics->chunks.begin() + place.number,
                                    {asset.chunkKind, asset.data, asset.width, asset.height});
    } else if (isEffect(shelf)) {
        (set.audio ? *set.audio : set.audio.emplace()).setEffectCount(place.number + 1);
        storeAsset(project, place, asset);
        const PitchCurve silence{.steps = {0}, .priority = pitchCurveOf(shelf, asset).priority};
        storeAsset(project, {counterpartOf(shelf), place.number}, withPitchCurve(counterpartOf(shelf), {}, silence));
    } else {
        assets.insert(assets.begin() + place.number, shelf == Shelf::Walls ? 2 : 1, asset);
        setAssets(set, kind, assets);
    }
    moveLinks(project, kind, place.number, shelf == Shelf::Walls ? 2 : 1);
    WW_CHECK(moveAssetNames(project, place, shelf == Shelf::Walls ? 2 : 1));
    if (shelf == Shelf::Walls)
        WW_CHECK(moveDoorPages(project, place.number, 2));
    return place;
}

bool canBeEmptied(Shelf shelf) {
    return infoOf(shelf).kind != AssetKind::Graphic;
}

void emptyAsset(Project& project, AssetPlace place) {
    Asset empty;
    if (isEffect(place.shelf))
        empty = silenced(place.shelf, assetAt(project.set(), place).value_or(Asset()));
    else if (place.shelf == Shelf::Music)
        empty.data = AudioFile::blank(0, 1).chunks.front();
    else if (place.shelf == Shelf::Samples)
        empty.absentLength = 1;  // The DOS game counts pages by the lengths, and needs one for each entry.
    replaceAsset(project, place, empty);
}

Result<> removeAssets(Project& project, Shelf shelf, const std::vector<int>& numbers) {
    std::set<int, std::greater<>> lastFirst(numbers.begin(), numbers.end());
    for (const int number : numbers) {
        if (shelf == Shelf::Walls && assetAt(project.set(), {shelf, number ^ 1}))
            lastFirst.insert(number ^ 1);
    }
    for (const int number : lastFirst) {
        if (isEffect(shelf))
            eraseEffect(project, number);
        else
            eraseAsset(project, infoOf(shelf).kind, number);
        WW_CHECK(moveAssetNames(project, {shelf, number}, -1));
        if (shelf == Shelf::Walls && number % 2 == 0)
            WW_CHECK(moveDoorPages(project, number + 2, -2));
    }
    return {};
}

Asset darkened(const Asset& wall, const Palette& palette) {
    std::array<std::uint8_t, 256> darker{};
    for (std::size_t index = 0; index < darker.size(); ++index)
        darker[index] = nearestColour(palette, shaded(palette[index], kDarkTwinPercent));
    Bytes pixels(wall.data.size());
    std::ranges::transform(wall.data.view(), pixels.begin(), [&](std::uint8_t index) { return darker[index]; });
    return {Blob(std::move(pixels))};
}

}  // namespace ww
