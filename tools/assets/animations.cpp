#include "tools/assets/animations.h"

#include "engine/art/sprite_numbers.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// How long a preview holds a state that never runs out, and at most any other.
constexpr int kLongestFrameTics = kTicsPerSecond;

void addActorAnimations(std::vector<Animation>& animations, const ActorInfo& actor, const GameSet& set,
                        const Definitions& definitions) {
    const std::string& owner = actor.name;
    for (const StateRow& row : actor.states) {
        const auto sprite = row.sprite < 0 ? std::nullopt : spriteIndexIn(set, definitions.edition(), row.sprite);
        if (!sprite)
            continue;
        const std::string activity(definitions.cast.familyOf(row.id == State::Dead ? State::Dying1 : row.id));
        auto animation = std::ranges::find_if(
            animations, [&](const Animation& one) { return one.owner == owner && one.activity == activity; });
        if (animation == animations.end()) {
            animation = animations.insert(animation, {owner, activity, {}});
            animation->sides.resize(row.views == kActorSides ? kActorSides : 1);
        }
        const int tics = row.tics > 0 ? std::min<int>(row.tics, kLongestFrameTics) : kLongestFrameTics;
        for (int side = 0; side < std::ssize(animation->sides); ++side) {
            std::vector<AnimationFrame>& frames = animation->sides[side];
            const int shown = *sprite + (row.views == kActorSides ? side : 0);
            if (frames.empty() || frames.back().sprite != shown)
                frames.push_back({shown, 0});
            frames.back().tics += tics;
        }
    }
}

void addWeaponAnimation(std::vector<Animation>& animations, const WeaponInfo& weapon, const GameSet& set,
                        Edition edition) {
    const int first = firstSpriteOf(weapon, set, edition).value_or(-1);
    if (first < 0)
        return;
    std::vector<AnimationFrame> frames{{first, kLongestFrameTics / 2}};
    for (const AttackStep& step : weapon.steps)
        frames.push_back({first + step.frame, std::min(step.tics, kLongestFrameTics)});
    animations.push_back({weapon.name, "in hand", {frames}});
}

std::string frameName(const Animation& animation, int side, int frame) {
    std::string name = fmt::format("{}, {}", animation.owner, animation.activity);
    if (animation.sides[side].size() > 1)
        name += fmt::format(" {}", frame + 1);
    return animation.sides.size() > 1 ? fmt::format("{}, {}", name, sideName(side)) : name;
}

}  // namespace

std::optional<int> Animation::sideShowing(int sprite) const {
    for (int side = 0; side < std::ssize(sides); ++side) {
        if (std::ranges::count(sides[side], sprite, &AnimationFrame::sprite) > 0)
            return side;
    }
    return std::nullopt;
}

std::vector<Animation> animationsOf(const GameSet& set, const Definitions& definitions) {
    std::vector<Animation> animations;
    for (const ActorKind kind : definitions.cast.actorKinds()) {
        // The built-in scenery only borrows its pictures.
        if (kind != ActorKind::Breakable && kind != ActorKind::Explosive)
            addActorAnimations(animations, definitions.of(kind), set, definitions);
    }
    for (const WeaponInfo& weapon : definitions.cast.weapons)
        addWeaponAnimation(animations, weapon, set, definitions.edition());
    return animations;
}

std::vector<Animation> animationsShowing(const GameSet& set, const Definitions& definitions, int sprite) {
    std::vector<Animation> animations = animationsOf(set, definitions);
    const auto showing =
        std::ranges::find_if(animations, [&](const Animation& one) { return one.sideShowing(sprite).has_value(); });
    if (showing == animations.end())
        return {};
    std::erase_if(animations, [owner = showing->owner](const Animation& one) { return one.owner != owner; });
    return animations;
}

std::vector<int> viewOffsets(int views) {
    return views == kActorSides ? std::vector{0, 1, 2, 3, 4, 5, 6, 7} : views == 2 ? std::vector{0, 4} : std::vector{0};
}

std::optional<int> firstSpriteOf(const WeaponInfo& weapon, const GameSet& set, Edition edition) {
    if (weapon.firstSprite >= 0)
        return spriteIndexIn(set, edition, weapon.firstSprite);
    const int lastTwenty = (set.swap ? set.swap->spriteCount() : 0) - kWeaponSprites;
    return lastTwenty >= 0 ? std::optional(lastTwenty + weapon.picture * kWeaponFrames) : std::nullopt;
}

std::string_view sideName(int side) {
    constexpr std::array<std::string_view, kActorSides> kSideNames{"front", "front left", "left",  "back left",
                                                                   "back",  "back right", "right", "front right"};
    return kSideNames[side];
}

std::vector<std::string> spriteNames(const GameSet& set, const Definitions& definitions) {
    std::vector<std::string> names(set.swap ? set.swap->spritePages.size() : 0);
    const auto offer = [&](std::optional<int> sprite, std::string name) {
        if (sprite && *sprite < std::ssize(names) && names[*sprite].empty())
            names[*sprite] = std::move(name);
    };
    const Edition edition = definitions.edition();
    for (const Code code : definitions.objectCodes()) {
        if (const ObjectDef& object = definitions.object(code); object.sprite >= 0 && !object.isActor())
            offer(spriteIndexIn(set, edition, object.sprite), object.name);
    }
    offer(spriteIndexIn(set, edition, kDemoSignSprite), "Demo sign");
    offer(spriteIndexIn(set, edition, kDeathCameraSignSprite), "Death camera sign");
    for (const Animation& animation : animationsOf(set, definitions)) {
        for (int side = 0; side < std::ssize(animation.sides); ++side) {
            for (int frame = 0; frame < std::ssize(animation.sides[side]); ++frame)
                offer(animation.sides[side][frame].sprite, frameName(animation, side, frame));
        }
    }
    return names;
}

}  // namespace ww
