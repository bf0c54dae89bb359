#include "editor/play/play_controller.h"
#include "editor/playtest/plot.h"
#include "tests/editor/support/editor_driver.h"
#include "tests/tools/playtest/levels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>
#include <QTreeWidget>

using namespace ww;
using namespace ww::test;

class PlaytestPanelTest : public QObject {
    Q_OBJECT

    static void choose(EditorDriver& editor, const QString& box, const QString& choice) {
        auto& choices = editor.panel<QComboBox>("playtest", box);
        QTest::keyClick(&choices, Qt::Key_Home);
        for (int index = 0; index < choices.findText(choice); ++index)
            QTest::keyClick(&choices, Qt::Key_Down);
        QCOMPARE(choices.currentText(), choice);
    }

    static void clickRun(EditorDriver& editor, int runs) {
        auto& count = editor.panel<QSpinBox>("playtest", "playtestRuns");
        count.selectAll();
        QTest::keyClicks(&count, QString::number(runs));
        QTest::mouseClick(&editor.find<QPushButton>("playtestRun"), Qt::LeftButton);
    }

    static void runTest(EditorDriver& editor, int runs) {
        clickRun(editor, runs);
        editor.finishJobs();
    }

    static void tick(EditorDriver& editor, const QString& name) {
        QTest::keyClick(&editor.find<QCheckBox>(name), Qt::Key_Space);
    }

    static void showTab(EditorDriver& editor, int index) {
        QTabBar* bar = editor.find<QTabWidget>("playtestTabs").tabBar();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
    }

    static QTreeWidgetItem& clickFirstRow(EditorDriver& editor, const QString& name) {
        auto& table = editor.find<QTreeWidget>(name);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualItemRect(table.topLevelItem(0)).center());
        return *table.topLevelItem(0);
    }

    static QString wins(EditorDriver& editor, int column) {
        return editor.find<QTreeWidget>("playtestFigures").topLevelItem(0)->text(column);
    }

    static QString statusOf(EditorDriver& editor) { return editor.find<QLabel>("playtestStatus").text(); }

    static void removeBosses(EditorDriver& editor) {
        for (const auto& [tile, code] : {std::pair<TilePos, Code>{{10, 1}, kGoldKeyCode}, {{10, 3}, 0}})
            editor.document().apply(setTile(editor.map(), Plane::Objects, tile, code), "Paint");
    }

    static PlayController& playerOf(EditorDriver& editor) {
        auto& play = *editor.workbench().findChild<PlayController*>();
        play.setClockEnabled(false);
        return play;
    }

private slots:
    void drawsHeatOnlyWhileItIsShown() {
        EditorDriver editor(twoBosses());
        QVERIFY(!editor.dockPanel("playtest").isInView());
        const auto colourAt = [&](QPointF inTiles) {
            QCoreApplication::processEvents();
            return editor.view().viewport()->grab().toImage().pixel(
                editor.view().mapGeometry().pointAt(inTiles).toPoint());
        };
        const QPointF onTheWay(5.1, 2.1);

        const QRgb plain = colourAt(onTheWay);
        editor.press("Ctrl+F12");
        editor.finishJobs();
        QCOMPARE(wins(editor, 1), "0%");
        choose(editor, "playtestHeat", "Time spent");
        const auto isWarm = [](QRgb colour) { return qRed(colour) > qGreen(colour); };
        QVERIFY(isWarm(colourAt(onTheWay)) && !isWarm(plain));
        const auto& key = editor.find<QWidget>("heatLegend");
        QVERIFY(key.isVisible());
        editor.view().setMaximumHeight(key.sizeHint().height() + 60);
        QApplication::processEvents();
        QCOMPARE(key.height(), key.sizeHint().height());
        editor.view().setMaximumHeight(QWIDGETSIZE_MAX);
        QApplication::processEvents();
        editor.choose("panel.playtest");
        QCOMPARE(colourAt(onTheWay), plain);
        QVERIFY(!editor.find<QWidget>("heatLegend").isVisible());
    }

    void cancels() {
        EditorDriver editor(twoBosses());
        clickRun(editor, 500);
        QVERIFY(editor.find<QProgressBar>("playtestProgress").isVisible());
        auto& button = editor.find<QPushButton>("playtestRun");
        QCOMPARE(button.text(), "Cancel");
        QTest::mouseClick(&button, Qt::LeftButton);
        editor.finishJobs();
        QCOMPARE(button.text(), "Run");
        QVERIFY(statusOf(editor).contains("not been tested"));
    }

    void watchesADeathAndTakesOver() {
        EditorDriver editor(twoBosses());
        PlayController& play = playerOf(editor);
        runTest(editor, 5);
        const QTreeWidgetItem& row = clickFirstRow(editor, "playtestRunList");
        QVERIFY(row.text(0).startsWith("Killed: Hans"));
        // The DOS game would not load a map of this size.
        play.setPaused(false);
        for (int frame = 0; frame < 85 && play.session()->state().outcome == Outcome::Playing; ++frame)
            play.advance(Seconds(0.1));
        QCOMPARE(play.session()->state().outcome, Outcome::Died);
        const TilePos place = play.session()->state().player.tile;
        QCOMPARE(QString("%1,%2").arg(place.x).arg(place.y), row.text(1));

        play.stop();
        QCoreApplication::processEvents();
        const Map before = editor.map();
        editor.click(place);
        QVERIFY(play.session() != nullptr && play.session()->isWatching());
        QVERIFY(editor.map() == before);
        editor.choose("play.take-over");
        QVERIFY(!play.session()->isWatching());
    }

    void comparesAcrossAnEdit() {
        EditorDriver editor(twoBosses());
        const PlayController& play = playerOf(editor);
        runTest(editor, 10);
        removeBosses(editor);
        QVERIFY(statusOf(editor).contains("has changed"));
        clickFirstRow(editor, "playtestRunList");
        QVERIFY(play.session() == nullptr);

        runTest(editor, 10);
        QCOMPARE(wins(editor, 1), "100%");
        QCOMPARE(wins(editor, 2), "0%");
        QVERIFY(statusOf(editor).contains("made it easier"));
        QCOMPARE(editor.find<Plot>("playtestHealth").chart().lines.size(), 2U);
        const QImage plain = editor.view().viewport()->grab().toImage();
        tick(editor, "playtestChange");
        QVERIFY(editor.view().viewport()->grab().toImage() != plain);

        choose(editor, "playtestPlayer", "Expert");
        runTest(editor, 10);
        QCOMPARE(wins(editor, 2), "");
    }

    void testsAgainAfterEachEdit() {
        EditorDriver editor(twoBosses());
        runTest(editor, 4);
        tick(editor, "playtestFollow");
        removeBosses(editor);
        QTRY_COMPARE_WITH_TIMEOUT(wins(editor, 1), "100%", 20'000);
    }

    void listsEnemiesAndPickups() {
        EditorDriver editor(withObjects(twoBosses(), {{{13, 2}, kMedkitCode}}));
        runTest(editor, 5);
        editor.view().setTileSize(128);
        editor.view().centreOn({0, 0});
        showTab(editor, 2);
        QVERIFY(clickFirstRow(editor, "playtestEnemies").text(0).startsWith("Hans"));
        QVERIFY(editor.view().positionOf({10, 2}).x() < editor.view().viewport()->width());
        showTab(editor, 3);
        const QTreeWidgetItem& row = clickFirstRow(editor, "playtestUntaken");
        QCOMPARE(row.text(1) + ' ' + row.text(2), "13,2 Never seen");
    }

    void plotsAnEpisode() {
        const Map armoury = withObjects(sketch({"########", "#@.....X", "########"}), {{{3, 1}, kClipCode}});
        EditorDriver editor(projectOf({armoury, twoBosses()}));
        choose(editor, "playtestScope", "Episode");
        runTest(editor, 5);
        auto& difficulty = editor.find<Plot>("playtestDifficulty");
        QVERIFY(difficulty.isVisible());
        QCOMPARE(difficulty.chart().lines[0].values, (std::vector<double>{0, 100}));
        QCOMPARE(editor.find<Plot>("playtestEquipment").chart().lines[1].values, (std::vector<double>{8, 16}));
        QTest::mouseClick(&difficulty, Qt::LeftButton, {}, difficulty.placeOf(1, 50).toPoint());
        QCOMPARE(editor.document().currentSlot(), 1);
        QVERIFY(statusOf(editor).contains("carried on"));
    }

    void skipsToTheEndOfALongRun() {
        WW_NEED_DATA();
        EditorDriver editor(dataPath("data/shareware"));
        PlayController& play = playerOf(editor);
        editor.workbench().goTo(editor.document().mapAt(3));
        runTest(editor, 20);
        editor.screenshot("playtest-deaths");
        choose(editor, "playtestHeat", "Damage taken");
        showTab(editor, 1);
        editor.screenshot("playtest-damage");
        showTab(editor, 0);
        auto& runs = editor.find<QTreeWidget>("playtestRunList");
        int seconds = 0;
        for (int row = 0; seconds <= 8 && row < runs.topLevelItemCount(); ++row) {
            QTest::keyClick(&runs, row == 0 ? Qt::Key_Home : Qt::Key_Down);
            const QStringList time = runs.currentItem()->text(2).split(':');
            seconds = 60 * time[0].toInt() + time[1].toInt();
        }
        QVERIFY(seconds > 8 && runs.currentItem()->text(0) != "Won");
        QTest::keyClick(&runs, Qt::Key_Return);
        QVERIFY(std::abs(play.session()->state().tics / kTicsPerSecond - (seconds - 8)) <= 1);
        QVERIFY(!play.session()->isPaused());
        editor.screenshot("playtest-watch");
    }
};

WW_TEST(PlaytestPanelTest)
#include "panel_test.moc"
