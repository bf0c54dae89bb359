#include "tools/assets/asset_edits.h"

#include "engine/art/sprite_numbers.h"
#include "formats/base/limits.h"
#include "tools/assets/links.h"
#include "tools/assets/map_codes.h"
#include "tools/assets/pitch_curve.h"
#include "tools/assets/references.h"
#include "tools/project/project.h"

#include <fmt/format.h>

#include <numeric>
#include <set>

namespace ww {
namespace {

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

/// A shelf's list, in which the two pages of a wall count as one item.
class ItemOrder {
public:
    ItemOrder(const Project& project, Shelf shelf)
        : m_count(static_cast<int>(assetsOf(project.set(), infoOf(shelf).kind).size())),
          m_width(shelf == Shelf::Walls ? 2 : 1) {
        for (const auto& [number, use] : fixedUsesOn(project, shelf))
            m_fixed.insert(number / m_width);
        // A list that is far shorter than the game's is not numbered as the game's is.
        if (!m_fixed.empty() && 2 * m_count < *m_fixed.rbegin())
            m_fixed.clear();
        for (const Code code : shelf == Shelf::Walls ? picturedCodes(project) : std::vector<Code>()) {
            if (project.definitions().tile(code).isSwitch || project.definitions().tile(code - 1).isSwitch)
                m_fixed.insert(*pageOfCode(project, code) / m_width);
        }
    }

    /// No item from `firstLoose` on is fixed.
    [[nodiscard]] Renumbering without(const std::vector<int>& numbers, int firstLoose) const {
        std::set<int> gone;
        for (const int number : numbers)
            gone.insert(number / m_width);
        const auto stays = [&](int item) {
            return m_fixed.contains(item) && item + std::ssize(gone) < firstLoose / m_width && !gone.contains(item);
        };
        std::vector<int> order = items();
        std::erase_if(order, [&](int item) { return gone.contains(item) || stays(item); });
        for (const int item : m_fixed) {
            if (stays(item))
                order.insert(order.begin() + item, item);
        }
        return renumberingOf(order);
    }

    [[nodiscard]] bool isFixed(int number) const { return m_fixed.contains(number / m_width); }

    [[nodiscard]] Renumbering moving(int from, int to) const {
        std::vector<int> order = items();
        const int step = to > from ? 1 : -1;
        for (int at = from / m_width, next = at; at != to / m_width;) {
            next += step;
            if (!m_fixed.contains(next))
                std::swap(order[std::exchange(at, next)], order[next]);
        }
        return renumberingOf(order);
    }

private:
    [[nodiscard]] std::vector<int> items() const {
        std::vector<int> all((m_count + m_width - 1) / m_width);
        std::iota(all.begin(), all.end(), 0);
        return all;
    }

    [[nodiscard]] Renumbering renumberingOf(const std::vector<int>& items) const {
        std::vector<int> order;
        for (const int item : items) {
            for (int number = item * m_width; number < (item + 1) * m_width; ++number)
                order.push_back(number < m_count ? number : Renumbering::kNew);
        }
        if (!order.empty() && order.back() == Renumbering::kNew)
            order.pop_back();
        return {m_count, order};
    }

    int m_count;
    int m_width;
    std::set<int> m_fixed;
};

void fillNewPlace(Project& project, AssetPlace place, const Asset& asset) {
    if (infoOf(place.shelf).kind == AssetKind::Graphic) {
        project.set().graphics->chunks[place.number] = {asset.chunkKind, asset.data, asset.width, asset.height};
        return;
    }
    storeAsset(project, place, asset);
    if (place.shelf == Shelf::Walls) {
        storeAsset(project, {place.shelf, place.number + 1}, asset);
    } else if (isEffect(place.shelf)) {
        const Shelf other = counterpartOf(place.shelf);
        const PitchCurve silence{.steps = {0}, .priority = pitchCurveOf(place.shelf, asset).priority};
        storeAsset(project, {other, place.number}, withPitchCurve(other, {}, silence));
    }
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
    return addAssets(project, shelf, {asset});
}

Result<AssetPlace> addAssets(Project& project, Shelf shelf, const std::vector<Asset>& assets) {
    if (shelf == Shelf::Tiles && assetsOn(project.set(), shelf).size() + assets.size() > 1)
        return fail("VGAGRAPH holds only one tile sheet; replace it with a longer one instead");
    const std::vector<Asset> others = assetsOf(project.set(), infoOf(shelf).kind);
    const int width = shelf == Shelf::Walls ? 2 : 1;
    if (std::ssize(others) + width * std::ssize(assets) > kMaxChunks)
        return fail(fmt::format("{} cannot hold more than {} entries", infoOf(shelf).file, kMaxChunks));
    const AssetPlace first{shelf, numberForNew(project, shelf, others)};
    std::vector<int> order(others.size());
    std::iota(order.begin(), order.end(), 0);
    order.insert(order.begin() + first.number, width * assets.size(), Renumbering::kNew);
    WW_CHECK(renumber(project, shelf, {static_cast<int>(others.size()), order}));
    for (int index = 0; index < std::ssize(assets); ++index)
        fillNewPlace(project, {shelf, first.number + width * index}, assets[index]);
    return first;
}

Result<AssetPlace> duplicateAsset(Project& project, AssetPlace place) {
    const bool isWall = place.shelf == Shelf::Walls;
    const AssetPlace model{place.shelf, isWall ? place.number / 2 * 2 : place.number};
    const auto mateOf = [&](AssetPlace one) {
        return isWall ? AssetPlace{one.shelf, one.number + 1} : AssetPlace{counterpartOf(one.shelf), one.number};
    };
    const auto mate = isWall || isEffect(place.shelf) ? assetAt(project.set(), mateOf(model)) : std::nullopt;
    WW_TRY(const AssetPlace copy, addAsset(project, place.shelf, assetAt(project.set(), model).value_or(Asset())));
    if (mate)
        storeAsset(project, mateOf(copy), *mate);
    return copy;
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
    // The doors are the last pages, wherever those are, and VGAGRAPH's kinds of chunk must stay in their order.
    const AssetKind kind = infoOf(shelf).kind;
    const int firstLoose = shelf == Shelf::Walls        ? firstDoorPage(project.set())
                           : kind == AssetKind::Graphic ? 0
                                                        : static_cast<int>(assetsOf(project.set(), kind).size());
    return renumber(project, shelf, ItemOrder(project, shelf).without(numbers, firstLoose));
}

Result<AssetPlace> moveAsset(Project& project, AssetPlace place, int to) {
    const ItemOrder order(project, place.shelf);
    for (const AssetPlace end : {place, {place.shelf, to}}) {
        if (!assetAt(project.set(), end))
            return fail(fmt::format("there is no {}", describe(end)));
        if (order.isFixed(end.number))
            return fail(fmt::format("the game finds {} by its number, so it must stay where it is", describe(end)));
    }
    const Renumbering renumbering = order.moving(place.number, to);
    WW_CHECK(renumber(project, place.shelf, renumbering));
    return AssetPlace{place.shelf, renumbering.of(place.number).value_or(to)};
}

Shelf counterpartOf(Shelf effects) {
    return effects == Shelf::AdLibEffects ? Shelf::SpeakerEffects : Shelf::AdLibEffects;
}

}  // namespace ww
