// What a sprite number of the definitions means, and where a set keeps that sprite.
#pragma once

#include "engine/rules/definitions.h"

namespace ww {

struct GameSet;
struct SwapFile;

constexpr int kDemoSignSprite = 0;
constexpr int kDeathCameraSignSprite = 1;
constexpr int kWeaponFrames = 5;
constexpr int kWeaponSprites = 4 * kWeaponFrames;
constexpr PerGame kFirstWeaponSprite{416, 401};

/// Added to a sprite's number, it asks for the fallback set's, whatever the set itself has under that number.
constexpr int kBorrowedSprites = 60000;

struct ActorPose {
    ActorKind kind = ActorKind::Body;
    const StateRow* row = nullptr;
    int view = 0;  ///< 0 is the front, 2 faces left, 4 is the back and 6 faces right.
};

/// The first state that shows a sprite.
[[nodiscard]] std::optional<ActorPose> findPose(const Cast& cast, int sprite);

/// Whether it has as many sprites as one of id's releases, and so can be taken to number them in the same way.
[[nodiscard]] bool hasStockSpriteCount(const SwapFile& swap);

/// The index among a set's sprites of sprite `number` of `edition`. The set may be an early version, or of the other
/// game, and then may have no such sprite.
[[nodiscard]] std::optional<int> spriteIndexIn(const GameSet& set, Edition edition, int number);

}  // namespace ww
