#include "tests/support/gamepad/virtual_pad.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"
#include "tools/play/player_app.h"

#include <QProcess>

namespace ww::test {
namespace {

/// The player on SDL's dummy video driver, worked through SDL's event queue.
class PlayerRig {
public:
    explicit PlayerRig(const std::vector<std::string>& words)
        : window(must(GameWindow::open(400, 300))),
          app(must(preparePlayer(must(parsePlayerArguments(words)))), *window) {}

    void wait(int tics) {
        for (int tic = 0; tic < tics; ++tic)
            running = app.frame(Seconds(1.0 / kTicsPerSecond));
    }
    void hold(SDL_Scancode key, int tics = 1) {
        SDL_Event event{};
        event.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}};
        SDL_PushEvent(&event);
        wait(tics);
        event.type = SDL_KEYUP;
        SDL_PushEvent(&event);
    }
    /// Moves down the menu to an item, and presses a key there.
    void pick(std::string_view label, SDL_Scancode key = SDL_SCANCODE_RETURN) {
        for (int tries = 0; app.menu().page().items[app.menu().selected()].label != label; ++tries) {
            if (tries > 30)
                throw std::runtime_error("The menu has no " + std::string(label));
            hold(SDL_SCANCODE_DOWN);
        }
        hold(key);
    }
    [[nodiscard]] const GameState& state() const { return app.session()->state(); }

    std::unique_ptr<GameWindow> window;
    PlayerApp app;
    bool running = true;
};

}  // namespace

class PlayerTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Map m_hall = sketch({"########", "#@.....#", "#......#", "########"}, 64);

    [[nodiscard]] std::string file(std::string_view name) const { return toUtf8(m_scratch / name); }

    [[nodiscard]] ProgramRun runPlayer(QStringList arguments, const QString& videoDriver = "dummy") const {
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("SDL_VIDEODRIVER", videoDriver);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(pathText(m_scratch.path()));
        process.start(QCoreApplication::applicationDirPath() + "/wolfwright-play", arguments);
        const bool exited = process.waitForFinished(60'000) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

private slots:
    void initTestCase() {
        qputenv("SDL_VIDEODRIVER", "dummy");
        GameSet set{.maps = MapSet{}};
        for (const int slot : {0, 10, 12})
            set.maps->set(slot, m_hall);
        set.maps->set(1, sketch({"####", "#@.#", "####"}));
        must(Project::untitled(set).saveAs(m_scratch / "mod"));
    }

    void theMenuChoosesEpisodeLevelAndSkill() {
        PlayerRig rig({file("mod"), "--settings", file("menu.json")});
        rig.pick("Episode", SDL_SCANCODE_RIGHT);
        rig.pick("Level", SDL_SCANCODE_RIGHT);
        rig.pick("Skill", SDL_SCANCODE_LEFT);
        rig.pick("Rules", SDL_SCANCODE_LEFT);
        rig.pick("New game");
        QCOMPARE(rig.state().slot, 12);
        QCOMPARE(rig.state().skill, 2);
        QVERIFY(rig.state().quirks == Quirks::modern());
        rig.hold(SDL_SCANCODE_W, 30);
        QCOMPARE(rig.state().player.tile.x, 3);

        rig.hold(SDL_SCANCODE_P);
        const int tics = rig.state().tics;
        rig.wait(5);
        rig.hold(SDL_SCANCODE_ESCAPE);
        QCOMPARE(rig.state().tics, tics);
        rig.pick("Go on");
        QCOMPARE(rig.state().tics, tics + 1);
        rig.hold(SDL_SCANCODE_F11);
        QVERIFY(rig.window->isFullScreen());
        rig.hold(SDL_SCANCODE_ESCAPE);
        rig.pick("Full screen");
        QVERIFY(!rig.window->isFullScreen());
        rig.pick("Quit");
        QVERIFY(!rig.running);
    }

    void changesAreKeptButFlagsAreNot() {
        {
            PlayerRig rig({file("mod"), "--settings", file("kept.json"), "--map=e1m1", "--mute", "on"});
            QVERIFY(rig.app.session()->settings().audio.muted);
            rig.hold(SDL_SCANCODE_ESCAPE);
            rig.pick("Sound...");
            rig.pick("Music volume", SDL_SCANCODE_LEFT);
            QCOMPARE(rig.app.session()->settings().audio.musicVolume, 95);
            rig.hold(SDL_SCANCODE_ESCAPE);
            rig.pick("Controls...");
            rig.pick("Keys...");
            rig.pick("Turn left");
            rig.hold(SDL_SCANCODE_RCTRL);
            must(rig.app.finish());
        }
        PlayerRig rig({file("mod"), "--settings", file("kept.json"), "--map", "0"});
        QVERIFY(!rig.app.session()->settings().audio.muted);
        QCOMPARE(rig.app.session()->settings().audio.musicVolume, 95);
        rig.hold(SDL_SCANCODE_LCTRL, 20);
        QCOMPARE(rig.state().player.angle, 35);
    }

    void aControllerWorksTheMenuAndTheGame() {
        PlayerRig rig({file("mod"), "--settings", file("pad.json")});
        {
            VirtualPad pad;
            pad.set(SDL_CONTROLLER_BUTTON_A, true);
            rig.wait(1);
            QVERIFY(rig.app.session());
            pad.set(SDL_CONTROLLER_AXIS_LEFTX, 0.1);
            pad.set(SDL_CONTROLLER_AXIS_LEFTY, -1);
            pad.set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
            rig.wait(15);
            QCOMPARE(rig.state().player.tile.x, 3);
            QCOMPARE(rig.state().player.position.y, centreOf({1, 1}).y);
            QCOMPARE(rig.state().inventory.ammo[kBullets], 7);
            pad.set(SDL_CONTROLLER_AXIS_RIGHTX, 1);
            rig.wait(10);
            QCOMPARE(rig.state().player.angle, 325);
        }
        const Player unplugged = rig.state().player;
        rig.wait(5);
        QVERIFY(rig.state().player.position == unplugged.position);
    }

    void aFaultOffersToGoOn() {
        PlayerRig rig({file("mod"), "--settings", file("fault.json"), "--map", "1"});
        rig.wait(3);
        QVERIFY(text(rig.app.menu().page().text).contains("The map is 4x3"));
        rig.pick("Play on");
        QCOMPARE(rig.state().tics, 1);
    }

    void aRunIsRecordedAndWatched() {
        GameState played;
        {
            PlayerRig rig({file("mod"), "--settings", file("run.json"), "--map", "0", "--record", file("run.dmo")});
            SDL_Event motion{};
            motion.motion = {.type = SDL_MOUSEMOTION, .xrel = 80};
            SDL_PushEvent(&motion);
            rig.hold(SDL_SCANCODE_UP, 24);
            played = rig.state();
            QCOMPARE(played.player.angle, 350);
            must(rig.app.finish());
        }
        PlayerRig rig({file("mod"), "--settings", file("run.json"), "--inputs", file("run.dmo")});
        rig.wait(100);
        QVERIFY(rig.state() == played);
        rig.hold(SDL_SCANCODE_SPACE);
        QVERIFY(!rig.app.session());
        QVERIFY(rig.app.menu().isOpen());
    }

    void theSetsDemosAreInTheMenu() {
        WW_NEED_DATA();
        PlayerRig rig({toUtf8(dataPath("data/shareware")), "--settings", file("demo.json")});
        rig.pick("Demos...");
        rig.pick("Demo 1");
        rig.wait(7);
        QCOMPARE(rig.state().slot, 2);
        QCOMPARE(rig.app.session()->run().moment(), 2);
    }

    void otherReleasesAndModsPlay_data() {
        QTest::addColumn<QString>("folder");
        for (const char* folder : {"shareware-1.0", "spear-demo", "end-of-destiny", "scoot-hard"})
            QTest::newRow(folder) << folder;
    }
    void otherReleasesAndModsPlay() {
        WW_NEED_DATA();
        QFETCH(QString, folder);
        PlayerRig rig({toUtf8(dataPath("data/wild") / folder.toStdString()), "--settings", file("wild.json"),
                       "--pause-on-faults=off", "--flats=on"});
        rig.pick("New game");
        const Point start = rig.state().player.position;
        rig.hold(SDL_SCANCODE_LCTRL, 15);
        rig.hold(SDL_SCANCODE_UP, 5);
        QCOMPARE(rig.state().inventory.ammo[kBullets], 7);
        QVERIFY(std::abs(axisDistance(rig.state().player.position, start) - 5 * 5250) <= 5);
    }

    void badInputIsExplained_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("no set") << QStringList{"nowhere"} << "nowhere";
        QTest::newRow("no map") << QStringList{"mod", "--map", "E1M9"} << "mod: there is no map E1M9";
        QTest::newRow("no demo") << QStringList{"mod", "--demo", "x"} << "there is no demo x";
        QTest::newRow("unknown flag") << QStringList{"--fast"} << "not expected: --fast";
        QTest::newRow("no value") << QStringList{"--skill"} << "--skill: 1 required";
        QTest::newRow("bad choice") << QStringList{"--quirks", "new"} << "choose from original, original-35";
        QTest::newRow("bad size") << QStringList{"--size", "640"} << "--size must be like";
        QTest::newRow("no display") << QStringList{"mod"} << "cannot open a window";
    }
    void badInputIsExplained() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, message);
        const ProgramRun run = runPlayer(arguments, "none");
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
    }

    void helpListsTheOptions() {
        const ProgramRun run = runPlayer({"--help"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.out.contains("--samples off|sbpro|sb|disney|speaker-pcm"));
    }
};

WW_TEST(PlayerTest)

}  // namespace ww::test

#include "player_test.moc"
