#pragma once

#include "engine/sim/simulation.h"
#include "engine/sim/world.h"
#include "tests/support/sketch/sketch.h"

namespace ww::test {

/// A level in play, with every event since it began.
struct Level {
    const Definitions* game;
    Map map;
    Events events;
    GameState state;

    explicit Level(Map played, const LevelOptions& options = {}, Edition edition = Edition::Registered)
        : Level(Definitions::builtIn(edition), std::move(played), options) {}
    /// The definitions must outlive this.
    Level(const Definitions& definitions, Map played, const LevelOptions& options = {})
        : game(&definitions), map(std::move(played)), state(startLevel(*game, map, options, events)) {}

    void run(int frames, int tics, Input input = {}) {
        for (int frame = 0; frame < frames; ++frame)
            step(*game, state, input, tics, events);
    }
    void edit(Plane plane, TilePos tile, Code code) {
        const Map before = map;
        map.set(plane, tile, code);
        applyMapChange(*game, state, before, map, events);
    }
    /// For applying one rule by itself.
    [[nodiscard]] sim::World world(int tics = 1) { return {*game, state, events, tics}; }
    [[nodiscard]] Actor& actor(int index) { return state.actorPool[state.actors.at(index)]; }
};

}  // namespace ww::test
