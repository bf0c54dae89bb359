#pragma once

#include "engine/session/controls.h"

#include <memory>
#include <set>

namespace ww {

/// Every game controller that is plugged in, now or later, read as one. It needs no SDL window or event loop.
class Gamepads {
public:
    struct Reading {
        std::vector<KeyChange> keys;  ///< Since the last reading: "Pad A", "Pad LT", "Pad Up" and so on.
        Sticks sticks;                ///< The left stick moves and sidesteps, and the right one turns.
    };

    /// If controllers cannot be used at all, every reading is empty.
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    [[nodiscard]] Reading read();

private:
    struct Open;

    bool m_started = false;
    std::unique_ptr<Open> m_open;
    std::set<std::string> m_down;
};

}  // namespace ww
