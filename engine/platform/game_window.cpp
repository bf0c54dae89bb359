#include "engine/platform/game_window.h"

#include <SDL.h>
#include <fmt/format.h>

namespace ww {
namespace {

std::string nameOfKey(const SDL_Keysym& key) {
    // By position, so that the same keys walk on any layout.
    if ((key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_0) ||
        (key.scancode >= SDL_SCANCODE_MINUS && key.scancode <= SDL_SCANCODE_SLASH))
        return SDL_GetScancodeName(key.scancode);
    switch (key.sym) {
    case SDLK_LCTRL:
    case SDLK_RCTRL: return "Ctrl";
    case SDLK_LSHIFT:
    case SDLK_RSHIFT: return "Shift";
    case SDLK_LALT:
    case SDLK_RALT: return "Alt";
    case SDLK_KP_ENTER: return "Return";
    default: return SDL_GetKeyName(key.sym);
    }
}

std::string nameOfButton(Uint8 button) {
    switch (button) {
    case SDL_BUTTON_LEFT: return std::string(kMouseLeft);
    case SDL_BUTTON_MIDDLE: return std::string(kMouseMiddle);
    case SDL_BUTTON_RIGHT: return std::string(kMouseRight);
    default: return fmt::format("Mouse {}", button);
    }
}

bool switchesFullScreen(const SDL_KeyboardEvent& event) {
    return event.type == SDL_KEYDOWN && event.repeat == 0 &&
           (event.keysym.sym == SDLK_F11 || (event.keysym.sym == SDLK_RETURN && (event.keysym.mod & KMOD_ALT) != 0));
}

void addEvent(const SDL_Event& event, WindowInput& input) {
    switch (event.type) {
    case SDL_QUIT: input.closed = true; break;
    case SDL_WINDOWEVENT: input.lostFocus |= event.window.event == SDL_WINDOWEVENT_FOCUS_LOST; break;
    case SDL_MOUSEMOTION: input.mouseTravel += event.motion.xrel; break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (event.key.repeat == 0)
            input.keys.push_back({nameOfKey(event.key.keysym), event.type == SDL_KEYDOWN});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        input.keys.push_back({nameOfButton(event.button.button), event.type == SDL_MOUSEBUTTONDOWN});
        break;
    case SDL_MOUSEWHEEL:
        if (event.wheel.y != 0) {
            const std::string name(event.wheel.y > 0 ? kWheelUp : kWheelDown);
            input.keys.insert(input.keys.end(), {{name, true}, {name, false}});
        }
        break;
    default: break;
    }
}

Failure noWindow() {
    return fail(fmt::format("cannot open a window: {}", SDL_GetError()));
}

}  // namespace

Result<std::unique_ptr<GameWindow>> GameWindow::open(int width, int height) {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return noWindow();
    std::unique_ptr<GameWindow> opened(new GameWindow);
    // With no display SDL falls back on a driver that shows nothing, and the game would run unseen for ever.
    if (const std::string_view driver = SDL_GetCurrentVideoDriver();
        (driver == "offscreen" || driver == "dummy") && !SDL_getenv("SDL_VIDEODRIVER"))
        return fail("cannot open a window: there is no display");

    opened->m_window = SDL_CreateWindow("Wolfwright", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!opened->m_window)
        return noWindow();
    SDL_SetWindowMinimumSize(opened->m_window, kScreenWidth, kScreenWidth * 3 / 4);
    opened->m_renderer = SDL_CreateRenderer(opened->m_window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!opened->m_renderer)
        opened->m_renderer = SDL_CreateRenderer(opened->m_window, -1, SDL_RENDERER_SOFTWARE);
    if (!opened->m_renderer)
        return noWindow();
    SDL_StopTextInput();
    return opened;
}

GameWindow::~GameWindow() {
    if (m_renderer)
        SDL_DestroyRenderer(m_renderer);
    if (m_window)
        SDL_DestroyWindow(m_window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

WindowInput GameWindow::poll() {
    WindowInput input;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_KEYDOWN && switchesFullScreen(event.key))
            setFullScreen(!isFullScreen());
        else
            addEvent(event, input);
    }
    return input;
}

void GameWindow::show(const DisplayFrame& frame) {
    int width = 0;
    int height = 0;
    if (m_texture)
        SDL_QueryTexture(m_texture, nullptr, nullptr, &width, &height);
    if (width != frame.image.width || height != frame.image.height) {
        if (m_texture)
            SDL_DestroyTexture(m_texture);
        m_texture = SDL_CreateTexture(m_renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                      frame.image.width, frame.image.height);
    }

    SDL_SetRenderDrawColor(m_renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(m_renderer);
    m_picture.update(frame.image, frame.palette);
    if (m_texture && SDL_UpdateTexture(m_texture, nullptr, m_picture.pixels().data(), m_picture.bytesPerRow()) == 0) {
        const SDL_Rect place{frame.place.x, frame.place.y, frame.place.width, frame.place.height};
        SDL_RenderCopy(m_renderer, m_texture, nullptr, &place);
    }
    SDL_RenderPresent(m_renderer);
}

std::pair<int, int> GameWindow::pixelSize() const {
    std::pair<int, int> size;
    SDL_GetRendererOutputSize(m_renderer, &size.first, &size.second);
    return size;
}

Seconds GameWindow::refreshPeriod() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(m_window), &mode);
    return Seconds(1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : 60));
}

void GameWindow::setTitle(const std::string& title) {
    if (title != SDL_GetWindowTitle(m_window))
        SDL_SetWindowTitle(m_window, title.c_str());
}

void GameWindow::setFullScreen(bool fullScreen) {
    SDL_SetWindowFullscreen(m_window, fullScreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool GameWindow::isFullScreen() const {
    return (SDL_GetWindowFlags(m_window) & SDL_WINDOW_FULLSCREEN) != 0;
}

void GameWindow::setMouseCaptured(bool captured) {
    SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}

void showErrorBox(const std::string& message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Wolfwright", message.c_str(), nullptr);
}

Path userSettingsFolder() {
    if (const char* home = SDL_getenv("WOLFWRIGHT_HOME"); home != nullptr && *home != '\0')
        return pathFromUtf8(home);
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetPrefPath("", "wolfwright"), SDL_free);
    return folder ? pathFromUtf8(folder.get()) : Path();
}

}  // namespace ww
