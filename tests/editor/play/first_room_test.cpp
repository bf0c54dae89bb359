#include "editor/overlays/map_survey.h"
#include "tests/editor/play/play_driver.h"
#include "tests/support/listening/test_sounds.h"
#include "tests/support/pixels.h"
#include "tools/bundled/starter_set.h"
#include "tools/edit/draw_room.h"
#include "tools/paint/area_style.h"
#include "tools/paint/symbols.h"

#include <QFile>

namespace ww::test {

/// The main job from end to end, by mouse and keys alone.
class FirstRoomTest : public QObject {
    Q_OBJECT

    static constexpr TilePos kDoor{27, 57};
    static constexpr TilePos kGuard{24, 57};

    /// What the sound device was given after its first `from` bytes.
    static Signal heardAfter(QFile& capture, qint64 from) {
        capture.seek(from / 4 * 4);
        const QByteArray bytes = capture.readAll();
        const std::span samples(reinterpret_cast<const std::int16_t*>(bytes.data()), bytes.size() / 4 * 2);
        return Signal(samples);
    }

    static double peakAfter(QFile& capture, qint64 from) { return heardAfter(capture, from).peak(); }

    /// The first stretch of a sound, or less if it is not over yet.
    static Signal openingOf(const Signal& signal, double seconds) {
        const std::vector<double> onsets = signal.onsets(0.02);
        const double start = onsets.empty() ? signal.seconds() : onsets.front();
        return signal.between(start, std::min(start + seconds, signal.seconds()));
    }

    static void paintWith(PlayDriver& editor, const QString& search, TilePos tile) {
        editor.press("/");
        editor.type(search);
        editor.press("Return");
        editor.view().setFocus();
        editor.press("B");
        editor.click(tile);
    }

    static void drawRoom(PlayDriver& editor) {
        const auto areas = [&]() -> const AreaMap& { return editor.workbench().findChild<MapSurvey*>()->get().areas; };
        QCOMPARE(areas().areaAt(kGuard), kNoArea);
        editor.press("O");
        editor.drag({{22, 54}, {27, 60}});
        const int area = areas().areaAt(kGuard);
        QVERIFY(area != kNoArea && area != areas().areaAt({29, 57}));
        paintWith(editor, "90", kDoor);
        paintWith(editor, "guard", kGuard);
        QVERIFY(areas().doorAt(kDoor));
        QVERIFY(text(describe(areas().doors[*areas().doorAt(kDoor)])).contains(QString::number(area)));

        QVERIFY(editor.action("overlay.areas").isChecked());
        QVERIFY(shows(editor.mapTile({23, 55}), blend(kFloorColour, areaTint(area).rgb(), areaTint(area).alphaF()), 2));
        editor.screenshot("first-room-drawn");
    }

    static void faceTheGuard(PlayDriver& editor) {
        for (int tic = 0; tic < 100; ++tic) {
            const GameState& state = editor.state();
            const Actor& guard = *std::ranges::find(state.actorPool, kGuard, &Actor::origin);
            const int off =
                wrapDegrees(bearing(state.player.position, guard.position) - state.player.angle + 180) - 180;
            if (std::abs(off) <= 2)
                return;
            editor.hold(off > 0 ? Qt::Key_Left : Qt::Key_Right, 1);
        }
    }

    static void walkInAndFight(PlayDriver& editor) {
        editor.hold(Qt::Key_Left, 103);
        editor.hold(Qt::Key_Up, 20);
        editor.hold(Qt::Key_Space, 70);
        editor.hold(Qt::Key_Up, 25);
        QVERIFY(editor.state().player.tile.x < kDoor.x);
        editor.screenshot("first-room-played");
        for (int shot = 0; shot < 7 && editor.state().counts.kills == 0; ++shot) {
            faceTheGuard(editor);
            editor.hold(Qt::Key_Control, 24);
            editor.wait(2);
        }
        QCOMPARE(editor.state().counts.kills, 1);
    }

private slots:
    void cleanup() { qputenv("SDL_AUDIODRIVER", "dummy"); }

    void drawPlaySaveAndReopen() {
        if (kIsWindows)
            WW_SKIP(kNoListening);
        WW_NEED_DATA();
        const Scratch scratch;
        const Path folder = scratch.copyOf(dataPath("data/shareware"));
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", toUtf8(scratch / "sound.raw").c_str());
        PlayDriver editor(twoRooms());
        editor.prompts().willChoose(folder / "GAMEMAPS.WL1");
        editor.press("Ctrl+O");
        editor.finishJobs();
        QVERIFY2(editor.window().windowTitle().contains("Wolf1 Map1"), qPrintable(editor.window().windowTitle()));
        drawRoom(editor);
        const Map drawn = editor.map();

        editor.press("F5");
        QFile capture(pathText(scratch / "sound.raw"));
        QTRY_VERIFY_WITH_TIMEOUT(capture.isOpen() || capture.open(QFile::ReadOnly), 60'000);
        const auto bank = playedSounds(editor.document().project());
        const SoundBank opening{.tracks = {{{bank->track(3).begin(), bank->track(3).begin() + 600}}}};
        QTRY_VERIFY_WITH_TIMEOUT(openingOf(heardAfter(capture, 0), 0.5).seconds() > 0.49, 60'000);
        WW_COMPARE_NEAR(
            openingOf(heardAfter(capture, 0), 0.5).rms() / openingOf(Signal(mixTrack(opening, 0)), 0.5).rms(), 1, 0.05);
        walkInAndFight(editor);
        // With the music off and the death cry over, what is heard next can only be the shot.
        editor.wait(kTicsPerSecond);
        editor.chooseAndPlayOn("play.music");
        QTRY_VERIFY_WITH_TIMEOUT(capture.size() > 40'000 && peakAfter(capture, capture.size() - 40'000) < 0.01, 60'000);
        const qint64 quiet = capture.size();
        editor.hold(Qt::Key_Control, 24);
        const Signal pistol(mixEffect(*bank, {}, {24}));
        QTRY_VERIFY_WITH_TIMEOUT(openingOf(heardAfter(capture, quiet), 0.2).seconds() > 0.19, 60'000);
        WW_COMPARE_NEAR(openingOf(heardAfter(capture, quiet), 0.2).rms() / openingOf(pistol, 0.2).rms(), 1, 0.05);

        editor.press("Esc");
        QVERIFY(editor.map() == drawn);
        editor.press("Ctrl+S");
        editor.finishJobs();
        QCOMPARE(editor.prompts().errors, QStringList());
        QVERIFY(!editor.document().isModified());
        EditorDriver reopened(must(Project::open(folder)));
        QVERIFY(reopened.map() == drawn);
    }
};

WW_TEST(FirstRoomTest)

}  // namespace ww::test

#include "first_room_test.moc"
