#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ww {

/// What a key or button can do in play.
enum class Control : std::uint8_t {
    Forward,
    Back,
    TurnLeft,
    TurnRight,
    StepLeft,
    StepRight,
    Strafe,
    Run,
    Fire,
    Use,
    Knife,
    Pistol,
    MachineGun,
    ChainGun,
    NextWeapon,
    PreviousWeapon,
    Pause,
};

constexpr std::size_t kControlCount = static_cast<std::size_t>(Control::Pause) + 1;

struct ControlInfo {
    Control control;
    std::string_view id;  ///< Its name in the settings file.
    std::string_view label;
    std::array<std::string_view, 4> defaultKeys;
};

/// In the order of Control.
[[nodiscard]] const std::array<ControlInfo, kControlCount>& allControls();

/// The names of mouse buttons, which every front end shares.
constexpr std::string_view kMouseLeft = "Mouse Left";
constexpr std::string_view kMouseMiddle = "Mouse Middle";
constexpr std::string_view kMouseRight = "Mouse Right";
constexpr std::string_view kWheelUp = "Wheel Up";
constexpr std::string_view kWheelDown = "Wheel Down";

/// Which keys work each control. A key is named as it is labelled: "W", "Up", "Ctrl", "Mouse Left" or "Pad A".
class Bindings {
public:
    Bindings();

    [[nodiscard]] const std::vector<std::string>& keysOf(Control control) const;
    /// Such as "Up, W, Pad Up".
    [[nodiscard]] std::string describe(Control control) const;
    [[nodiscard]] std::optional<Control> controlOf(std::string_view key) const;
    /// Adds a key to a control, taking it from any other.
    void bind(Control control, const std::string& key);
    void clear(Control control);

    bool operator==(const Bindings&) const = default;

private:
    std::array<std::vector<std::string>, kControlCount> m_keys;
};

}  // namespace ww
