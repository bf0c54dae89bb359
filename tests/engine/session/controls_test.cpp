#include "engine/session/play_options.h"
#include "tests/engine/session/stage.h"

namespace ww::test {

class ControlsTest : public QObject {
    Q_OBJECT

private slots:
    void keysGiveTheOriginalsRates_data() {
        QTest::addColumn<QStringList>("keys");
        QTest::addColumn<QList<int>>("input");
        QTest::newRow("arrow") << QStringList{"Up"} << QList{0, 0, -35, 0};
        QTest::newRow("two keys for one control") << QStringList{"Up", "W"} << QList{0, 0, -35, 0};
        QTest::newRow("running back") << QStringList{"S", "Shift"} << QList{0, 0, 70, 0};
        QTest::newRow("turn and fire") << QStringList{"Left", "Ctrl"} << QList{1, -35, 0, 0};
        QTest::newRow("a sidestep is the original's strafe") << QStringList{"D"} << QList{2, 35, 0, 0};
        QTest::newRow("strafe key") << QStringList{"Alt", "Left"} << QList{2, -35, 0, 0};
        QTest::newRow("circling") << QStringList{"A", "Right"} << QList{0, 35, 0, -35};
        QTest::newRow("use and a weapon") << QStringList{"Space", "3"} << QList{8 + 64, 0, 0, 0};
        QTest::newRow("next weapon wraps") << QStringList{"Wheel Up"} << QList{16, 0, 0, 0};
    }
    void keysGiveTheOriginalsRates() {
        QFETCH(QStringList, keys);
        Controls controls;
        for (const QString& key : keys)
            controls.press(key.toStdString());
        const Input input = controls.take(1, Definitions::builtIn(Edition::Registered).cast, {});
        QTEST((QList<int>{input.buttons, input.turn, input.move, input.sidestep}), "input");
    }

    void aTapBetweenFramesCountsOnce() {
        Controls controls;
        controls.press("Ctrl");
        controls.release("Ctrl");
        QCOMPARE(controls.take(4, Definitions::builtIn(Edition::Registered).cast, {}).buttons, button::kAttack);
        QCOMPARE(controls.take(4, Definitions::builtIn(Edition::Registered).cast, {}).buttons, 0);
    }

    void theMouseTurnsAsFarAtAnyFrameRate() {
        for (const int frameTics : {1, 2, 4}) {
            Stage stage(level({"###", "#@#", "###"}));
            stage.settings.frameTics = frameTics;
            stage.start().controls().moveMouse(-240);
            stage.wait(40);
            QCOMPARE(stage.state().player.angle, 30);
        }
    }

    void aKeyHasOneControl() {
        Bindings bindings;
        bindings.bind(Control::Fire, "Space");
        QCOMPARE(bindings.controlOf("Space"), Control::Fire);
        QCOMPARE(text(bindings.describe(Control::Use)), "E, Mouse Right, Pad A");
    }

    void presetsSetTheFrameLength_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<int>("frames");
        QTest::newRow("70") << "original" << 140;
        QTest::newRow("35") << "original-35" << 70;
        QTest::newRow("17.5") << "original-17.5" << 35;
        QTest::newRow("modern") << "modern" << 140;
    }
    void presetsSetTheFrameLength() {
        QFETCH(QString, preset);
        for (const int displayRate : {30, 60, 144}) {
            Stage stage(level({"###", "#@#", "###"}));
            must(playOption("quirks").choose(stage.settings, preset.toStdString()));
            Session& session = stage.start();
            for (int refresh = 0; refresh < 2 * displayRate; ++refresh)
                session.advance(Seconds(1.0 / displayRate));
            QTEST(session.run().moment(), "frames");
            QCOMPARE(stage.state().tics, 140);
            QCOMPARE(stage.state().quirks == Quirks::modern(), preset == "modern");
        }
    }

    void adaptiveFramesAreCappedAtTenTics() {
        Stage stage(level({"###", "#@#", "###"}));
        stage.settings.frameTics = kAdaptiveFrames;
        Session& session = stage.start();
        for (const int tics : {3, 1, 500})
            session.advance(kTic * tics);
        QList<int> lengths;
        for (const RecordedFrame& frame : must(session.run().recording()).frames)
            lengths << frame.tics;
        QCOMPARE(lengths, (QList{3, 1, 10}));
    }

    void slowMotionKeepsTheFrameLength() {
        Stage stage(level({"###", "#@#", "###"}));
        stage.settings.frameTics = 4;
        stage.start().setSpeed(0.25);
        stage.wait(160);
        QCOMPARE(stage.state().tics, 40);
        QCOMPARE(stage.session->run().moment(), 10);
    }

    void everyChoiceSurvivesTheSettingsFile() {
        for (const PlayOption& option : playOptions()) {
            for (int choice = 0; choice < std::ssize(option.choices); ++choice) {
                PlaySettings settings;
                settings.controls.bindings.bind(Control::Use, "Ctrl");
                settings.controls.bindings.clear(Control::Run);
                option.set(settings, choice);
                QCOMPARE(option.get(settings), choice);
                QVERIFY2(must(parsePlaySettings(formatPlaySettings(settings), "play.json")) == settings,
                         option.id.c_str());
            }
        }
    }

    void badSettingsAreExplained_data() {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("message");
        QTest::newRow("not JSON") << "{" << "play.json, line 1, column 2: this is not valid JSON";
        QTest::newRow("not an object") << "[]" << "play.json: this is not a JSON object";
        QTest::newRow("newer") << "{\"version\":2}" << "play.json: \"version\" must be 1";
        QTest::newRow("unknown field") << "{\"version\":1,\"x\":1,\"skill\":2}" << "no error";
        QTest::newRow("bad choice") << "{\"version\":1,\"mute\":\"loud\"}"
                                    << "play.json: \"mute\" cannot be \"loud\"; choose from off, on";
        QTest::newRow("bad keys") << "{\"version\":1,\"keys\":{\"use\":[3]}}"
                                  << "play.json: the keys of \"use\" must be a list of names";
    }
    void badSettingsAreExplained() {
        QFETCH(QString, json);
        QTEST(errorOf(parsePlaySettings(json.toStdString(), "play.json")), "message");
    }
};

WW_TEST(ControlsTest)

}  // namespace ww::test

#include "controls_test.moc"
