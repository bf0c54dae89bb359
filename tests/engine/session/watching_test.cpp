#include "engine/replay/playback.h"
#include "engine/session/recording_files.h"
#include "tests/engine/session/stage.h"
#include "tests/support/open_set.h"

namespace ww::test {

class WatchingTest : public QObject {
    Q_OBJECT

    static Map arena() { return level({"#########", "#@.$...G#", "#.......#", "#########"}); }

    static void fight(Stage& stage) {
        stage.hold("Up", 21);
        stage.session->controls().moveMouse(33);
        stage.hold("D", 9);
        stage.hold("Ctrl", 30);
    }

private slots:
    void aSavedRunPlaysBackExactly_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("inputs") << "run.txt";
        QTest::newRow("demo") << "run.dmo";
    }
    void aSavedRunPlaysBackExactly() {
        QFETCH(QString, file);
        Stage stage(arena());
        stage.settings.skill = 1;
        stage.settings.quirks.aimByAngle = true;
        stage.request.aids = {.god = true, .weapons = true, .keys = true};
        stage.request.start = {centreOf({1, 2}), 10};
        stage.request.recordsDemo = file.endsWith("dmo");
        stage.start();
        fight(stage);
        const GameState played = stage.state();
        const Scratch scratch;
        must(writeRecording({}, scratch / file.toStdString(), must(stage.session->run().recording())));

        stage.settings = {};
        stage.request = {.recording = must(readRecording(scratch / file.toStdString()))};
        stage.start().handle({"Left", true});
        QVERIFY(stage.reaches(Phase::RecordingOver));
        QVERIFY(stage.state() == played);
    }

    void whatCannotBeRecordedIsRefused() {
        Stage stage(arena());
        Session& session = stage.start();
        fight(stage);
        const Scratch scratch;
        QVERIFY(errorOf(writeRecording({}, scratch / "run.dmo", must(session.run().recording()))).contains("4 tics"));
        session.setAids({.god = true});
        stage.wait(1);
        QVERIFY(errorOf(session.run().recording()).contains("was changed during this run"));
    }

    void aRecordingCanBeRewoundAndTakenOver() {
        Stage stage(arena());
        stage.request.recording = Recording{{}, std::vector<RecordedFrame>(10, {{.move = -20}, 3})};
        Session& session = stage.start();
        QVERIFY(stage.reaches(Phase::RecordingOver));
        const GameState end = stage.state();
        session.seek(4);
        session.setPaused(false);
        QVERIFY(stage.reaches(Phase::RecordingOver));
        QVERIFY(stage.state() == end);

        session.takeOver();
        session.setPaused(false);
        stage.hold("Left", 20);
        QCOMPARE(stage.state().player.angle, 35);
    }

    void theSetsDemosRunAtFourTics() {
        WW_NEED_DATA();
        const GameSet shareware = must(openGameSet(dataPath("data/shareware")));
        const Recording demo = recordingOf(*shareware.graphics->demo(3));
        Stage stage(*shareware.findMap(demo.options.slot), demo.options.slot);
        stage.definitions = &Definitions::builtIn(Edition::Shareware);
        stage.set = shareware;
        stage.settings.quirks = Quirks::modern();
        stage.request.recording = demo;
        stage.start();
        stage.wait(400);
        QCOMPARE(stage.session->run().moment(), 100);
        QVERIFY(stage.reaches(Phase::RecordingOver));
        QVERIFY(stage.state() == playRecording(*stage.definitions, stage.maps.begin()->second, demo));
    }

    void artThatTheSetLacksIsAFault() {
        WW_NEED_DATA();
        Stage stage(arena());
        stage.set = must(openGameSet(dataPath("data/shareware")));
        stage.maps[0].set(Plane::Objects, {7, 1}, 118);
        Session& session = stage.start();
        stage.wait(5);
        QVERIFY(session.isPaused());
        QCOMPARE(session.faults().front().kind, FaultKind::MissingSprite);
    }
};

WW_TEST(WatchingTest)

}  // namespace ww::test

#include "watching_test.moc"
