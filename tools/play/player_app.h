#pragma once

#include "engine/audio/sound_system.h"
#include "engine/platform/game_window.h"
#include "engine/platform/gamepads.h"
#include "engine/platform/sound_output.h"
#include "tools/play/menu.h"
#include "tools/play/player_setup.h"

namespace ww {

/// wolfwright-play: the menu and the game in an SDL window. The caller keeps the time.
class PlayerApp {
public:
    /// `window` must outlive this.
    PlayerApp(PlayerSetup setup, GameWindow& window);

    /// Takes input, lets time pass and draws. Returns false once the user has quit.
    bool frame(Seconds elapsed);
    /// Ends any game, and writes the recording and the settings.
    [[nodiscard]] Result<> finish();

    /// Null between games.
    [[nodiscard]] const Session* session() const { return m_session.get(); }
    [[nodiscard]] const Menu& menu() const { return m_menu; }
    /// Why there is no sound, or empty.
    [[nodiscard]] const std::string& silence() const { return m_silence; }

private:
    [[nodiscard]] MenuPage mainPage();
    [[nodiscard]] MenuPage faultPage();
    [[nodiscard]] MenuPage demoPage();
    [[nodiscard]] std::function<void()> starting(PlayRequest request);
    void addLevelItems(MenuPage& page);
    void openMainPage();
    void start(PlayRequest request);
    void endGame();
    void handle(const KeyChange& change);
    void pressInMenu(const std::string& key);
    void draw();

    PlayerSetup m_setup;
    GameWindow& m_window;
    GameArt m_art;
    PlaySettings m_settings;
    SoundSystem m_sound;
    std::unique_ptr<SoundOutput> m_output;
    std::string m_silence;
    Gamepads m_gamepads;

    Menu m_menu;
    int m_slot;
    std::optional<PlayRequest> m_nextRequest;  ///< Started as the menu closes.
    std::unique_ptr<Session> m_session;
    Display m_display;
    std::optional<Result<Recording>> m_lastRun;
    bool m_quit = false;
};

}  // namespace ww
