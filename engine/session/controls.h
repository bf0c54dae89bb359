#pragma once

#include "engine/session/bindings.h"
#include "engine/sim/simulation.h"

namespace ww {

struct ControlSettings {
    Bindings bindings;
    int mouseSensitivity = 5;  ///< 0 to 9, as in the game's menu.
    bool alwaysRun = false;    ///< The run key then walks.

    bool operator==(const ControlSettings&) const = default;
};

/// A key or button going down or coming up, named as in Bindings. Auto-repeat is not a change.
struct KeyChange {
    std::string key;
    bool down = true;

    bool operator==(const KeyChange&) const = default;
};

/// A controller's sticks, each from -1 to 1, with right and back positive.
struct Sticks {
    double sidestep = 0;
    double move = 0;
    double turn = 0;
};

/// Gathers what the player does between frames, and makes each frame's Input of it.
class Controls {
public:
    void configure(const ControlSettings& settings) { m_settings = settings; }
    /// The game's own demos have one axis for turning and sidestepping, so a sidestep then suspends turning.
    void limitToOneSideAxis() { m_oneSideAxis = true; }

    /// Returns the control that the key works, unless it was down already. A tap shorter than a frame still counts.
    std::optional<Control> press(const std::string& key);
    void release(const std::string& key);
    void releaseAll();
    /// Positive is right.
    void moveMouse(double pixels);
    void setSticks(Sticks sticks) { m_sticks = sticks; }

    /// The input for a frame of `tics`.
    [[nodiscard]] Input take(int tics, const Cast& cast, const Inventory& inventory);
    /// Forgets taps and mouse movement that no frame has taken.
    void dropPending();

private:
    [[nodiscard]] bool isDown(Control control) const;
    [[nodiscard]] int axis(Control negative, Control positive, double stick) const;
    [[nodiscard]] int takeMouse(int tics, int keyRate);
    [[nodiscard]] std::uint8_t takeWeaponButtons(const Cast& cast, const Inventory& inventory);

    ControlSettings m_settings;
    std::map<std::string, Control> m_held;
    std::bitset<kControlCount> m_tapped;
    Sticks m_sticks;
    double m_mouseTurn = 0;  ///< In the units of Input::turn, times tics.
    bool m_oneSideAxis = false;
};

}  // namespace ww
