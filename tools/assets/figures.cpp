#include "tools/assets/figures.h"

#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "formats/exchange/gif.h"
#include "formats/exchange/sheets.h"
#include "tools/assets/asset_edits.h"
#include "tools/assets/asset_names.h"
#include "tools/assets/definition_edits.h"
#include "tools/assets/drawn_art.h"
#include "tools/assets/links.h"
#include "tools/assets/listing.h"
#include "tools/assets/references.h"
#include "tools/definitions/entry_edits.h"
#include "tools/project/project.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// A sprite that is absent, damaged or of another size is blank.
IndexedImage spriteImage(const Project& project, int sprite) {
    const int side = formatAt(project, {}).artSize;
    const auto image = drawingAt(project, {{Shelf::Sprites, sprite}});
    return image && image->width == side ? *image : IndexedImage::transparent(side, side);
}

void addPose(Figure& figure, Pose pose, int spriteCount) {
    const std::vector<int> known = figure.sprites();
    const auto isKnown = [&](int sprite) { return std::ranges::count(known, sprite) > 0; };
    if (std::ranges::max(pose.sprites) >= spriteCount || std::ranges::all_of(pose.sprites, isKnown))
        return;
    // A state that shows only the front of a walk may come before the one that shows every side.
    std::erase_if(figure.poses, [&](const Pose& other) {
        return other.sprites.size() == 1 && std::ranges::count(pose.sprites, other.sprites.front()) > 0;
    });
    const auto frontOf = [](const Pose& one) { return one.sprites.front(); };
    const auto later = std::ranges::upper_bound(figure.poses, frontOf(pose), {}, frontOf);
    figure.poses.insert(later, std::move(pose));
}

std::optional<Figure> figureWithKey(const Project& project, const EntryKey& key) {
    const std::vector<Figure> figures = figuresOf(project);
    const auto found = std::ranges::find(figures, key, &Figure::key);
    return found == figures.end() ? std::nullopt : std::optional(*found);
}

/// The sprites that a copy needs, in order. A weapon's frames, and a front and a back, keep their distances.
std::vector<int> spritesToCopy(const Figure& model, const std::vector<SpriteRun>& runs) {
    std::set<int> needed;
    for (const auto& [key, sprites] : runs) {
        if (key.id != model.key.id || (key.list == EntryList::Weapons) != (model.key.list == EntryList::Weapons))
            continue;
        for (int sprite = sprites.front(); sprite <= std::ranges::max(sprites); ++sprite)
            needed.insert(sprite);
    }
    return {needed.begin(), needed.end()};
}

}  // namespace

std::vector<int> Figure::sprites() const {
    std::vector<int> all;
    for (const Pose& pose : poses) {
        for (const int sprite : pose.sprites) {
            if (std::ranges::count(all, sprite) == 0)
                all.push_back(sprite);
        }
    }
    return all;
}

std::vector<Figure> figuresOf(const Project& project) {
    const Definitions& game = project.definitions();
    const int count = project.set().swap ? project.set().swap->spriteCount() : 0;
    std::vector<Figure> figures;
    for (const auto& [key, sprites] : spriteRunsOf(project)) {
        const bool isWeapon = key.list == EntryList::Weapons;
        // The built-in scenery only borrows its pictures.
        const bool borrows = key.id == game.of(ActorKind::Breakable).id || key.id == game.of(ActorKind::Explosive).id;
        if (!isWeapon && (key.list != EntryList::States || borrows))
            continue;
        if (const EntryKey owner{isWeapon ? key.list : EntryList::Actors, key.id};
            figures.empty() || figures.back().key != owner)
            figures.push_back({owner, titleOf(game, owner)});
        if (!isWeapon && sprites.size() == kActorSides)
            addPose(figures.back(), {key.state, sprites}, count);
        // A front and a back are poses apart, so that a sheet has them in the order of their sprites.
        for (std::size_t at = 0; at < sprites.size(); ++at) {
            const std::string name = !isWeapon ? key.state + (at > 0 ? ", back" : "")
                                     : at == 0 ? "rest"
                                               : fmt::format("attack-{}", at);
            addPose(figures.back(), {name, {sprites[at]}}, count);
        }
    }
    std::erase_if(figures, [](const Figure& figure) { return figure.poses.empty(); });
    return figures;
}

std::optional<Figure> figureShowing(const Project& project, int sprite) {
    for (Figure& figure : figuresOf(project)) {
        if (std::ranges::count(figure.sprites(), sprite) > 0)
            return std::move(figure);
    }
    return std::nullopt;
}

Result<Figure> findFigure(const Project& project, std::string_view name) {
    const std::vector<Figure> figures = figuresOf(project);
    auto found = std::ranges::find(figures, name, [](const Figure& figure) { return figure.key.id; });
    if (found == figures.end())
        found =
            std::ranges::find(figures, lowerCased(name), [](const Figure& figure) { return lowerCased(figure.name); });
    if (found == figures.end())
        return fail(fmt::format("there is no actor or weapon {} with sprites in this set", quotedExcerpt(name)));
    return *found;
}

Result<Figure> copyFigure(Project& project, const Figure& model, const std::string& name) {
    if (withoutBlanks(name).empty())
        return fail("the new one needs a name");
    const std::vector<SpriteRun> runs = spriteRunsOf(project);
    const std::vector<int> originals = spritesToCopy(model, runs);
    std::vector<Asset> copies;
    for (const int sprite : originals)
        copies.push_back(assetAt(project.set(), {Shelf::Sprites, sprite}).value_or(Asset()));
    WW_TRY(const AssetPlace first, addAssets(project, Shelf::Sprites, copies));
    const auto numberOfCopy = [&](int sprite) {
        const auto found = std::ranges::find(originals, sprite);
        const int index = first.number + static_cast<int>(found - originals.begin());
        return found == originals.end() ? -1 : spriteNumberOf(project, index).value_or(-1);
    };

    CodeUses placed;
    for (const int slot : project.set().usedSlots())
        placed.addMap(slot, *project.set().findMap(slot));
    WW_TRY(NewEntry entry, withEntryLike(definitionsFileOf(project), model.key, name, placed));
    WW_CHECK(project.setDefinitionsJson(std::move(entry.text)));
    std::vector<WantedField> fields{{entry.key, "firstSprite", numberOfCopy(originals.front())}};
    for (const auto& [key, sprites] : runs) {
        if (key.list == EntryList::States && model.key == EntryKey{EntryList::Actors, key.id})
            fields.push_back({{key.list, entry.key.id, 0, key.state}, "sprite", numberOfCopy(sprites.front())});
    }
    WW_CHECK(setFields(project, fields));
    const auto copy = figureWithKey(project, entry.key);
    if (!copy)
        return fail("this version of the game has no numbers for further sprites");
    return *copy;
}

IndexedImage sheetOfFigure(const Project& project, const Figure& figure) {
    std::vector<IndexedImage> cells;
    for (const Pose& pose : figure.poses) {
        while (pose.sprites.size() == kActorSides && cells.size() % kActorSides != 0)
            cells.push_back(spriteImage(project, -1));
        for (const int sprite : pose.sprites)
            cells.push_back(spriteImage(project, sprite));
    }
    return sheetOfImages(cells, std::min(kActorSides, static_cast<int>(cells.size())));
}

Result<Bytes> gifShowing(const Project& project, int sprite) {
    constexpr int kTurningTics = 14;
    for (const Animation& animation : animationsOf(project.set(), project.definitions())) {
        const auto side = animation.sideShowing(sprite);
        if (!side)
            continue;
        std::vector<AnimationFrame> frames = animation.sides[*side];
        if (frames.size() == 1) {
            frames.clear();
            for (const auto& view : animation.sides)
                frames.push_back({view.front().sprite, kTurningTics});
        }
        std::vector<GifFrame> pictures;
        for (const auto [shown, tics] : frames)
            pictures.push_back({spriteImage(project, shown), static_cast<double>(tics) / kTicsPerSecond});
        return encodeGif(pictures, project.definitions().palette);
    }
    return encodeGif({{spriteImage(project, sprite), 1}}, project.definitions().palette);
}

std::vector<RampShare> rampsOfFigure(const Project& project, const Figure& figure, const Ramps& ramps) {
    std::map<int, int> counts;
    double total = 0;
    for (const int sprite : figure.sprites()) {
        const IndexedImage image = spriteImage(project, sprite);
        for (std::size_t at = 0; at < image.pixels.size(); ++at) {
            if (image.mask[at] != 0) {
                ++counts[ramps.rampOf(image.pixels[at])];
                ++total;
            }
        }
    }
    std::vector<RampShare> shares;
    for (const auto& [ramp, count] : counts)
        shares.push_back({ramp, count / total});
    std::ranges::stable_sort(shares, std::greater(), &RampShare::share);
    return shares;
}

Result<> recolourFigure(Project& project, const Figure& figure, const ColourMap& map) {
    for (const int sprite : figure.sprites()) {
        WW_CHECK(recolourAsset(project, {Shelf::Sprites, sprite}, map));
        removeLink(project, {Shelf::Sprites, sprite});
    }
    return {};
}

}  // namespace ww
