#pragma once

#include "editor/document/document.h"
#include "engine/session/session.h"

#include <QElapsedTimer>
#include <QTimer>

namespace ww {

class Gamepads;
class SoundOutput;
class Workbench;

/// Runs the game in the editor: it gives a Session the document's maps, a clock, sound and controllers.
/// Other features find it with Workbench::feature().
class PlayController : public QObject {
    Q_OBJECT

public:
    explicit PlayController(Workbench& workbench);
    ~PlayController() override;

    /// Plays the current map as it stands, ending any game in progress.
    void play(std::optional<Placement> start = std::nullopt);
    /// The same under the rules by which the game records its demos.
    void recordDemo();
    /// Shows a run on the map in its slot. The user can pause it, rewind it and take over.
    /// What comes before `fromTics` is skipped, but is on the timeline.
    void watch(Recording recording, int fromTics = 0);
    void stop();

    /// Null while nothing is played.
    [[nodiscard]] const Session* session() const { return m_session.get(); }
    /// The map that a slot of the game stands for, wherever it has been moved since play began.
    [[nodiscard]] MapId mapOf(int slot) const;
    /// Does something to the session, if there is one, and tells the views.
    void change(const std::function<void(Session&)>& how);
    void setPaused(bool paused);
    /// Tells no view, since a mouse reports far more often than the game is drawn.
    void moveMouse(double pixels);

    [[nodiscard]] const PlaySettings& settings() const { return m_settings; }
    /// They apply at once, and are kept for later runs. The skill is the document's.
    void setSettings(PlaySettings settings);
    [[nodiscard]] Aids aids() const { return m_aids; }
    void setAids(Aids aids);
    void setSpeed(double speed);
    /// Why there is no sound, or empty.
    [[nodiscard]] const QString& silence() const { return m_silence; }

    /// With the clock off, time passes only by advance().
    void setClockEnabled(bool enabled) { m_clockEnabled = enabled; }
    void advance(Seconds elapsed);

signals:
    void started();
    /// The session is still there.
    void stopping();
    void stopped();
    /// Time has passed, or something was done to the session.
    void changed();
    void pausedChanged();
    /// Also for the aids.
    void settingsChanged();

private:
    void start(PlayRequest request);
    void makeSession(PlayRequest request, int skill);
    void followRules();
    void openDevices();
    void tick();
    void announce();

    Workbench& m_workbench;
    Document& m_document;
    PlaySettings m_settings;
    Aids m_aids;
    double m_speed = 1;

    std::unique_ptr<SoundSystem> m_sound;
    bool m_soundsAreStale = true;
    std::unique_ptr<SoundOutput> m_output;
    QString m_silence;
    std::unique_ptr<Gamepads> m_gamepads;

    std::map<int, MapId> m_maps;
    std::unique_ptr<Session> m_session;
    int m_shownSlot = 0;
    bool m_shownPaused = false;
    QTimer m_timer;
    QElapsedTimer m_clock;
    bool m_clockEnabled = true;
};

}  // namespace ww
