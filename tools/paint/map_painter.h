#pragma once

#include "tools/paint/overlay.h"
#include "tools/paint/tile_pictures.h"

#include <span>

namespace ww {

/// Paints the visible walls, floors and objects, with each overlay at its level.
void paintMap(const MapCanvas& canvas, TilePictures& pictures, MapLook look, std::span<Overlay* const> overlays = {});

/// The whole of a map as a picture, `tileSize` pixels a tile.
[[nodiscard]] QImage renderMap(const Map& map, TilePictures& pictures, int tileSize, MapLook look = MapLook::Textures,
                               std::span<Overlay* const> overlays = {}, int skill = kHardestSkill,
                               std::optional<CellPart> flats = kFloorByte);

/// A plan of the map's rooms that fits a square of `size` pixels.
[[nodiscard]] QImage renderThumbnail(const Map& map, TilePictures& pictures, int size);

}  // namespace ww
