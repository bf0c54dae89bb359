#include "tests/support/gamepad/virtual_pad.h"

#include <stdexcept>

namespace ww::test {

VirtualPad::VirtualPad() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    m_index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                        SDL_CONTROLLER_BUTTON_MAX, 0);
    m_joystick = SDL_JoystickOpen(m_index);
    if (!m_joystick)
        throw std::runtime_error(SDL_GetError());
    set(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
    set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
}

VirtualPad::~VirtualPad() {
    SDL_JoystickClose(m_joystick);
    SDL_JoystickDetachVirtual(m_index);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void VirtualPad::set(SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(m_joystick, button, down ? SDL_PRESSED : SDL_RELEASED);
}

void VirtualPad::set(SDL_GameControllerAxis axis, double position) {
    SDL_JoystickSetVirtualAxis(m_joystick, axis, static_cast<Sint16>(position * SDL_JOYSTICK_AXIS_MAX));
}

}  // namespace ww::test
