#pragma once

#include "engine/audio/sound_system.h"
#include "engine/session/session.h"
#include "formats/gameset/game_set.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"

namespace ww::test {

constexpr Seconds kTic(1.0 / kTicsPerSecond);

/// A sketch at the size that the DOS game loads.
[[nodiscard]] inline Map level(std::initializer_list<std::string_view> rows) {
    return sketch(rows, 64);
}

/// Maps by slot, and a session on them that a test plays by keys and tics.
struct Stage {
    explicit Stage(Map first, int slot = 0) : maps{{slot, std::move(first)}} { request.slot = slot; }

    Session& start() {
        const auto mapAt = [this](int slot) {
            return maps.contains(slot) ? std::make_shared<const Map>(maps.at(slot)) : nullptr;
        };
        session.reset();
        session.emplace(PlayContent{GameArt(*definitions, &set), set, mapAt}, request, settings, sound);
        return *session;
    }
    void wait(int tics) {
        for (int tic = 0; tic < tics; ++tic)
            session->advance(kTic);
    }
    void hold(const std::string& key, int tics = 1) {
        session->handle({key, true});
        wait(tics);
        session->handle({key, false});
    }
    /// Lets up to two minutes pass, and returns whether the phase came.
    [[nodiscard]] bool reaches(Phase phase) {
        for (int tic = 0; tic < 120 * kTicsPerSecond && session->sequence().phase() != phase; ++tic)
            wait(1);
        return session->sequence().phase() == phase;
    }
    [[nodiscard]] const GameState& state() const { return session->state(); }

    const Definitions* definitions = &wolfenstein();
    GameSet set;
    std::map<int, Map> maps;
    PlayRequest request;
    PlaySettings settings;
    SoundSystem sound;
    std::optional<Session> session;
};

}  // namespace ww::test
