#pragma once

#include "engine/sim/events.h"

namespace ww {

[[nodiscard]] inline bool hasReported(const GameState& state, FaultKind kind) {
    return (state.faultsReported >> static_cast<int>(kind) & 1) != 0;
}

/// The object of a tile, unless it is a device that is not on this skill.
[[nodiscard]] inline const ObjectDef& objectInPlay(const Definitions& definitions, const GameState& state,
                                                   TilePos tile) {
    const ObjectDef& object = definitions.object(state.objects.valueOr(tile, 0));
    const bool isDevice = object.isPad() || object.kind == ObjectKind::Switch || object.kind == ObjectKind::Remote;
    return isDevice && !object.appearsOn(state.skill) ? definitions.object(0) : object;
}

namespace sim {

/// What every rule works on during one step, with the small operations that they all share.
struct World {
    const Definitions& definitions;
    GameState& state;
    Events& events;
    int tics = 0;

    /// One draw from the game's only generator. The order of draws is part of the rules.
    int random() { return kRandomBytes[++state.randomIndex]; }

    /// A sound of -1 is none.
    void play(int sound, std::optional<Point> source = std::nullopt);
    /// Raises the one flag that every connected enemy hears, for this frame.
    void makeNoise() { state.noise = events.noise = true; }
    /// Only the first fault of each kind is reported.
    void report(FaultKind kind, std::optional<TilePos> where, bool quitsOriginal, std::string_view message);

    [[nodiscard]] const ActorInfo& infoOf(const Actor& actor) const { return definitions.of(actor.kind); }
    [[nodiscard]] const StateRow& rowOf(const Actor& actor) const { return actor.row(definitions); }
    [[nodiscard]] bool isSpear() const { return definitions.edition() == Edition::Spear; }
    [[nodiscard]] int areaAt(TilePos tile) const { return definitions.tile(state.floors.valueOr(tile, 0)).area; }
    [[nodiscard]] const ObjectDef& objectAt(TilePos tile) const { return objectInPlay(definitions, state, tile); }
    [[nodiscard]] bool isConnected(int area) const { return state.connected[area]; }

    /// Beyond the edge of the map everything is wall, where the original has stray memory.
    [[nodiscard]] Occupant occupantAt(TilePos tile) const {
        return state.occupants.valueOr(tile, {Occupant::Kind::Wall});
    }
    void setOccupant(TilePos tile, Occupant occupant);
    [[nodiscard]] bool isObstructed(Point centre, Units radius) const;
    /// The living enemy whose mark is in a tile, wherever it really stands.
    [[nodiscard]] const Actor* shootableMarkAt(TilePos tile) const;
};

}  // namespace sim
}  // namespace ww
