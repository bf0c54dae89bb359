#pragma once

#include "engine/art/game_art.h"
#include "engine/replay/art_watch.h"
#include "engine/session/pacer.h"
#include "engine/session/play_settings.h"
#include "engine/session/sequence.h"

#include <set>

namespace ww {

/// What a game is played with.
struct PlayContent {
    GameArt art;
    const GameSet& set;  ///< For noticing the art that it lacks. Not kept.
    MapSource maps;
};

/// What to play. Skill and quirks come from the settings, except for a recording or a demo.
struct PlayRequest {
    int slot = 0;
    std::optional<Placement> start;  ///< Instead of the map's own.
    Aids aids;
    Inventory inventory;
    bool startsPaused = false;
    /// By slot, those that an earlier session has reported.
    std::set<std::pair<int, std::string>> knownFaults;
    bool recordsDemo = false;            ///< Play as the game records its demos, so that the run can be saved as one.
    std::optional<Recording> recording;  ///< Watch this. The other fields are then ignored.

    [[nodiscard]] int firstSlot() const { return recording ? recording->options.slot : slot; }
};

/// A game in progress, from the first frame until the player leaves. It has no clock or window: a front end tells it
/// the time that has passed and the keys that were pressed, and shows it with a Display.
class Session {
public:
    /// The content must have the first level. `sound` must outlive the session, which leaves it silent.
    Session(PlayContent content, PlayRequest request, const PlaySettings& settings, SoundSystem& sound);
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    void advance(Seconds elapsed);
    void handle(const KeyChange& change);
    [[nodiscard]] Controls& controls() { return m_controls; }

    /// Going on after a rewind forgets what had happened later, and going on after a fault accepts it.
    void setPaused(bool paused);
    [[nodiscard]] bool isPaused() const { return m_paused; }
    /// 1 is real time. Frames keep their length, so the game itself is the same at any speed.
    void setSpeed(double speed) { m_speed = speed; }
    /// Pauses, and goes one frame on: through history if the run was rewound, and otherwise with the keys now held.
    void stepFrame();
    /// Pauses at another moment of the run.
    void seek(Moment moment);

    /// A change of skill waits for the next session.
    void setSettings(const PlaySettings& settings);
    /// For new pictures. The rules stay those that the session began with.
    void setArt(const GameArt& art, const GameSet& set);
    /// What starts the level again around the player under other rules, in which it has this slot. If he is dead or
    /// gone, or a demo is being recorded, it starts from the beginning.
    [[nodiscard]] PlayRequest sequelUnder(const Definitions& rules, int slot) const;
    void setAids(Aids aids);
    /// Call after an edit. Returns whether it concerned the level in play, which then pauses.
    bool reloadMap();

    /// Whether a recording has the controls. A change of the map or the aids takes them from it too.
    [[nodiscard]] bool isWatching() const { return m_request.recording.has_value(); }
    void takeOver();
    [[nodiscard]] bool recordsDemo() const { return m_request.recordsDemo; }

    /// Those met since play last went on. Each is reported once a session.
    [[nodiscard]] const std::vector<Fault>& faults() const { return m_faults; }
    /// False if one of them leaves nothing to play.
    [[nodiscard]] bool canGoOn() const;
    [[nodiscard]] const Playthrough& run() const { return m_run; }
    [[nodiscard]] const GameState& state() const { return m_run.state(); }
    [[nodiscard]] const Sequence& sequence() const { return m_sequence; }
    [[nodiscard]] const GameArt& art() const { return m_art; }
    [[nodiscard]] const Definitions& definitions() const { return m_rules.definitions(); }
    [[nodiscard]] const PlaySettings& settings() const { return m_settings; }
    /// The state before the last frame. Null unless the game is running.
    [[nodiscard]] const GameState* previousState() const;
    /// How much of the time between that frame and the next has passed, from 0 to 1.
    [[nodiscard]] double frameProgress() const { return m_pacer.progress(m_lastFrameTics); }

private:
    [[nodiscard]] int nextFrameTics() const;
    [[nodiscard]] bool levelHasEnded() const;
    void pass(int tics);
    void playFrame(int tics);
    void report();

    const GameArt m_rules;
    GameArt m_art;
    ArtWatch m_artWatch;
    PlayRequest m_request;
    PlaySettings m_settings;
    SoundSystem& m_sound;
    Events m_events;
    Playthrough m_run;
    Sequence m_sequence;
    Controls m_controls;
    Pacer m_pacer;

    std::optional<GameState> m_previous;
    int m_lastFrameTics = 1;
    double m_speed = 1;
    bool m_paused = false;
    std::vector<Fault> m_faults;
    std::set<std::pair<int, std::string>> m_knownFaults;
};

}  // namespace ww
