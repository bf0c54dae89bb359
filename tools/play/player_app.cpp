#include "tools/play/player_app.h"

#include "engine/session/recording_files.h"
#include "tools/bundled/starter_set.h"

#include <fmt/format.h>

#include <utility>

namespace ww {

PlayerApp::PlayerApp(PlayerSetup setup, GameWindow& window)
    : m_setup(std::move(setup)),
      m_window(window),
      m_art(shownArt(m_setup.project)),
      m_settings(m_setup.settings),
      m_slot(m_setup.project.set().usedSlots().front()) {
    m_sound.setBank(playedSounds(m_setup.project));
    if (auto output = SoundOutput::open(m_sound))
        m_output = std::move(*output);
    else
        m_silence = output.error().describe();
    if (m_setup.request)
        start(*m_setup.request);
    else
        openMainPage();
}

bool PlayerApp::frame(Seconds elapsed) {
    const WindowInput input = m_window.poll();
    const Gamepads::Reading pads = m_gamepads.read();
    for (const auto* keys : {&input.keys, &pads.keys}) {
        for (const KeyChange& change : *keys)
            handle(change);
    }
    if (m_session && !m_menu.isOpen()) {
        m_session->controls().moveMouse(input.mouseTravel);
        m_session->controls().setSticks(pads.sticks);
        if (input.lostFocus && !m_session->isWatching())
            m_session->setPaused(true);
        m_session->advance(elapsed);
        if (m_session->isPaused() && !m_session->faults().empty() && m_settings.pauseOnFaults)
            m_menu.open([this] { return faultPage(); });
    }
    draw();
    return !m_quit && !input.closed;
}

Result<> PlayerApp::finish() {
    endGame();
    auto stored = storeSettings(m_setup, m_settings);
    if (const std::string& file = m_setup.arguments.record; !file.empty() && m_lastRun) {
        WW_TRY(const Recording run, std::move(*m_lastRun));
        WriteGate gate = m_setup.project.gate();
        for (const Path& input : {pathFromUtf8(m_setup.arguments.inputs), m_setup.settingsFile}) {
            if (!input.empty())
                gate.addInput(input);
        }
        WW_CHECK(writeRecording(gate, pathFromUtf8(file), run));
    }
    return stored;
}

void PlayerApp::openMainPage() {
    m_menu.closeAll();
    m_menu.open([this] { return mainPage(); });
}

void PlayerApp::start(PlayRequest request) {
    endGame();
    const GameSet& set = m_setup.project.set();
    const auto maps = [&set](int slot) {
        return set.findMap(slot) ? std::make_shared<const Map>(*set.findMap(slot)) : nullptr;
    };
    m_slot = request.firstSlot();
    request.recordsDemo = !request.recording && isDemoFile(pathFromUtf8(m_setup.arguments.record));
    m_session = std::make_unique<Session>(PlayContent{m_art, set, maps}, std::move(request), m_settings, m_sound);
}

void PlayerApp::endGame() {
    if (m_session && !m_session->isWatching())
        m_lastRun = m_session->run().recording();
    m_session.reset();
}

void PlayerApp::handle(const KeyChange& change) {
    if (change.down && m_menu.isOpen())
        return pressInMenu(change.key);
    if (!m_session)
        return;
    const bool leaves = m_session->sequence().isOver() && m_session->sequence().tics() > kTicsPerSecond;
    if (change.down && leaves) {
        endGame();
        openMainPage();
    } else if (change.down && (change.key == "Escape" || change.key == "Pad Back")) {
        m_session->setPaused(true);
        openMainPage();
    } else {
        m_session->handle(change);
    }
}

void PlayerApp::pressInMenu(const std::string& key) {
    m_menu.press(key);
    if (m_session)
        m_session->setSettings(m_settings);
    if (m_menu.isOpen())
        return;
    if (m_nextRequest)
        start(*std::exchange(m_nextRequest, std::nullopt));
    else if (m_session)
        m_session->setPaused(false);
    else
        openMainPage();
}

void PlayerApp::draw() {
    const Project& project = m_setup.project;
    const Map& map = *project.set().findMap(m_session ? m_session->state().slot : m_slot);
    m_window.setTitle(fmt::format("{} - {} - Wolfwright", map.name, project.name()));
    m_window.setMouseCaptured(m_session && !m_session->isPaused() && !m_session->isWatching());

    const auto [width, height] = m_window.pixelSize();
    if (m_menu.isOpen())
        return m_window.show(m_menu.draw(m_art.palette(), m_silence, width, height));
    DisplayFrame& frame = m_display.draw(*m_session, width, height);
    if (m_session->isPaused())
        drawPausedSign(m_art, frame.image);
    m_window.show(frame);
}

}  // namespace ww
