#include "tools/content/sprite_layout.h"

#include <set>
#include <utility>

namespace ww {
namespace {

struct SpriteShape {
    double top = 1;  ///< Like `bottom`, a share of the sprite's side.
    double bottom = 0;
    std::array<float, 256> colours{};  ///< The share of its pixels in each.

    [[nodiscard]] double height() const { return std::max(0.0, bottom - top); }
};

SpriteShape shapeOf(const SwapFile& swap, int index) {
    SpriteShape shape;
    const auto image = swap.sprite(index);
    const auto opaque = image ? std::ranges::count(image->mask, 1) : 0;
    for (int at = 0; opaque > 0 && at < std::ssize(image->pixels); ++at) {
        if (image->mask[at] == 0)
            continue;
        const int row = at / image->width;
        shape.top = std::min(shape.top, static_cast<double>(row) / image->height);
        shape.bottom = (row + 1.0) / image->height;
        shape.colours[image->pixels[at]] += 1.0F / static_cast<float>(opaque);
    }
    return shape;
}

/// From 0 for no colour in common, to 1 for the same colours in the same shares.
double likenessOf(const SpriteShape& a, const SpriteShape& b) {
    double shared = 0;
    for (std::size_t colour = 0; colour < a.colours.size(); ++colour)
        shared += std::min(a.colours[colour], b.colours[colour]);
    return shared;
}

int frameCountOf(const ActorInfo& actor) {
    int count = 0;
    for (const StateRow& row : actor.states)
        count = std::max(count, row.frame + (row.views == 8 ? 8 : 1));
    return count;
}

bool fits(std::span<const SpriteShape> shapes, const ActorInfo& actor) {
    constexpr double kLeastLikeness = 0.5;
    constexpr double kShortestFigure = 0.3;
    if (std::ssize(shapes) < frameCountOf(actor) || shapes.front().height() < kShortestFigure)
        return false;
    const SpriteShape& front = shapes.front();
    return std::ranges::all_of(actor.states, [&](const StateRow& row) {
        const SpriteShape& first = shapes[row.frame];
        if (row.id == State::Dead)
            return first.height() > 0 && first.height() < 0.6 * front.height();
        if (row.id >= State::FlinchOdd)
            return true;
        const auto isUpright = [&](const SpriteShape& shape) {
            return shape.height() > 0.75 * front.height() && likenessOf(shape, front) > kLeastLikeness;
        };
        return std::ranges::all_of(shapes.subspan(row.frame, row.views), isUpright);
    });
}

}  // namespace

ActorInfo withoutSides(ActorInfo actor) {
    std::set<int> turned;
    for (const StateRow& row : actor.states) {
        if (row.views == 8)
            turned.insert(row.frame);
    }
    for (StateRow& row : actor.states) {
        row.frame -= 7 * static_cast<int>(std::distance(turned.begin(), turned.lower_bound(row.frame)));
        row.views = 1;
    }
    actor.indexStates();
    return actor;
}

std::map<ActorKind, FoundActor> findActorSprites(const SwapFile& swap, const Cast& stock) {
    // In the order of their sprites. Mods add to that order and leave things out, but seldom change it.
    constexpr std::array kKinds{ActorKind::Guard, ActorKind::Dog, ActorKind::Ss, ActorKind::Mutant, ActorKind::Officer};
    std::vector<SpriteShape> shapes;
    for (int index = 0; index < swap.spriteCount(); ++index)
        shapes.push_back(shapeOf(swap, index));

    for (const bool hasSides : {true, false}) {
        std::vector<ActorInfo> layouts;
        for (const ActorKind kind : kKinds)
            layouts.push_back(hasSides ? stock.of(kind) : withoutSides(stock.of(kind)));
        const auto fitsAt = [&](std::size_t kind, int first) {
            return fits(std::span(shapes).subspan(first), layouts[kind]);
        };
        // One run of the right shape can be chance, so a second must follow it at once.
        for (int guard = 0; guard < std::ssize(shapes); ++guard) {
            if (!fitsAt(0, guard))
                continue;
            std::map<ActorKind, FoundActor> found;
            int next = guard;
            for (std::size_t kind = 0; kind < kKinds.size(); ++kind) {
                if (fitsAt(kind, next)) {
                    found[kKinds[kind]] = {next, hasSides};
                    next += frameCountOf(layouts[kind]);
                } else if (const int after = next + frameCountOf(layouts[kind]);
                           kind + 1 < kKinds.size() && after < std::ssize(shapes) && !fitsAt(kind + 1, next) &&
                           fitsAt(kind + 1, after)) {
                    // It has an odd shape, but the next one is where it should be.
                    found[kKinds[kind]] = {std::exchange(next, after), hasSides};
                }
            }
            if (found.size() > 1)
                return found;
        }
    }
    return {};
}

bool lookLikeWeapons(const SwapFile& swap, int first, int count) {
    constexpr double kHighestTop = 0.25;
    for (int index = first; index < first + count; ++index) {
        if (const SpriteShape shape = shapeOf(swap, index); shape.bottom < 1 || shape.top < kHighestTop)
            return false;
    }
    return true;
}

}  // namespace ww
