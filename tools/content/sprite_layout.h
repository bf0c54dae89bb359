// Where a mod with its own program keeps its enemies and weapons among its sprites, told from their shapes alone.
#pragma once

#include "engine/rules/cast.h"
#include "formats/swap/swap_file.h"

#include <map>

namespace ww {

struct FoundActor {
    int firstSprite = 0;
    bool hasSides = true;  ///< False if each state has one picture where the original has eight.
};

/// Each of the original's regular enemies that the sprites hold: a run of upright figures in the same colours, with a
/// fallen one at the place that its layout gives.
[[nodiscard]] std::map<ActorKind, FoundActor> findActorSprites(const SwapFile& swap, const Cast& stock);

/// The same actor with one picture for each state.
[[nodiscard]] ActorInfo withoutSides(ActorInfo actor);

/// Whether `count` sprites from `first` all rise from the bottom edge, as a weapon in the hand does.
[[nodiscard]] bool lookLikeWeapons(const SwapFile& swap, int first, int count);

}  // namespace ww
