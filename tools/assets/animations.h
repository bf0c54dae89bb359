#pragma once

#include "engine/rules/definitions.h"
#include "formats/gameset/game_set.h"

namespace ww {

constexpr int kActorSides = 8;

struct AnimationFrame {
    int sprite = 0;  ///< In the set's own numbering.
    int tics = 0;

    bool operator==(const AnimationFrame&) const = default;
};

/// One thing that an actor or a weapon does, at the pace of the game.
struct Animation {
    std::string owner;     ///< Such as "Guard".
    std::string activity;  ///< Such as "chase".
    /// The frames as seen from each side, the front first: one side, or eight.
    std::vector<std::vector<AnimationFrame>> sides;

    /// The first side from which a sprite is seen.
    [[nodiscard]] std::optional<int> sideShowing(int sprite) const;
};

[[nodiscard]] std::vector<Animation> animationsOf(const GameSet& set, const Definitions& definitions);
/// All those of whatever a sprite belongs to.
[[nodiscard]] std::vector<Animation> animationsShowing(const GameSet& set, const Definitions& definitions, int sprite);
/// How far each picture of a state with this many views lies from its first.
[[nodiscard]] std::vector<int> viewOffsets(int views);
/// The set's own number for a weapon at rest.
[[nodiscard]] std::optional<int> firstSpriteOf(const WeaponInfo& weapon, const GameSet& set, Edition edition);
/// "front", "left" and so on, for one of eight sides.
[[nodiscard]] std::string_view sideName(int side);

/// What each of the set's sprites shows, by number. Empty where that is not known.
[[nodiscard]] std::vector<std::string> spriteNames(const GameSet& set, const Definitions& definitions);

}  // namespace ww
