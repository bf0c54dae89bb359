#pragma once

#include "engine/sim/simulation.h"
#include "tests/sketch/sketch.h"

namespace ww::test {

/// A level in play, with every event since it began.
struct Level {
    Map map;
    Events events;
    GameState state;

    explicit Level(Map played, const LevelOptions& options = {})
        : map(std::move(played)), state(startLevel(wolfenstein(), map, options, events)) {}

    void run(int frames, int tics, Input input = {}) {
        for (int frame = 0; frame < frames; ++frame)
            step(wolfenstein(), state, input, tics, events);
    }
    void edit(Plane plane, TilePos tile, Code code) {
        const Map before = map;
        map.set(plane, tile, code);
        applyMapChange(wolfenstein(), state, before, map, events);
    }
    [[nodiscard]] Actor& actor(int index) { return state.actorPool[state.actors.at(index)]; }
};

}  // namespace ww::test
