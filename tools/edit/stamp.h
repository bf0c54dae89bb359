#pragma once

#include "tools/edit/brush.h"

namespace ww {

/// A piece of a map, of any shape: what the clipboard holds, and what is saved to be used again.
struct Stamp {
    Grid<std::uint8_t> covered;          ///< 1 for each tile that belongs to it.
    std::map<Plane, Grid<Code>> planes;  ///< Those that it carries, of the same size, with 0 where not covered.

    [[nodiscard]] TileRect tiles() const { return covered.tiles(); }
    /// Its tiles, with its north-west corner at `corner`.
    [[nodiscard]] TileSelection footprint(TilePos corner) const;
    bool operator==(const Stamp&) const = default;
};

enum class Turn : std::uint8_t { Clockwise, Anticlockwise, MirrorEastWest, MirrorNorthSouth };

/// The selected tiles of the map, in one plane or else in all.
[[nodiscard]] Stamp copyStamp(const Map& map, const TileSelection& tiles, std::optional<Plane> only = {});

[[nodiscard]] bool isQuarterTurn(Turn turn);
/// What a door, enemy, start or turn point becomes when its tile is turned. A boss keeps its only facing.
[[nodiscard]] Code turnedCode(const Definitions& game, Plane plane, Code code, Turn turn);
[[nodiscard]] Stamp turnedStamp(const Stamp& stamp, const Definitions& game, Turn turn);
/// Where the corner of `bounds` goes when it turns about its middle. The opposite turn brings it back.
[[nodiscard]] TilePos turnedCorner(const TileRect& bounds, Turn turn);
/// The nearest corner at which all of the stamp lies on the map, or all of the map under a stamp that is larger.
[[nodiscard]] TilePos cornerWithin(const Map& map, const Stamp& stamp, TilePos corner);

/// Lays a stamp with its north-west corner at `corner`, leaving out tiles and planes that the map lacks.
/// When assisted, objects copied with nothing but floor keep the floor codes of the room that they land in.
[[nodiscard]] Edit pasteStamp(const Map& map, const Definitions& game, const Stamp& stamp, TilePos corner,
                              Assistance assistance = Assistance::Assisted);

/// What cutting leaves behind. When assisted, that is the wall or floor around the selection, and a selection of
/// objects on nothing but floor loses only its objects.
[[nodiscard]] Edit liftTiles(const Map& map, const Definitions& game, const TileSelection& tiles,
                             std::optional<Plane> only = {}, Assistance assistance = Assistance::Assisted);

}  // namespace ww
