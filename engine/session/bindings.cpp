#include "engine/session/bindings.h"

#include <fmt/format.h>

#include <algorithm>

namespace ww {

const std::array<ControlInfo, kControlCount>& allControls() {
    static constexpr std::array<ControlInfo, kControlCount> kControls{{
        {Control::Forward, "forward", "Forward", {"Up", "W", "Pad Up"}},
        {Control::Back, "back", "Back", {"Down", "S", "Pad Down"}},
        {Control::TurnLeft, "turn-left", "Turn left", {"Left", "Pad Left"}},
        {Control::TurnRight, "turn-right", "Turn right", {"Right", "Pad Right"}},
        {Control::StepLeft, "step-left", "Step left", {"A"}},
        {Control::StepRight, "step-right", "Step right", {"D"}},
        {Control::Strafe, "strafe", "Strafe", {"Alt"}},
        {Control::Run, "run", "Run", {"Shift", "Pad LT"}},
        {Control::Fire, "fire", "Fire", {"Ctrl", kMouseLeft, "Pad RT"}},
        {Control::Use, "use", "Use", {"Space", "E", kMouseRight, "Pad A"}},
        {Control::Knife, "knife", "Knife", {"1"}},
        {Control::Pistol, "pistol", "Pistol", {"2"}},
        {Control::MachineGun, "machine-gun", "Machine gun", {"3"}},
        {Control::ChainGun, "chain-gun", "Chain gun", {"4"}},
        {Control::NextWeapon, "next-weapon", "Next weapon", {kWheelUp, "Pad RB"}},
        {Control::PreviousWeapon, "previous-weapon", "Previous weapon", {kWheelDown, "Pad LB"}},
        {Control::Pause, "pause", "Pause", {"P", "Pause", "Pad Start"}},
    }};
    return kControls;
}

Bindings::Bindings() {
    for (const ControlInfo& info : allControls()) {
        for (const std::string_view key : info.defaultKeys) {
            if (!key.empty())
                bind(info.control, std::string(key));
        }
    }
}

const std::vector<std::string>& Bindings::keysOf(Control control) const {
    return m_keys[static_cast<std::size_t>(control)];
}

std::string Bindings::describe(Control control) const {
    return fmt::format("{}", fmt::join(keysOf(control), ", "));
}

std::optional<Control> Bindings::controlOf(std::string_view key) const {
    for (const ControlInfo& info : allControls()) {
        if (const auto& keys = keysOf(info.control); std::ranges::find(keys, key) != keys.end())
            return info.control;
    }
    return std::nullopt;
}

void Bindings::bind(Control control, const std::string& key) {
    for (auto& keys : m_keys)
        std::erase(keys, key);
    m_keys[static_cast<std::size_t>(control)].push_back(key);
}

void Bindings::clear(Control control) {
    m_keys[static_cast<std::size_t>(control)].clear();
}

}  // namespace ww
