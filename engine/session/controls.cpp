#include "engine/session/controls.h"

#include <cmath>
#include <utility>

namespace ww {
namespace {

constexpr int kWalkingRate = 35;
constexpr int kRunningRate = 70;
constexpr int kFastestRate = 100;
/// A flick faster than the game can turn is finished in the next frames, up to a quarter of a circle.
constexpr double kMostMouseTurnOwed = 90 * 20;

std::int8_t asRate(int rate) {
    return static_cast<std::int8_t>(std::clamp(rate, -kFastestRate, kFastestRate));
}

}  // namespace

std::optional<Control> Controls::press(const std::string& key) {
    const auto control = m_settings.bindings.controlOf(key);
    if (!control || !m_held.emplace(key, *control).second)
        return std::nullopt;
    m_tapped.set(static_cast<std::size_t>(*control));
    return control;
}

void Controls::release(const std::string& key) {
    m_held.erase(key);
}

void Controls::releaseAll() {
    m_held.clear();
    m_sticks = {};
    dropPending();
}

void Controls::moveMouse(double pixels) {
    const double turn = pixels * 20 / (13 - m_settings.mouseSensitivity);
    m_mouseTurn = std::clamp(m_mouseTurn + turn, -kMostMouseTurnOwed, kMostMouseTurnOwed);
}

Input Controls::take(int tics, const Cast& cast, const Inventory& inventory) {
    Input input;
    input.buttons = takeWeaponButtons(cast, inventory);
    if (isDown(Control::Fire))
        input.buttons |= button::kAttack;
    if (isDown(Control::Use))
        input.buttons |= button::kUse;
    input.move = asRate(axis(Control::Forward, Control::Back, m_sticks.move));

    int turn = axis(Control::TurnLeft, Control::TurnRight, m_sticks.turn);
    turn += takeMouse(tics, turn);
    int sidestep = axis(Control::StepLeft, Control::StepRight, m_sticks.sidestep);
    if (isDown(Control::Strafe))
        sidestep += std::exchange(turn, 0);
    if (sidestep != 0 && (turn == 0 || m_oneSideAxis)) {
        input.buttons |= button::kStrafe;
        input.turn = asRate(sidestep);
    } else {
        input.turn = asRate(turn);
        input.sidestep = asRate(sidestep);
    }
    m_tapped.reset();
    return input;
}

void Controls::dropPending() {
    m_tapped.reset();
    m_mouseTurn = 0;
}

bool Controls::isDown(Control control) const {
    return m_tapped[static_cast<std::size_t>(control)] ||
           std::ranges::any_of(m_held, [&](const auto& held) { return held.second == control; });
}

int Controls::axis(Control negative, Control positive, double stick) const {
    const int keyRate = isDown(Control::Run) != m_settings.alwaysRun ? kRunningRate : kWalkingRate;
    const int keys = int{isDown(positive)} - int{isDown(negative)};
    return std::clamp(keys * keyRate + static_cast<int>(std::lround(stick * kRunningRate)), -kRunningRate,
                      kRunningRate);
}

int Controls::takeMouse(int tics, int keyRate) {
    const int rate = asRate(keyRate + static_cast<int>(m_mouseTurn / tics)) - keyRate;
    m_mouseTurn -= rate * tics;
    return rate;
}

std::uint8_t Controls::takeWeaponButtons(const Cast& cast, const Inventory& inventory) {
    std::uint8_t buttons = 0;
    for (int key = 1; key <= kWeaponKeys; ++key) {
        if (isDown(static_cast<Control>(static_cast<int>(Control::Knife) + key - 1)))
            buttons |= button::select(key);
    }
    const int change = int{m_tapped[static_cast<std::size_t>(Control::NextWeapon)]} -
                       int{m_tapped[static_cast<std::size_t>(Control::PreviousWeapon)]};
    if (change == 0)
        return buttons;
    // Only a key can be pressed, so within one key the weapons always go forward.
    std::vector<std::pair<int, Weapon>> usable;
    for (std::size_t number = 0; number < cast.weapons.size(); ++number) {
        if (const auto weapon = static_cast<Weapon>(number);
            weapon == inventory.chosen || (inventory.has(weapon) && cast.of(weapon).isLoaded(inventory.ammo)))
            usable.emplace_back(cast.of(weapon).key, weapon);
    }
    std::ranges::sort(usable);
    const auto now = std::ranges::find(usable, inventory.chosen, &std::pair<int, Weapon>::second) - usable.begin();
    if (!usable.empty())
        buttons |= button::select(usable[(now + change + std::ssize(usable)) % std::ssize(usable)].first);
    return buttons;
}

}  // namespace ww
