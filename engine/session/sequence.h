#pragma once

#include "engine/session/playthrough.h"

namespace ww {

class SoundSystem;

/// What is on the screen. The simulation runs only while Playing.
enum class Phase : std::uint8_t {
    Playing,
    FadingIn,    ///< A new level, out of black.
    FizzlingIn,  ///< The view after a death, or that of the death camera.
    FacingKiller,
    FizzlingToRed,
    BossFallen,
    FizzlingToCaption,
    DeathCameraCaption,
    SpearTaken,
    FadingOut,  ///< In the elevator, or after the victory run.
    Tally,
    // Nothing follows these.
    Victory,
    GameOver,
    NoMoreLevels,
    RecordingOver,
};

/// A fade to or from black takes this long.
constexpr int kFadeTics = 30;

/// The order of scenes around the play itself: dying, the death camera, the tally and the way to the next level.
class Sequence {
public:
    /// Starts the level's music. All three must outlive this.
    Sequence(const Definitions& definitions, Playthrough& run, SoundSystem& sound);

    [[nodiscard]] Phase phase() const { return m_phase; }
    /// Counts from the start of the phase, or from below 0 while it waits for a sound to end.
    [[nodiscard]] int tics() const { return m_tics; }
    [[nodiscard]] bool isOver() const { return m_phase >= Phase::Victory; }
    [[nodiscard]] int track() const { return m_track; }
    /// The state to draw, which in some scenes is not the run's.
    [[nodiscard]] const GameState& shownState() const { return m_staged ? *m_staged : m_run.state(); }

    /// Whether play ends with the current level, as a recording does.
    void setSingleLevel(bool single) { m_singleLevel = single; }
    /// Leaves whatever scene is showing, for the run's current moment.
    void returnToPlay();
    /// `before` is the state from which the frame that started the death camera began.
    void showDeathCamera(const GameState& before);
    /// The run's state has an outcome, or else its recording has run out.
    void endLevel();
    /// Lets one tic of a scene pass. A level that it starts reports to `events`.
    void tick(Events& events);
    /// A key was pressed, which hurries captions and the tally along.
    void acknowledge(Events& events);

private:
    void enter(Phase phase, int delayTics = 0);
    void tickTally();
    void goOn(Events& events);
    void playLevelMusic();

    const Definitions& m_definitions;
    Playthrough& m_run;
    SoundSystem& m_sound;
    Phase m_phase = Phase::Playing;
    int m_tics = 0;
    std::optional<GameState> m_staged;
    int m_track = 0;
    bool m_singleLevel = false;
};

}  // namespace ww
