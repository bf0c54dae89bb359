#include "editor/overlays/legend_box.h"
#include "editor/play/actor_panel.h"
#include "tests/editor/play/play_driver.h"
#include "tests/support/pixels.h"
#include "tools/paint/marks.h"

#include <QLabel>
#include <QSlider>
#include <QTreeWidget>

namespace ww::test {

class LiveTestingTest : public QObject {
    Q_OBJECT

    static constexpr QRgb kPlayerGreen = 0x35d0a0;

    static void openTheDoor(PlayDriver& editor) {
        editor.hold(Qt::Key_Up, 50);
        editor.hold(Qt::Key_Space, 70);
    }

private slots:
    void pauseStepAndSlowMotion() {
        PlayDriver editor(twoRooms());
        editor.press("F5");
        editor.wait(400);
        editor.press("F6");
        editor.wait(10);
        editor.press("F8");
        QCOMPARE(editor.state().tics, 401);
        editor.press("F7");
        editor.press("F7");
        QCOMPARE(editor.state().tics, 399);
        editor.press("Shift+F7");
        QCOMPARE(editor.state().tics, 49);
        editor.chooseAndPlayOn("play.speed.25");
        editor.wait(40);
        QCOMPARE(editor.state().tics, 59);
    }

    void theTimelineRewindsAndPlayGoesOnFromThere() {
        PlayDriver editor(twoRooms());
        editor.press("F5");
        editor.wait(100);
        editor.hold(Qt::Key_Up, 40);
        QCOMPARE(editor.state().counts.treasures, 1);
        auto& slider = editor.find<QSlider>("timeline");
        QTest::mouseClick(&slider, Qt::LeftButton);
        QVERIFY(editor.session().isPaused());
        QVERIFY(std::abs(editor.state().tics - 70) <= 2);
        QCOMPARE(editor.state().counts.treasures, 0);
        QCOMPARE(slider.maximum(), 140);
        editor.clickGame();
        editor.wait(5);
        QCOMPARE(slider.maximum(), editor.state().tics);
    }

    void anEditWhilePausedIsThereOnResuming() {
        PlayDriver editor(twoRooms());
        editor.press("F5");
        editor.hold(Qt::Key_Up, 22);
        editor.press("P");
        const GameState paused = editor.state();
        editor.press("B");
        editor.click({4, 2});
        editor.press("Ctrl+Z");
        QVERIFY(editor.state() == paused);
        editor.press("Ctrl+Shift+Z");
        editor.press("F6");
        QVERIFY(editor.game().hasFocus());
        QVERIFY(editor.state().player.position == paused.player.position);
        editor.hold(Qt::Key_Up, 40);
        QCOMPARE(editor.state().player.tile.x, 3);
        QCOMPARE(editor.state().counts.treasures, 1);
    }

    void cheatsAreToggles() {
        Map map = twoRooms();
        map.set(Plane::Objects, {4, 1}, 110);
        PlayDriver editor(map);
        editor.choose("play.keys");
        editor.press("F5");
        QCOMPARE(editor.state().inventory.keys, kGoldKey | kSilverKey);
        editor.choose("play.keys");
        editor.chooseAndPlayOn("play.weapons");
        QCOMPARE(editor.state().inventory.keys, 0);
        QCOMPARE(editor.state().inventory.weapons, weaponsUpTo(Weapon::ChainGun));
        editor.press("F9");
        editor.press("Shift+F9");
        editor.wait(400);
        editor.hold(Qt::Key_Up, 90);
        QCOMPARE(editor.state().player.tile.x, 8);
        QVERIFY(!editor.session().run().log().wounds.empty());
        QCOMPARE(editor.state().inventory.health, 100);
    }

    void theMapShowsAreasDoorsAndNoise() {
        PlayDriver editor(twoRooms());
        editor.view().setTileSize(24);
        editor.press("F5");
        editor.finishJobs();
        QTRY_VERIFY(editor.view().viewport()->rect().contains(editor.view().positionOf({6, 1})));
        const QPointF farCorner(6.2, 1.2);
        const QRgb cutOff = editor.mapColourAt(farCorner);
        const QRgb doorwayInView = blend(kMarkEdge, kPlayerGreen, 70 / 255.0);
        QVERIFY(colourDistance(editor.mapColourAt({5.2, 2.2}), doorwayInView) > 2);
        openTheDoor(editor);
        QTRY_VERIFY(qGray(editor.mapColourAt(farCorner)) > qGray(cutOff));
        const QRgb connected = editor.mapColourAt(farCorner);
        QVERIFY(colourDistance(editor.mapColourAt({5.2, 2.2}), doorwayInView) <= 2);
        editor.hold(Qt::Key_Control, 14);
        QTRY_VERIFY(qRed(editor.mapColourAt(farCorner)) > qRed(connected));
        editor.screenshot("play-noise");
        editor.wait(60);
        QCOMPARE(editor.mapColourAt(farCorner), connected);
    }

    void aSelectedEnemyShowsItsStatesAndWhatWokeIt() {
        PlayDriver editor(twoRooms());
        editor.press("F5");
        editor.click({9, 2});
        auto& panel = editor.find<ActorPanel>();
        QTRY_VERIFY(panel.isVisible());
        const auto& facts = *panel.findChild<QLabel*>();
        const auto& chain = *panel.findChild<QTreeWidget*>();
        QVERIFY2(facts.text().contains("cut off"), qPrintable(facts.text()));
        QCOMPARE(chain.currentItem()->text(0), "stand");

        editor.clickGame();
        openTheDoor(editor);
        editor.hold(Qt::Key_Left, 30);
        editor.hold(Qt::Key_Control, 14);
        QVERIFY2(facts.text().contains("Woken by: Sound"), qPrintable(facts.text()));
        while (chain.currentItem()->text(0) == "stand" && editor.state().tics < 400)
            editor.wait(1);
        QCOMPARE(chain.topLevelItemCount(), 6);
        QCOMPARE(chain.currentItem()->text(1), "10 of 10");
        editor.screenshot("play-enemy");
    }

    void theTrailAndCountsStayAfterwards() {
        PlayDriver editor(twoRooms());
        editor.view().setTileSize(24);
        editor.view().centreOn({5, 2});
        const QRgb untrodden = editor.mapColourAt({2.5, 2.5});
        editor.press("F5");
        openTheDoor(editor);
        editor.hold(Qt::Key_Left, 10);
        editor.hold(Qt::Key_Control, 14);
        while (editor.state().inventory.health == 100 && editor.state().tics < 2000)
            editor.wait(1);
        editor.press("Esc");
        editor.screenshot("play-trail");
        QVERIFY(shows(editor.mapTile({2, 2}), kPlayerGreen, 50) && !shows(editor.mapTile({2, 1}), kPlayerGreen, 50));
        QVERIFY(shows(editor.mapTile({4, 2}), kMarkAlarm) && !shows(editor.mapTile({2, 2}), kMarkAlarm));
        auto& counts = editor.find<LegendBox>("runCounts");
        QVERIFY(counts.isVisible());
        QCOMPARE(counts.legends().at(0).entries.at(2).text, "Treasure: 1 of 1");

        editor.choose("play.trail");
        QCOMPARE(editor.mapColourAt({2.5, 2.5}), untrodden);
        QVERIFY(!counts.isVisible());
    }

    void aRunIsSavedAndWatched_data() {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("file");
        QTest::newRow("inputs") << "play.start" << "run.txt";
        QTest::newRow("demo") << "play.record-demo" << "run.dmo";
    }
    void aRunIsSavedAndWatched() {
        QFETCH(QString, start);
        QFETCH(QString, file);
        const Scratch scratch;
        PlayDriver editor(twoRooms());
        editor.chooseAndPlayOn(start);
        openTheDoor(editor);
        const GameState played = editor.state();
        editor.press("Esc");
        editor.prompts().willChoose(scratch / file.toStdString());
        editor.choose("play.save-run");
        editor.prompts().willChoose(scratch / file.toStdString());
        editor.choose("play.watch");
        QCOMPARE(editor.prompts().errors, QStringList());
        editor.wait(200);
        QVERIFY(editor.state() == played);

        editor.chooseAndPlayOn("play.take-over");
        editor.hold(Qt::Key_Up, 30);
        QVERIFY(editor.state().player.tile.x > 5);
    }

    void whatCannotBeWatchedIsExplained() {
        const Scratch scratch;
        PlayDriver editor(twoRooms());
        for (const char* inputs : {"map 0\nskill 9\n", "map 7\nskill 3\n"}) {
            must(writeFile(scratch / "bad.txt", asBytes(inputs)));
            editor.prompts().willChoose(scratch / "bad.txt");
            editor.choose("play.watch");
        }
        editor.choose("play.save-run");
        QVERIFY(!editor.controller().session());
        QVERIFY(editor.prompts().errors.value(0).contains("bad.txt, line 2"));
        QVERIFY(editor.prompts().errors.value(1).contains("made on E1M8"));
        QVERIFY(editor.prompts().errors.value(2).contains("nothing has been played"));
    }

    void theSetsDemosPlay() {
        WW_NEED_DATA();
        PlayDriver editor(dataPath("data/shareware"));
        editor.chooseItem({"Play", "Recordings", "Watch a Demo", "Demo 1: E1M3"});
        editor.wait(1200);
        QCOMPARE(editor.document().currentSlot(), 2);
        QCOMPARE(editor.session().run().moment(), 300);
        QTRY_VERIFY(editor.view().tileSize() >= 18);
        editor.screenshot("play-demo");
    }
};

WW_TEST(LiveTestingTest)

}  // namespace ww::test

#include "live_testing_test.moc"
