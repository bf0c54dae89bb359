#pragma once

#include "engine/sim/simulation.h"
#include "tools/playtest/habits.h"

namespace ww::playtest {

constexpr Units kLongestStride = 70 * kUnitsPerMove * kDemoFrameTics;

/// What a player would like to do in one frame.
struct Intent {
    int facing = 0;
    Point stride;
    std::uint8_t buttons = 0;
    /// The original's controls cannot turn and sidestep at once. Within this many degrees of `facing`, he sidesteps.
    int slack = -1;
};

/// As much of an intent as live play allows in a frame of kDemoFrameTics.
[[nodiscard]] Input inputFor(const Intent& intent, const Player& player, const Habits& habits);

/// `button` if pressing it now would be a fresh press, and otherwise 0, which readies it for the next frame.
[[nodiscard]] inline std::uint8_t tap(const Player& player, std::uint8_t button) {
    return (player.heldButtons & button) == 0 ? button : 0;
}

/// The button to press, in this frame, on the way to having a weapon chosen.
[[nodiscard]] std::uint8_t buttonFor(Weapon weapon, const Definitions& definitions, const Player& player,
                                     const Inventory& inventory);

}  // namespace ww::playtest
