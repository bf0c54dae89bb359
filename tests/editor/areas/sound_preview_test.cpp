#include "editor/areas/area_matrix.h"
#include "editor/overlays/legend_box.h"
#include "tests/editor/support/editor_driver.h"
#include "tests/support/pixels.h"
#include "tests/support/sketch/sketch.h"
#include "tools/paint/marks.h"

#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

using namespace ww;
using namespace ww::test;

class SoundPreviewTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        // clang-format off
        m_editor = std::make_unique<EditorDriver>(sketch({"############",
                                                          "#@11|222|3G#",
                                                          "#111#2G2####",
                                                          "#####A22####",
                                                          "############"}, 16));
        // clang-format on
        m_editor->press("N");
    }

    void cleanup() { m_editor.reset(); }

    void followsThePointer() {
        m_editor->hover({2, 1});
        QTRY_COMPARE(summary(), "A shot at 2,1 is heard in area 1. Enemies: 0 woken, 0 deaf, 3 out of earshot.");
        m_editor->hover({7, 1});
        QTRY_COMPARE(summary(), "A shot at 7,1 is heard in area 2. Enemies: 1 woken, 1 deaf, 1 out of earshot.");
        const auto& list = m_editor->find<QListWidget>("soundEnemies");
        QCOMPARE(list.item(0)->text(), "Guard at 6,2 hears it in the same area");
        QCOMPARE(list.item(1)->text(), "Guard at 5,3 is deaf on its ambush tile, and cannot see the player");
        QCOMPARE(m_editor->find<LegendBox>().legends().at(0).title, "Sound");
    }

    void spreadsAsDoorsAreClicked() {
        m_editor->click({2, 1});
        m_editor->hover({6, 1});
        m_editor->click({4, 1});
        QTRY_VERIFY(summary().startsWith("A shot at 2,1 is heard in areas 1, 2."));
        m_editor->click({8, 1});
        QTRY_VERIFY(summary().contains("areas 1, 2, 3. Enemies: 2 woken"));
        m_editor->click({4, 1});
        QTRY_VERIFY(summary().contains("in area 1."));
        QVERIFY(!m_editor->document().isModified());
    }

    void letsGoOfAPinnedShot() {
        m_editor->click({2, 1});
        m_editor->click({6, 1}, Qt::RightButton);
        m_editor->hover({9, 1});
        QTRY_VERIFY(summary().startsWith("A shot at 9,1"));
    }

    void opensAndShutsAllDoors() {
        m_editor->click({2, 1});
        auto& matrix = m_editor->panel<AreaMatrix>("connections");
        const auto cell = [&] { return matrix.grab(QRect(matrix.positionOf(2, 3), QSize(8, 8))).toImage(); };
        QVERIFY(!shows(cell(), kMarkCaution));
        QTest::mouseClick(&m_editor->find<QToolButton>("openAllDoors"), Qt::LeftButton);
        QTRY_VERIFY(summary().contains("areas 1, 2, 3."));
        QTRY_VERIFY(shows(cell(), kMarkCaution));
        QTest::mouseClick(&m_editor->find<QToolButton>("shutAllDoors"), Qt::LeftButton);
        QTRY_VERIFY(summary().contains("in area 1."));
    }

    void followsAnEdit() {
        m_editor->click({2, 1});
        m_editor->document().apply(setTile(m_editor->map(), Plane::Walls, {10, 1}, 108), "Share a code");
        QTRY_VERIFY(summary().contains("1 woken"));
        QCOMPARE(m_editor->find<QListWidget>("soundEnemies").item(0)->text(),
                 "Guard at 10,1 hears it only because its room shares area 1");
        m_editor->document().apply(setTile(m_editor->map(), Plane::Walls, {2, 1}, 1), "Wall the shot in");
        QTRY_VERIFY(!summary().startsWith("A shot"));
    }

    void showsWhereAShotWakesAnEnemy() {
        const auto isLit = [&](TilePos tile) {
            return qRed(pictureOf(tile).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0)) > 90;
        };
        m_editor->click({6, 2});
        QVERIFY(isLit({7, 1}) && !isLit({2, 2}) && !isLit({9, 1}));
        QCOMPARE(m_editor->find<LegendBox>().legends().at(0).title, "Where it wakes");
        m_editor->click({4, 1});
        m_editor->screenshot("where-it-wakes");
        QVERIFY(isLit({2, 2}) && !isLit({9, 1}));
    }

    void makesOneRoomHearAnother() {
        m_editor->click({9, 1}, Qt::LeftButton, Qt::ShiftModifier);
        QVERIFY(m_editor->status().startsWith("First click the room"));
        m_editor->click({2, 1});
        QTest::mouseClick(&m_editor->find<QToolButton>("makeHear"), Qt::LeftButton);
        m_editor->click({9, 1});
        QCOMPARE(m_editor->status(), "Area 3 becomes part of area 1.");
        QTRY_VERIFY(summary().contains("1 woken"));
        m_editor->click({6, 1}, Qt::LeftButton, Qt::ShiftModifier);
        QTRY_VERIFY(summary().contains("2 woken"));
        QCOMPARE(m_editor->document().undoStack().count(), 2);
    }

    void playsTheShotOut() {
        m_editor->click({1, 2});
        m_editor->click({4, 1});
        m_editor->press("Return");
        const auto& list = m_editor->find<QListWidget>("soundEnemies");
        QTRY_VERIFY(list.count() > 0 &&
                    list.item(0)->text().startsWith("Guard at 6,2 has the player in its line of fire after"));
        QTRY_VERIFY(shows(m_editor->view().viewport()->grab().toImage(), kMarkAlarm));
        m_editor->screenshot("played-out");
    }

    void followsThePatrolTimeline() {
        m_editor.reset();
        m_editor = std::make_unique<EditorDriver>(sketch(
            {"################", "#@#######22G2###", "#.#######2######", "#.>g...|222222<#", "################"}));
        m_editor->press("N");
        m_editor->click({1, 2});
        auto& list = m_editor->find<QListWidget>("soundEnemies");
        QTRY_VERIFY(list.count() > 0 && list.item(0)->text().startsWith("Guard at 11,1 hears it at 0:0"));
        QVERIFY(summary().contains("in area 1."));
        QTest::mouseClick(&m_editor->find<QToolButton>("shotTime"), Qt::LeftButton);
        QVERIFY(m_editor->dockPanel("patrols").isInView());
        list.setCurrentRow(0);
        QTest::keyClick(&list, Qt::Key_Return);
        QTRY_VERIFY(summary().contains("in areas 1, 2."));
        m_editor->screenshot("sound-over-time");
        m_editor->dockPanel("patrols").dock().close();
        QTRY_VERIFY(summary().contains("in area 1."));
    }

private:
    [[nodiscard]] QImage pictureOf(TilePos tile) const {
        return m_editor->view().viewport()->grab(m_editor->view().mapGeometry().rectOf(tile).toRect()).toImage();
    }

    [[nodiscard]] QString summary() const { return m_editor->find<QLabel>("soundSummary").text(); }

    std::unique_ptr<EditorDriver> m_editor;
};

WW_TEST(SoundPreviewTest)
#include "sound_preview_test.moc"
