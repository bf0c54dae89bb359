#include "editor/play/play_controller.h"

#include "editor/workbench/workbench.h"
#include "engine/audio/sound_system.h"
#include "engine/platform/gamepads.h"
#include "engine/platform/sound_output.h"
#include "engine/session/new_rules.h"
#include "tools/bundled/starter_set.h"

#include <QGuiApplication>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>

namespace ww {
namespace {

constexpr auto kPlaySettingsKey = "play/settings";

PlaySettings storedPlaySettings() {
    const std::string json = QSettings().value(kPlaySettingsKey).toString().toStdString();
    return parsePlaySettings(json, kPlaySettingsKey).value_or(PlaySettings{});
}

}  // namespace

PlayController::PlayController(Workbench& workbench)
    : QObject(&workbench), m_workbench(workbench), m_document(workbench.document()), m_settings(storedPlaySettings()) {
    m_settings.skill = m_document.skill();
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &PlayController::tick);
    connect(&workbench, &Workbench::closing, this, &PlayController::stop);
    connect(&m_document, &Document::projectReplaced, this, &PlayController::stop);
    connect(&m_document, &Document::mapChanged, this, [this] { change(&Session::reloadMap); });
    connect(&m_document, &Document::skillChanged, this, [this] {
        m_settings.skill = m_document.skill();
        emit settingsChanged();
        if (m_session)
            m_workbench.showStatus(tr("The game in progress keeps its skill. Start it again to play the new one."));
    });
    connect(&m_document, &Document::definitionsChanged, this, &PlayController::followRules);
    connect(&m_document, &Document::assetsChanged, this, [this] {
        m_soundsAreStale = true;
        change([this](Session& session) { session.setArt(m_document.art(), m_document.project().set()); });
    });
}

PlayController::~PlayController() = default;

void PlayController::play(std::optional<Placement> start) {
    this->start({.slot = m_document.currentSlot(), .start = start, .aids = m_aids});
}

void PlayController::recordDemo() {
    setAids({});
    start({.slot = m_document.currentSlot(), .recordsDemo = true});
}

void PlayController::watch(Recording recording, int fromTics) {
    if (m_document.mapAt(recording.options.slot) == MapId::None) {
        const std::string slot = m_document.definitions().slotName(recording.options.slot);
        m_workbench.prompts().showError(tr("The recording cannot be played."),
                                        {.cause = "it was made on " + slot + ", and this set has no map there"});
        return;
    }
    const Moment last = static_cast<Moment>(recording.frames.size());
    start({.recording = std::move(recording)});
    if (fromTics <= 0)
        return;
    change([&](Session& session) {
        for (Moment moment = 0; moment < last && session.state().tics < fromTics; ++moment)
            session.stepFrame();
        // Which silences what was skipped.
        session.seek(session.run().moment());
        session.setPaused(false);
    });
}

void PlayController::start(PlayRequest request) {
    if (m_session)
        emit stopping();
    m_session.reset();
    m_document.endStroke();
    makeSession(std::move(request), m_settings.skill);
    m_shownPaused = m_session->isPaused();
    m_document.setCurrent(mapOf(m_shownSlot));
    emit started();
    emit changed();

    m_clock.invalidate();
    m_timer.start(0);
}

void PlayController::makeSession(PlayRequest request, int skill) {
    // First, since a session falls silent as it ends.
    m_session.reset();
    m_maps.clear();
    for (const MapId id : m_document.mapIds())
        m_maps[m_document.slotOf(id)] = id;
    const auto maps = [this](int slot) {
        const MapId id = mapOf(slot);
        return m_document.contains(id) ? std::make_shared<const Map>(m_document.map(id)) : nullptr;
    };

    if (!m_sound)
        m_sound = std::make_unique<SoundSystem>();
    m_shownSlot = request.firstSlot();
    PlaySettings settings = m_settings;
    settings.skill = skill;
    m_session = std::make_unique<Session>(PlayContent{m_document.art(), m_document.project().set(), maps},
                                          std::move(request), settings, *m_sound);
    m_session->setSpeed(m_speed);
}

/// It does not signal a start, which would take the keyboard from the form that is being filled in.
void PlayController::followRules() {
    const Definitions& rules = m_document.playedDefinitions();
    if (!m_session || haveSameRules(m_session->definitions(), rules))
        return;
    const int slot = m_document.slotOf(mapOf(m_session->state().slot));
    if (slot < 0)
        return;
    PlayRequest request = m_session->sequelUnder(rules, slot);
    request.aids = m_aids;
    makeSession(std::move(request), m_session->state().skill);
    announce();
}

void PlayController::stop() {
    if (!m_session)
        return;
    emit stopping();
    m_timer.stop();
    m_session.reset();
    m_output.reset();
    m_silence.clear();
    emit stopped();
}

MapId PlayController::mapOf(int slot) const {
    const auto found = m_maps.find(slot);
    return found == m_maps.end() ? MapId::None : found->second;
}

void PlayController::change(const std::function<void(Session&)>& how) {
    if (!m_session)
        return;
    how(*m_session);
    announce();
}

void PlayController::setPaused(bool paused) {
    change([&](Session& session) { session.setPaused(paused); });
}

void PlayController::moveMouse(double pixels) {
    if (m_session)
        m_session->controls().moveMouse(pixels);
}

void PlayController::setSettings(PlaySettings settings) {
    const int skill = std::exchange(settings.skill, m_settings.skill);
    m_settings = std::move(settings);
    m_document.setSkill(skill);
    QSettings().setValue(kPlaySettingsKey, QString::fromStdString(formatPlaySettings(m_settings)));
    change([this](Session& session) { session.setSettings(m_settings); });
    emit settingsChanged();
}

void PlayController::setAids(Aids aids) {
    if (std::exchange(m_aids, aids) == aids)
        return;
    change([&](Session& session) { session.setAids(aids); });
    emit settingsChanged();
}

void PlayController::setSpeed(double speed) {
    m_speed = speed;
    change([&](Session& session) { session.setSpeed(speed); });
}

void PlayController::advance(Seconds elapsed) {
    if (!m_session)
        return;
    // SDL reads controllers whichever program is in front.
    if (const auto pads = m_gamepads ? m_gamepads->read() : Gamepads::Reading{}; QGuiApplication::focusWindow()) {
        for (const KeyChange& key : pads.keys)
            m_session->handle(key);
        m_session->controls().setSticks(pads.sticks);
    }
    if (m_session->isPaused() && m_shownPaused)
        return;
    m_session->advance(elapsed);
    announce();
}

void PlayController::openDevices() {
    if (std::exchange(m_soundsAreStale, false))
        m_sound->setBank(playedSounds(m_document.project()));
    if (!m_gamepads)
        m_gamepads = std::make_unique<Gamepads>();
    if (m_output || !m_silence.isEmpty())
        return;
    if (auto output = SoundOutput::open(*m_sound)) {
        m_output = std::move(*output);
    } else {
        m_silence = QString::fromStdString(output.error().describe());
        emit changed();
    }
}

void PlayController::tick() {
    // Devices can be slow to open, so that is left until a frame after the first picture, and takes no game time.
    if (m_timer.interval() == 0) {
        m_timer.start(
            std::max(1, static_cast<int>(1000 / std::max(m_workbench.window().screen()->refreshRate(), 30.0))));
        return;
    }
    if (!m_clock.isValid() || m_soundsAreStale) {
        openDevices();
        m_clock.start();
    }
    const std::chrono::nanoseconds elapsed(m_clock.nsecsElapsed());
    m_clock.start();
    if (m_clockEnabled)
        advance(elapsed);
}

void PlayController::announce() {
    if (const int slot = m_session->state().slot;
        std::exchange(m_shownSlot, slot) != slot && m_document.contains(mapOf(slot)))
        m_document.setCurrent(mapOf(slot));
    if (const bool paused = m_session->isPaused(); std::exchange(m_shownPaused, paused) != paused)
        emit pausedChanged();
    emit changed();
}

}  // namespace ww
