#include "engine/session/session.h"

#include "engine/audio/sound_system.h"
#include "engine/session/new_rules.h"

namespace ww {
namespace {

LevelOptions firstLevelOf(const PlayRequest& request, const PlaySettings& settings, const EngineTraits& engine) {
    if (request.recording)
        return request.recording->options;
    if (request.recordsDemo)
        return demoOptions(request.slot);
    return {.slot = request.slot,
            .skill = settings.skill,
            .quirks = engine.imposedOn(settings.quirks),
            .inventory = request.inventory,
            .start = request.start};
}

Aids firstAidsOf(const PlayRequest& request) {
    if (request.recording)
        return {.god = request.recording->options.cheats.god,
                .noClipping = request.recording->options.cheats.noClipping};
    return request.recordsDemo ? Aids{} : request.aids;
}

}  // namespace

Session::Session(PlayContent content, PlayRequest request, const PlaySettings& settings, SoundSystem& sound)
    : m_rules(content.art),
      m_art(content.art),
      m_artWatch(definitions(), content.set),
      m_request(std::move(request)),
      m_sound(sound),
      m_run(definitions(), std::move(content.maps), firstLevelOf(m_request, settings, definitions().engine),
            firstAidsOf(m_request), m_events),
      m_sequence(definitions(), m_run, sound),
      m_knownFaults(m_request.knownFaults) {
    m_sequence.setSingleLevel(isWatching() || recordsDemo());
    if (recordsDemo())
        m_controls.limitToOneSideAxis();
    setSettings(settings);
    setPaused(m_request.startsPaused);
    report();
}

Session::~Session() {
    m_sound.stopMusic();
    m_sound.stopEffects();
}

void Session::advance(Seconds elapsed) {
    if (m_paused)
        return;
    m_pacer.add(elapsed * m_speed);
    while (!m_paused) {
        const int tics = m_pacer.take(nextFrameTics());
        if (tics == 0)
            break;
        pass(tics);
    }
}

void Session::handle(const KeyChange& change) {
    if (!change.down) {
        m_controls.release(change.key);
    } else if (m_controls.press(change.key) == Control::Pause) {
        setPaused(!m_paused);
    } else if (!m_paused) {
        m_sequence.acknowledge(m_events);
        report();
    }
}

void Session::setPaused(bool paused) {
    if (paused == m_paused)
        return;
    m_paused = paused;
    m_sound.setMusicPaused(paused);
    m_previous.reset();
    m_controls.dropPending();
    if (!paused)
        m_faults.clear();
}

void Session::stepFrame() {
    setPaused(true);
    m_faults.clear();
    if (m_run.moment() < m_run.timeline().last() && m_sequence.phase() == Phase::Playing)
        seek(m_run.moment() + 1);
    else
        pass(std::max(nextFrameTics(), 1));
    m_sound.setMusicPaused(true);
}

void Session::seek(Moment moment) {
    setPaused(true);
    m_faults.clear();
    m_run.seek(moment);
    m_sequence.returnToPlay();
    m_sound.stopEffects();
    m_sound.setMusicPaused(true);
}

void Session::setSettings(const PlaySettings& settings) {
    m_settings = settings;
    m_controls.configure(settings.controls);
    m_sound.setSettings(settings.audio);
    if (!isWatching() && !recordsDemo())
        m_run.setQuirks(definitions().engine.imposedOn(settings.quirks));
}

void Session::setArt(const GameArt& art, const GameSet& set) {
    m_art = art;
    m_artWatch = ArtWatch(definitions(), set);
}

PlayRequest Session::sequelUnder(const Definitions& rules, int slot) const {
    PlayRequest request{
        .slot = slot, .startsPaused = m_paused, .knownFaults = m_knownFaults, .recordsDemo = recordsDemo()};
    if (state().outcome == Outcome::Playing && !recordsDemo()) {
        request.start = Placement{state().player.position, state().player.angle};
        request.inventory = carriedOver(m_run.earnedInventory(), definitions().cast, rules.cast);
    }
    return request;
}

void Session::setAids(Aids aids) {
    takeOver();
    m_run.setAids(aids);
}

bool Session::reloadMap() {
    if (!m_run.reloadMap())
        return false;
    takeOver();
    setPaused(true);
    return true;
}

void Session::takeOver() {
    if (!isWatching())
        return;
    m_request.recording.reset();
    m_sequence.setSingleLevel(false);
    m_controls.dropPending();
    if (m_sequence.isOver())
        seek(m_run.moment());
}

bool Session::canGoOn() const {
    return std::ranges::find(m_faults, FaultKind::NoStart, &Fault::kind) == m_faults.end();
}

const GameState* Session::previousState() const {
    return m_previous && !m_paused && m_sequence.phase() == Phase::Playing ? &*m_previous : nullptr;
}

int Session::nextFrameTics() const {
    if (m_sequence.phase() != Phase::Playing || levelHasEnded())
        return 1;
    if (isWatching())
        return m_request.recording->frames[m_run.moment()].tics;
    return recordsDemo() ? kDemoFrameTics : m_settings.frameTics;
}

bool Session::levelHasEnded() const {
    return state().outcome != Outcome::Playing ||
           (isWatching() && m_run.moment() >= std::ssize(m_request.recording->frames));
}

void Session::pass(int tics) {
    if (m_sequence.phase() != Phase::Playing) {
        m_sequence.tick(m_events);
        m_previous.reset();
        m_controls.dropPending();
    } else if (levelHasEnded()) {
        m_sequence.endLevel();
    } else {
        playFrame(tics);
    }
    report();
}

void Session::playFrame(int tics) {
    const Input live = m_controls.take(tics, definitions().cast, state().inventory);
    m_previous = state();
    m_lastFrameTics = tics;
    m_run.step(isWatching() ? m_request.recording->frames[m_run.moment()] : RecordedFrame{live, tics}, m_events);
    m_sound.playFrame(state(), m_events);
    std::ranges::move(m_artWatch.inspect(state()), std::back_inserter(m_events.faults));
    if (m_events.deathCameraStarted)
        m_sequence.showDeathCamera(*m_previous);
}

void Session::report() {
    for (Fault& fault : m_events.faults) {
        if (!m_knownFaults.emplace(state().slot, fault.describe()).second)
            continue;
        m_faults.push_back(std::move(fault));
        if (m_settings.pauseOnFaults)
            setPaused(true);
    }
    m_events = {};
}

}  // namespace ww
