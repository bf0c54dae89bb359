#include "engine/platform/gamepads.h"

#include <SDL.h>

#include <cmath>

namespace ww {
namespace {

constexpr std::array<std::pair<SDL_GameControllerButton, const char*>, 14> kPadButtons{{
    {SDL_CONTROLLER_BUTTON_A, "Pad A"},
    {SDL_CONTROLLER_BUTTON_B, "Pad B"},
    {SDL_CONTROLLER_BUTTON_X, "Pad X"},
    {SDL_CONTROLLER_BUTTON_Y, "Pad Y"},
    {SDL_CONTROLLER_BUTTON_BACK, "Pad Back"},
    {SDL_CONTROLLER_BUTTON_START, "Pad Start"},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, "Pad LS"},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, "Pad RS"},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "Pad LB"},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "Pad RB"},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, "Pad Up"},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, "Pad Down"},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, "Pad Left"},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "Pad Right"},
}};

/// From -1 to 1, and 0 near the middle, where a worn stick comes to rest.
double deflection(SDL_GameController* pad, SDL_GameControllerAxis axis) {
    constexpr double kDeadZone = 0.2;
    const double raw = SDL_GameControllerGetAxis(pad, axis) / double{SDL_JOYSTICK_AXIS_MAX};
    return std::copysign(std::clamp((std::abs(raw) - kDeadZone) / (1 - kDeadZone), 0.0, 1.0), raw);
}

void readPad(SDL_GameController* pad, std::set<std::string>& down, Sticks& sticks) {
    for (const auto& [button, name] : kPadButtons) {
        if (SDL_GameControllerGetButton(pad, button) != 0)
            down.insert(name);
    }
    if (deflection(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT) > 0)
        down.insert("Pad LT");
    if (deflection(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > 0)
        down.insert("Pad RT");
    sticks.sidestep += deflection(pad, SDL_CONTROLLER_AXIS_LEFTX);
    sticks.move += deflection(pad, SDL_CONTROLLER_AXIS_LEFTY);
    // Squared, to leave more of the travel for fine aim.
    const double turn = deflection(pad, SDL_CONTROLLER_AXIS_RIGHTX);
    sticks.turn += turn * std::abs(turn);
}

}  // namespace

struct Gamepads::Open {
    std::map<SDL_JoystickID, std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>> pads;

    void followPlugs() {
        std::erase_if(pads,
                      [](const auto& pad) { return SDL_GameControllerGetAttached(pad.second.get()) != SDL_TRUE; });
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
            if (pads.contains(id) || SDL_IsGameController(index) != SDL_TRUE)
                continue;
            if (SDL_GameController* pad = SDL_GameControllerOpen(index))
                pads.try_emplace(id, pad, SDL_GameControllerClose);
        }
    }
};

Gamepads::Gamepads() : m_open(std::make_unique<Open>()) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // In the editor SDL has no window, and so would take itself to be in the background.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    m_started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    if (m_started) {
        // Nor does anything empty its queue of events there.
        SDL_JoystickEventState(SDL_IGNORE);
        SDL_GameControllerEventState(SDL_IGNORE);
    }
}

Gamepads::~Gamepads() {
    m_open.reset();
    if (m_started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Gamepads::Reading Gamepads::read() {
    Reading reading;
    if (!m_started)
        return reading;
    SDL_GameControllerUpdate();
    m_open->followPlugs();

    std::set<std::string> down;
    for (const auto& [id, pad] : m_open->pads)
        readPad(pad.get(), down, reading.sticks);
    for (const std::string& key : m_down) {
        if (!down.contains(key))
            reading.keys.push_back({key, false});
    }
    for (const std::string& key : down) {
        if (!m_down.contains(key))
            reading.keys.push_back({key, true});
    }
    m_down = std::move(down);
    return reading;
}

}  // namespace ww
