#pragma once

#include "engine/render/coloured_image.h"
#include "engine/session/controls.h"
#include "engine/session/display.h"
#include "engine/session/pacer.h"
#include "formats/base/files.h"

#include <memory>

struct SDL_Renderer;
struct SDL_Texture;
struct SDL_Window;

namespace ww {

/// What the user has done since the last poll.
struct WindowInput {
    std::vector<KeyChange> keys;  ///< Mouse buttons and the wheel too.
    double mouseTravel = 0;       ///< To the right, in pixels.
    bool lostFocus = false;
    bool closed = false;
};

/// The window of wolfwright-play. Alt+Enter and F11 switch it to and from the full screen.
class GameWindow {
public:
    [[nodiscard]] static Result<std::unique_ptr<GameWindow>> open(int width, int height);

    ~GameWindow();
    GameWindow(const GameWindow&) = delete;
    GameWindow& operator=(const GameWindow&) = delete;

    [[nodiscard]] WindowInput poll();
    void show(const DisplayFrame& frame);
    /// In real pixels, which on a dense screen are more than the window's size.
    [[nodiscard]] std::pair<int, int> pixelSize() const;
    /// The time from one refresh of the window's display to the next.
    [[nodiscard]] Seconds refreshPeriod() const;

    void setTitle(const std::string& title);
    void setFullScreen(bool fullScreen);
    [[nodiscard]] bool isFullScreen() const;
    /// Hides the pointer and keeps it in the window, for turning.
    void setMouseCaptured(bool captured);

private:
    GameWindow() = default;

    SDL_Window* m_window = nullptr;
    SDL_Renderer* m_renderer = nullptr;
    SDL_Texture* m_texture = nullptr;
    ColouredImage m_picture;
};

/// For a player who has no console to read it in.
void showErrorBox(const std::string& message);

/// Where this user's settings for wolfwright-play belong. Empty if there is no such place.
[[nodiscard]] Path userSettingsFolder();

}  // namespace ww
