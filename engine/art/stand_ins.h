// Labelled pictures, drawn on demand, for whatever a set lacks.
#pragma once

#include "engine/art/game_art.h"

namespace ww {

/// Bricks in a colour that goes with `number`, which they bear.
[[nodiscard]] IndexedImage standInWall(const Palette& palette, int number, std::string_view name, Facing facing);
[[nodiscard]] IndexedImage standInDoor(const Palette& palette, DoorPart part, Facing facing);
[[nodiscard]] IndexedImage standInSprite(const Definitions& definitions, int number);
[[nodiscard]] IndexedImage standInWeapon(const Palette& palette, Weapon weapon, int frame);
/// A signpost.
[[nodiscard]] IndexedImage standInSign(const Palette& palette, std::string_view words);
[[nodiscard]] IndexedImage standInPicture(const Palette& palette, PictureRole role, int index);

}  // namespace ww
