#pragma once

#include "tools/solve/solve.h"

namespace ww::solve {

/// The controls of a level in play, with a record of all that was done. A copy is a saved game.
class Pilot {
public:
    /// Frames are timed so that every pushwall goes `travel` tiles. With `savesAmmo`, most of it is kept for a boss.
    Pilot(const Definitions& definitions, const Map& map, const LevelOptions& options, int travel, bool savesAmmo,
          std::optional<ArtWatch> artWatch = {});

    [[nodiscard]] const Definitions& definitions() const { return *m_definitions; }
    [[nodiscard]] const GameState& state() const { return m_state; }
    [[nodiscard]] const Player& player() const { return m_state.player; }
    [[nodiscard]] const WinningRun& run() const { return m_run; }
    [[nodiscard]] bool hasWon() const {
        return m_state.outcome != Outcome::Playing && m_state.outcome != Outcome::Died;
    }
    [[nodiscard]] bool hasControl() const {
        return m_state.outcome == Outcome::Playing && m_state.finale == Finale::None;
    }
    [[nodiscard]] bool hasAmmoToSpare() const;
    /// The button to press, in this frame, on the way to having a weapon chosen.
    [[nodiscard]] std::uint8_t select(Weapon weapon) const;

    /// Whether he can get into a tile, opening its door if need be. Enemies do not count, and nor does a locked door
    /// that one of them happens to have opened.
    [[nodiscard]] bool canEnter(TilePos tile) const;
    /// The door that must open before he can enter a tile, if any.
    [[nodiscard]] const Door* doorBlocking(TilePos tile) const;

    /// Plays one frame, turning toward `angle` as fast as live play can. If that brings him round to it, he also walks
    /// up to `distance` forward.
    void steer(int angle, Units distance = 0, std::uint8_t buttons = 0);
    void wait(std::uint8_t buttons = 0) { steer(player().angle, 0, buttons); }
    void waitForDoor();
    /// `button` if pressing it now would be a fresh press, and otherwise 0, which readies it for the next frame.
    [[nodiscard]] std::uint8_t tap(std::uint8_t button) const;

private:
    void play(Input input, int tics);
    /// Each frame costs a turn of every enemy on the map, so frames are as long as what he is doing allows.
    [[nodiscard]] int nextFrameTics(int wanted) const;

    const Definitions* m_definitions;
    int m_travel;
    bool m_savesAmmo;
    GameState m_state;
    std::vector<bool> m_doorStartedSolid;
    WinningRun m_run;
    std::optional<ArtWatch> m_artWatch;
};

}  // namespace ww::solve
