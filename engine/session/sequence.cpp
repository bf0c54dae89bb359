#include "engine/session/sequence.h"

#include "engine/audio/sound_system.h"
#include "engine/render/effects.h"
#include "engine/render/intermission.h"
#include "engine/rules/sounds.h"

namespace ww {
namespace {

constexpr int kTallyTickSound = 42;
constexpr int kTallyDoneSound = 43;
constexpr int kTallyPerfectSound = 48;
constexpr int kTallyTrack = 16;
constexpr PerGame kVictoryTrack{24, 6};

constexpr int fizzleTics(int stepsPerTic) {
    return (kFizzleSteps + stepsPerTic - 1) / stepsPerTic;
}

/// How long a scene lasts if no key is pressed. Empty for one that does not end by the clock.
std::optional<int> lengthOf(Phase phase) {
    switch (phase) {
    case Phase::FadingIn:
    case Phase::FadingOut: return kFadeTics;
    case Phase::FizzlingIn: return fizzleTics(kLevelFizzleStepsPerTic);
    case Phase::FizzlingToRed: return fizzleTics(kDeathFizzleStepsPerTic) + kTicsPerSecond / 2;
    case Phase::BossFallen: return 100;
    case Phase::FizzlingToCaption: return fizzleTics(kDeathFizzleStepsPerTic);
    case Phase::DeathCameraCaption: return 300;
    case Phase::SpearTaken: return 150;
    default: return std::nullopt;
    }
}

}  // namespace

Sequence::Sequence(const Definitions& definitions, Playthrough& run, SoundSystem& sound)
    : m_definitions(definitions), m_run(run), m_sound(sound) {
    playLevelMusic();
}

void Sequence::returnToPlay() {
    m_staged.reset();
    enter(Phase::Playing);
    if (m_track != m_definitions.level(m_run.state().slot).music)
        playLevelMusic();
}

void Sequence::showDeathCamera(const GameState& before) {
    m_staged = before;
    enter(Phase::BossFallen);
}

void Sequence::endLevel() {
    m_staged = m_run.state();
    m_staged->flashes = {};
    switch (m_run.state().outcome) {
    case Outcome::Playing: return enter(Phase::RecordingOver);
    case Outcome::Elevator:
    case Outcome::SecretElevator: return enter(Phase::FadingOut, m_sound.voiceTics(sound::kElevator));
    case Outcome::Victory: return enter(Phase::FadingOut);
    case Outcome::Died: m_sound.play({sound::kPlayerDies, {}}); return enter(Phase::FacingKiller);
    case Outcome::Spear: m_sound.play({sound::kSpearPickup, {}}); return enter(Phase::SpearTaken);
    }
}

void Sequence::tick(Events& events) {
    ++m_tics;
    if (m_phase == Phase::FacingKiller && !turnTowardKiller(*m_staged, 1))
        enter(Phase::FizzlingToRed);
    else if (m_phase == Phase::Tally)
        tickTally();
    else if (m_tics == lengthOf(m_phase))
        goOn(events);
}

void Sequence::acknowledge(Events& events) {
    if (m_phase == Phase::Tally && m_tics < kTallyCountingTics) {
        m_tics = kTallyCountingTics - 1;
        tick(events);
    } else if (m_phase == Phase::Tally || m_phase == Phase::DeathCameraCaption) {
        goOn(events);
    }
}

void Sequence::enter(Phase phase, int delayTics) {
    m_phase = phase;
    m_tics = -delayTics;
}

void Sequence::tickTally() {
    constexpr int kTicsBetweenTicks = 10;
    if (m_tics > kTallyCountingTics || m_tics % kTicsBetweenTicks != 0)
        return;
    const Tally tally = tallyOf(m_definitions, m_run.state());
    if (m_tics == kTallyCountingTics) {
        const auto [kills, secrets, treasures] = tally.percent;
        const bool perfect = !tally.fixedBonus && (kills == 100 || secrets == 100 || treasures == 100);
        m_sound.play({perfect ? kTallyPerfectSound : kTallyDoneSound, {}});
    } else if (!tally.fixedBonus) {
        m_sound.play({kTallyTickSound, {}});
    }
}

void Sequence::goOn(Events& events) {
    const Outcome outcome = m_run.state().outcome;
    switch (m_phase) {
    case Phase::FadingIn:
    case Phase::FizzlingIn: return enter(Phase::Playing);
    case Phase::BossFallen: return enter(Phase::FizzlingToCaption);
    case Phase::FizzlingToCaption: return enter(Phase::DeathCameraCaption);
    case Phase::DeathCameraCaption: m_staged.reset(); return enter(Phase::FizzlingIn);
    case Phase::FadingOut:
        m_track = outcome == Outcome::Victory ? kVictoryTrack.in(m_definitions.edition()) : kTallyTrack;
        m_sound.playMusic(m_track);
        return enter(outcome == Outcome::Victory ? Phase::Victory : Phase::Tally);
    default: break;
    }

    if (m_singleLevel)
        return enter(Phase::RecordingOver);
    const auto next = m_run.nextLevel();
    if (!next)
        return enter(outcome == Outcome::Died ? Phase::GameOver : Phase::NoMoreLevels);
    m_run.enterLevel(*next, events);
    m_staged.reset();
    playLevelMusic();
    enter(outcome == Outcome::Died ? Phase::FizzlingIn : Phase::FadingIn);
}

void Sequence::playLevelMusic() {
    m_track = m_definitions.level(m_run.state().slot).music;
    m_sound.playMusic(m_track);
}

}  // namespace ww
