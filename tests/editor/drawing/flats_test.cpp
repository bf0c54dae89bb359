#include "tests/editor/drawing/drawing_driver.h"

#include <QLabel>
#include <QSpinBox>
#include <QTabBar>

using namespace ww;
using namespace ww::test;

namespace {

constexpr TilePos kDoorBetweenRooms{4, 2};

/// The editor on two rooms of 3x3 tiles with a door between, and the palette at its flats.
class FlatsDriver : public DrawingDriver {
public:
    FlatsDriver() : FlatsDriver(twoRooms()) {}

    template <typename Source>
    explicit FlatsDriver(const Source& source) : DrawingDriver(source) {
        auto& tabs = panel<QTabBar>("palette", "palettePages");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tabs.count() - 1).center());
    }

    static Map twoRooms() {
        Map map = sketch({"#########", "#...#...#", "#.......#", "#...#...#", "#########"});
        map.set(Plane::Walls, kDoorBetweenRooms, 90);
        map.set(Plane::Walls, {1, 3}, 106);
        return map;
    }

    [[nodiscard]] int flatsAt(TilePos pos) { return map().at(Plane::Flats, pos); }
    [[nodiscard]] std::ptrdiff_t tilesWith(Code cell) {
        return std::ranges::count(map().plane(Plane::Flats).cells(), cell);
    }
    [[nodiscard]] QString brushName() { return panel<QLabel>("palette", "leftBrush").text(); }
    /// Its middle, with nothing of the tool's over it.
    [[nodiscard]] QImage bareTile(TilePos pos) {
        hover({0, 0});
        finishJobs();
        const QImage tile = tilePicture(pos);
        return tile.copy(tile.rect().adjusted(8, 8, -8, -8));
    }
};

}  // namespace

class FlatsTest : public QObject {
    Q_OBJECT

private slots:
    void floorsAndCeilingsArePaintedApart() {
        FlatsDriver editor;
        editor.clickEntry("Grey stone 2");
        QCOMPARE(editor.brushName(), "Floor: Grey stone 2");
        editor.drag({{1, 1}, {3, 1}});
        QCOMPARE(editor.tilesWith(0x0002), 3);

        editor.clickButton("palette", "paintCeilings");
        QCOMPARE(editor.brushName(), "Ceiling: Grey stone 2");
        editor.paintWith("7");
        editor.drag({{2, 1}, {3, 1}});
        QCOMPARE(editor.tilesWith(0x0702), 2);
        editor.press("E");
        editor.click({3, 1});
        QCOMPARE(editor.flatsAt({3, 1}), 0x0002);
        QVERIFY(editor.map().plane(Plane::Walls) == FlatsDriver::twoRooms().plane(Plane::Walls));
        for (int step = 0; step < 3; ++step)
            editor.press("Ctrl+Z");
        QVERIFY(editor.map() == FlatsDriver::twoRooms());
    }

    void theRoomToolCoversAWholeRoomAndLeavesItsNeighboursDoor() {
        FlatsDriver editor;
        editor.paintWith("2");
        editor.click({2, 2});
        editor.press("O");
        editor.paintWith("4");
        editor.click({1, 1});
        QCOMPARE(editor.tilesWith(4), 10);
        editor.paintWith("6");
        editor.click({6, 2});
        QCOMPARE(editor.tilesWith(6), 9);
        QCOMPARE(editor.flatsAt(kDoorBetweenRooms), 4);
        editor.paintWith("8");
        editor.drag({{2, 1}, {6, 1}});
        QCOMPARE(editor.tilesWith(8), 19);
        editor.press("Ctrl+Z");
        QCOMPARE(editor.tilesWith(8), 0);
    }

    void fillKeepsToOnePictureInOneRoomWhateverTheCeiling() {
        Map map = FlatsDriver::twoRooms();
        map.set(Plane::Flats, {2, 2}, 0x0009);
        map.set(Plane::Flats, {3, 3}, 0x0500);
        FlatsDriver editor(map);
        editor.paintWith("4");
        editor.press("F");
        editor.click({1, 1});
        QCOMPARE(editor.tilesWith(4), 8);
        QCOMPARE(editor.flatsAt({2, 2}), 0x0009);
        QCOMPARE(editor.flatsAt({3, 3}), 0x0504);
        QCOMPARE(editor.flatsAt({5, 2}), 0);
        editor.press("Ctrl+Z");
        editor.click({1, 1}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(editor.tilesWith(4), 17);
    }

    void theMapShowsFloorsOrCeilingsOrNeither() {
        Map map = FlatsDriver::twoRooms();
        map.set(Plane::Flats, {5, 1}, 0x000E);
        map.set(Plane::Flats, {6, 1}, 0x0E00);
        FlatsDriver editor(map);
        const QImage plain = editor.bareTile({7, 1});
        const QImage pictured = editor.bareTile({5, 1});
        QVERIFY(pictured != plain);
        QCOMPARE(editor.bareTile({6, 1}), plain);
        editor.view().setFocus();
        editor.press("U");
        QCOMPARE(editor.bareTile({5, 1}), plain);
        QCOMPARE(editor.bareTile({6, 1}), pictured);
        editor.choose("view.flats");
        QCOMPARE(editor.bareTile({6, 1}), plain);
        editor.clickEntry("Plain colour");
        QCOMPARE(editor.bareTile({6, 1}), pictured);
    }

    void theAreasColourDoesNotHideAFlat() {
        Map map = FlatsDriver::twoRooms();
        map.set(Plane::Flats, {5, 1}, 14);
        FlatsDriver editor(map);
        const QImage bare = editor.bareTile({7, 1});
        const QImage pictured = editor.bareTile({5, 1});
        editor.press("Alt+5");
        QVERIFY(editor.bareTile({7, 1}) != bare);
        QCOMPARE(editor.bareTile({5, 1}), pictured);
    }

    void pickingTakesTheShownPictureOrAWall() {
        Map map = FlatsDriver::twoRooms();
        map.set(Plane::Flats, {2, 2}, 0x0604);
        FlatsDriver editor(map);
        editor.clickEntry("Plain colour");
        editor.press("U");
        editor.click({2, 2}, Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(editor.brush(), (Brush{.plane = Plane::Flats, .code = 6, .part = kCeilingByte}));
        editor.click({0, 0}, Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(editor.brush(), (Brush{Plane::Walls, 1}));
    }

    void aMapWithTwoPlanesSaysWhyNothingIsPainted() {
        Map map = FlatsDriver::twoRooms();
        map.planes.pop_back();
        FlatsDriver editor(map);
        editor.paintWith("2");
        for (const char* tool : {"B", "O", "F"}) {
            editor.press(tool);
            editor.workbench().showStatus({});
            editor.click({2, 2});
            QVERIFY(editor.status().contains("no plane 2"));
        }
        QVERIFY(!editor.document().isModified());
    }

    void oneByteOfAnyPlaneIsPaintedWithNoHelp() {
        DrawingDriver editor(FlatsDriver::twoRooms());
        editor.press("C");
        DrawingDriver::pick(editor.panel<QComboBox>("palette", "rawPart"), "High byte");
        editor.fillIn(editor.panel<QSpinBox>("palette", "rawCode"), "3");
        editor.press("Return");
        editor.click(kDoorBetweenRooms);
        QCOMPARE(editor.wallAt(kDoorBetweenRooms), 0x0300 + 90);

        DrawingDriver::pick(editor.panel<QComboBox>("palette", "rawPlane"), "Objects");
        editor.drag({{1, 1}, {2, 1}});
        DrawingDriver::pick(editor.panel<QComboBox>("palette", "rawPart"), "Low byte");
        editor.fillIn(editor.panel<QSpinBox>("palette", "rawCode"), "19");
        editor.press("Return");
        // As a whole code that is a player start, of which the editor would leave only one.
        editor.choose("brush.raw");
        editor.drag({{1, 1}, {2, 1}});
        QCOMPARE(editor.objectAt({1, 1}), 0x0313);
        QCOMPARE(editor.objectAt({2, 1}), 0x0313);
    }

    void theInspectorChangesOneByteOfEachSelectedTile() {
        Map map = FlatsDriver::twoRooms();
        map.set(Plane::Flats, {1, 1}, 0x0701);
        map.set(Plane::Flats, {2, 1}, 0x0702);
        DrawingDriver editor(map);
        editor.press("M");
        editor.drag({{1, 1}, {2, 1}});
        auto& high = editor.panel<QSpinBox>("inspector", "planeHighByte2");
        QCOMPARE(high.text(), "7");
        QCOMPARE(editor.panel<QSpinBox>("inspector", "planeLowByte2").text(), "Mixed");
        editor.screenshot("inspector-bytes");
        editor.fillIn(high, "255");
        editor.press("Return");
        QCOMPARE(editor.map().at(Plane::Flats, {1, 1}), 0xFF01);
        QCOMPARE(editor.map().at(Plane::Flats, {2, 1}), 0xFF02);
        editor.choose("edit.undo");
        QVERIFY(editor.map() == map);
    }

    void endOfDestinysFlatsHaveTheirOwnNames() {
        WW_NEED_DATA();
        FlatsDriver editor(dataPath("data/wild/end-of-destiny"));
        editor.clickEntry("Hell Floor");
        QCOMPARE(editor.brush(), (Brush{.plane = Plane::Flats, .code = 194, .part = kFloorByte}));
        editor.choose("view.fitRooms");
        editor.finishJobs();
        editor.screenshot("flats");
        editor.document().apply(setTile(editor.map(), Plane::Flats, {60, 60}, 0xDFC1), "Paint");
        editor.hover({60, 60});
        QVERIFY(std::ranges::any_of(editor.window().findChildren<QLabel*>(), [](const QLabel* label) {
            return label->text().contains("Floor: 193 Snow Floor  |  Ceiling: 223 Hell roof");
        }));
    }
};

WW_TEST(FlatsTest)
#include "flats_test.moc"
