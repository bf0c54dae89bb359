#pragma once

#include <SDL.h>

namespace ww::test {

/// A game controller that SDL takes to be plugged in for as long as this lives.
class VirtualPad {
public:
    VirtualPad();
    ~VirtualPad();
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    void set(SDL_GameControllerButton button, bool down);
    /// From -1 to 1. A trigger is at rest at -1.
    void set(SDL_GameControllerAxis axis, double position);

private:
    int m_index = 0;
    SDL_Joystick* m_joystick = nullptr;
};

}  // namespace ww::test
