#include "tests/editor/drawing/drawing_driver.h"
#include "tests/support/pixels.h"

#include <QAbstractButton>
#include <QLabel>
#include <QSpinBox>
#include <QTabBar>
#include <QTreeWidget>

using namespace ww;
using namespace ww::test;

class DrawingPanelsTest : public QObject {
    Q_OBJECT

    static void openPage(DrawingDriver& editor, int page) {
        auto& tabs = editor.panel<QTabBar>("palette", "palettePages");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(page).center());
    }

    static QString summary(DrawingDriver& editor) { return editor.panel<QLabel>("find", "findSummary").text(); }

private slots:
    void thePaletteGivesEachButtonItsBrushInEitherLayout() {
        DrawingDriver editor(sketch({"..."}));
        editor.press("M");
        editor.clickEntry("Wood");
        editor.choose("palette.compact");
        QVERIFY(editor.find<QListWidget>("paletteEntries").isWrapping());
        openPage(editor, 4);
        editor.clickEntry("Chalice", Qt::RightButton);
        QCOMPARE(editor.find<QLabel>("leftBrush").text(), "Wood");
        QCOMPARE(editor.find<QLabel>("rightBrush").text(), "Chalice");
        editor.click({0, 0});
        editor.click({1, 0}, Qt::RightButton);
        QCOMPARE(editor.wallAt({0, 0}), 12);
        QCOMPARE(editor.objectAt({1, 0}), 53);
    }

    void searchCoversBothPlanesAndCodesWithNoDefinition() {
        Map map = sketch({"..."});
        map.set(Plane::Objects, {0, 0}, 700);
        DrawingDriver editor(map);
        editor.paintWith("GOLD");
        QCOMPARE(editor.brush(), (Brush{Plane::Walls, 92}));
        editor.clickEntry("Gold key");
        QCOMPARE(editor.brush(), (Brush{Plane::Objects, 43}));
        editor.paintWith("700");
        editor.paintWith("no such thing");
        QCOMPARE(editor.brush(), (Brush{Plane::Objects, 700}));
    }

    void enterTakesTheBestMatchRatherThanTheFirst() {
        DrawingDriver editor(sketch({"..."}));
        editor.paintWith("door");
        QCOMPARE(editor.brush(), (Brush{Plane::Walls, 90}));
        editor.paintWith("gold key");
        QCOMPARE(editor.brush(), (Brush{Plane::Objects, 43}));
        editor.paintWith("cro");
        QCOMPARE(editor.brush(), (Brush{Plane::Objects, 52}));
        editor.paintWith("2");
        QCOMPARE(editor.brush(), (Brush{Plane::Walls, 2}));
    }

    void aSearchSeesCodesDrawnSinceTheLastOne() {
        DrawingDriver editor(sketch({"..."}));
        editor.paintWith("wood");
        editor.document().apply(setTile(editor.map(), Plane::Objects, {0, 0}, 700), "Place");
        editor.paintWith("700");
        QCOMPARE(editor.brush(), (Brush{Plane::Objects, 700}));
    }

    void theListOfMatchesIsWorkedByKeys() {
        DrawingDriver editor(sketch({"..."}));
        editor.press("/");
        editor.type("blue stone");
        for (const char* keys : {"Down", "Down", "Return"})
            editor.press(keys);
        QCOMPARE(editor.brush(), (Brush{Plane::Walls, 7}));
        QVERIFY(editor.view().hasFocus());
        for (const char* keys : {"/", "Down", "Down", "Shift+Return"})
            editor.press(keys);
        QCOMPARE(editor.brush(Qt::RightButton), (Brush{Plane::Walls, 8}));
    }

    void anEnemyIsChosenByKindFacingSkillAndMode() {
        DrawingDriver editor(sketch({"2222"}));
        openPage(editor, 3);
        editor.clickEntry("Officer");
        editor.clickButton("palette", "north");
        DrawingDriver::pick(editor.panel<QComboBox>("palette", "enemySkill"), "Skill 3");
        editor.clickButton("palette", "deaf");
        editor.click({1, 0});
        QCOMPARE(editor.objectAt({1, 0}), 189);
        QCOMPARE(editor.wallAt({1, 0}), 106);

        editor.clickEntry("Dog");
        QVERIFY(!editor.panel("palette", "deaf").isEnabled());
        editor.click({2, 0});
        QCOMPARE(editor.objectAt({2, 0}), 211);
        QCOMPARE(editor.wallAt({2, 0}), 109);
        editor.clickEntry("Guard");
        QCOMPARE(editor.brush(), (Brush{Plane::Objects, 181, true}));
    }

    void thePaletteFollowsAPick() {
        DrawingDriver editor(sketch({"2A2"}));
        editor.click({1, 0}, Qt::LeftButton, Qt::ControlModifier);
        editor.clickEntry("SS");
        QCOMPARE(editor.brush(), (Brush{Plane::Objects, 128, true}));
    }

    void rawCodesGoInAnyPlaneUnchanged() {
        DrawingDriver editor(sketch({"###", "#.#", "###"}));
        editor.press("C");
        auto& code = editor.panel<QSpinBox>("palette", "rawCode");
        editor.fillIn(code, "4660");
        editor.press("Return");
        DrawingDriver::pick(editor.panel<QComboBox>("palette", "rawPlane"), "Plane 2");
        editor.click({0, 0});
        editor.hover({1, 1});
        QCOMPARE(editor.map().at(Plane::Flats, {0, 0}), 4660);
        const QRgb plate = qRgb(20, 20, 20);
        QVERIFY(shows(editor.tilePicture({0, 0}), plate) && !shows(editor.tilePicture({2, 0}), plate));
        editor.paintWith("90");
        editor.click({1, 2});
        QCOMPARE(editor.wallAt({1, 2}), 90);
    }

    void theInspectorChangesOnlyThePropertyThatIsEdited() {
        DrawingDriver editor(sketch({"2G2g2"}));
        editor.press("M");
        editor.drag({{0, 0}, {4, 0}});
        DrawingDriver::pick(editor.panel<QComboBox>("inspector", "enemyKind"), "SS");
        DrawingDriver::pick(editor.panel<QComboBox>("inspector", "enemySkill"), "Skill 2 and up");
        QCOMPARE(editor.objectAt({1, 0}), 164);
        QCOMPARE(editor.objectAt({3, 0}), 166);
        editor.click({3, 0});
        editor.clickButton("inspector", "deaf");
        editor.clickButton("inspector", "north");
        QCOMPARE(editor.find<QLabel>("inspected").text(), "3,0: Standing SS, facing north, skill 2 and up, deaf");
        editor.clickButton("inspector", "patrol");
        QCOMPARE(editor.objectAt({3, 0}), 167);
        QCOMPARE(editor.wallAt({3, 0}), 109);
        editor.press("Ctrl+Z");
        QVERIFY(editor.panel<QAbstractButton>("inspector", "deaf").isChecked());
    }

    void theInspectorChangesArrowsDoorsAndCodes() {
        DrawingDriver editor(sketch({">|."}));
        editor.press("M");
        editor.drag({{0, 0}, {1, 0}});
        editor.clickButton("inspector", "south-west");
        DrawingDriver::pick(editor.panel<QComboBox>("inspector", "doorKind"), "Gold-key door");
        editor.click({2, 0});
        editor.fillIn(editor.panel<QSpinBox>("inspector", "planeCode0"), "112");
        editor.press("Return");
        QCOMPARE(editor.map(), sketch({"z!5"}));
    }

    void findStepsThroughTheSetAndReplacesAsOneStep() {
        const std::vector maps{sketch({"2G2g"}), sketch({"...."}), sketch({"2A22"})};
        DrawingDriver editor(projectOf(maps));
        const auto mapIn = [&](int slot) { return editor.document().map(editor.document().mapAt(slot)); };
        editor.press("M");
        editor.click({1, 0});
        editor.press("Ctrl+F");
        QCOMPARE(summary(editor), "Found: 2");
        DrawingDriver::pick(editor.find<QComboBox>("findScope"), "All maps");
        QCOMPARE(summary(editor), "Found: 3");
        for (int step = 0; step < 3; ++step)
            editor.press("F3");
        QCOMPARE(editor.document().currentSlot(), 2);
        editor.press("Shift+F3");
        QCOMPARE(editor.document().currentSlot(), 0);

        editor.find<QComboBox>("replacementCode").setEditText("offi");
        editor.clickButton("find", "replaceOne");
        QCOMPARE(mapIn(0).plane(Plane::Objects).cells(), (std::vector<Code>{0, 110, 0, 120}));
        editor.clickButton("find", "replaceAll");
        QCOMPARE(mapIn(0).at(Plane::Objects, {1, 0}), 118);
        QCOMPARE(mapIn(2).at(Plane::Objects, {1, 0}), 118);
        QCOMPARE(summary(editor), "Found: 0");
        editor.press("Ctrl+Z");
        QCOMPARE(mapIn(2), maps[2]);
        QCOMPARE(summary(editor), "Found: 2");

        auto& results = editor.find<QTreeWidget>("findResults");
        QTest::mouseClick(results.viewport(), Qt::LeftButton, {},
                          results.visualItemRect(results.topLevelItem(0)).center());
        QTRY_COMPARE(editor.document().currentSlot(), 0);
    }

    void findsButtonsStepBothWaysAndWrap() {
        DrawingDriver editor(projectOf({sketch({"2G2"}), sketch({"2G2"}), sketch({"2G2"})}));
        editor.paintWith("guard");
        editor.press("Ctrl+F");
        DrawingDriver::pick(editor.find<QComboBox>("findScope"), "All maps");
        QList<int> visited;
        for (const char* button : {"findNext", "findNext", "findPrevious", "findPrevious", "findNext"}) {
            editor.clickButton("find", button);
            visited << editor.document().currentSlot();
        }
        QCOMPARE(visited, QList<int>({0, 1, 0, 2, 0}));
    }

    void findCanBeExactAndKeepToTheSelection() {
        DrawingDriver editor(sketch({"|-||"}));
        editor.press("M");
        editor.drag({{0, 0}, {2, 0}});
        editor.press("Ctrl+F");
        editor.type("90");
        QCOMPARE(summary(editor), "Found: 4");
        QTest::keyClick(&editor.find<QWidget>("anyVariant"), Qt::Key_Space);
        DrawingDriver::pick(editor.find<QComboBox>("findScope"), "Selection");
        editor.clickButton("find", "selectMatches");
        QCOMPARE(editor.selection(), (TileSelection{{0, 0}, {2, 0}}));
    }

    void theSharewareLevelsCanBeRestockedAtOnce() {
        WW_NEED_DATA();
        DrawingDriver editor(dataPath("data/shareware"));
        const auto dogs = [&] {
            std::size_t count = 0;
            for (const MapId id : editor.document().mapIds()) {
                count += std::ranges::count_if(editor.document().map(id).plane(Plane::Objects).cells(), [](Code code) {
                    return wolfenstein().object(code).actor == ActorKind::Dog;
                });
            }
            return count;
        };
        QVERIFY(dogs() > 0);
        editor.paintWith("dog");
        editor.press("Ctrl+F");
        DrawingDriver::pick(editor.find<QComboBox>("findScope"), "All maps");
        QCOMPARE(summary(editor), QStringLiteral("Found: %1").arg(dogs()));
        DrawingDriver::pick(editor.find<QComboBox>("replacementCode"), "Guard");
        editor.screenshot("find");
        editor.clickButton("find", "replaceAll");
        QCOMPARE(dogs(), 0U);
    }
};

WW_TEST(DrawingPanelsTest)
#include "drawing_panels_test.moc"
