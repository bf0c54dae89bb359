#include "editor/assets/shelf_view.h"
#include "tests/editor/definitions/definitions_driver.h"
#include "tools/assets/asset_edits.h"

#include <QApplication>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace ww::test {

/// Saying what unknown codes are, making objects of sprites, and naming assets.
class TeachingTest : public QObject {
    Q_OBJECT

    static Map strangeMap() {
        Map map = twoRooms();
        for (int step = 0; step < 4; ++step)
            map.set(Plane::Objects, {1 + step, 1}, static_cast<Code>(400 + step));
        for (const TilePos pos : {TilePos{1, 3}, TilePos{2, 3}})
            map.set(Plane::Objects, pos, 500);
        map.set(Plane::Walls, {7, 3}, 200);
        return map;
    }

    static QWidget& browse(DefinitionsDriver& editor, Shelf shelf, int number) {
        giveKeyboardTo(editor.window());
        editor.press(isSound(shelf) ? "Ctrl+Shift+U" : "Ctrl+Shift+G");
        QWidget& browser = editor.shownWindow(isSound(shelf) ? "assets.audio" : "assets.graphics");
        editor.child<QListWidget>(browser, "shelves")
            .setCurrentRow(static_cast<int>(shelf) - (isSound(shelf) ? static_cast<int>(Shelf::Samples) : 0));
        editor.child<ShelfView>(browser).selectNumber(number);
        return browser;
    }

    static QString nameOfAsset(DefinitionsDriver& editor, Shelf shelf, int number) {
        const std::vector<AssetEntry> entries = listShelf(editor.document().project(), shelf);
        return text(std::ranges::find(entries, AssetPlace{shelf, number}, &AssetEntry::place)->name);
    }

private slots:
    void unknownCodesAreListedAndTaught() {
        DefinitionsDriver editor(R"({"version": 1, "objects": [{"code": 500, "name": "Only a name"}]})",
                                 {strangeMap()});
        editor.choose("definitions.unknown");
        auto& table = editor.part<EntryTable>("entries");
        QCOMPARE(rowsOf(table).mid(3),
                 (QStringList{"Unknown object 403|403|1", "Only a name|500|2", "Unknown floor 200|200|1"}));
        editor.form().pick("kind", "Enemy");
        editor.form().pick("actor", "SS");
        editor.form().pick("facings", "4 codes: east");
        editor.form().type("name", "Sentry");
        QCOMPARE(editor.rules().describeObject(403), "Sentry, facing south");
        QCOMPARE(editor.rules().object(403).actor, ActorKind::Ss);
        QCOMPARE(rowsOf(table).first(), "Sentry|400–403|4");
        editor.form().reset("facings");
        QCOMPARE(rowsOf(table).mid(0, 2), (QStringList{"Sentry, facing east|400|1", "Unknown object 401|401|1"}));
        editor.press("Ctrl+Z");
        clickRow(table, "Unknown floor");
        editor.form().pick("kind", "Floor");
        QCOMPARE(editor.rules().tile(200).area, kOriginalAreaCount);
        QCOMPARE(editor.part<QListWidget>("lists").currentItem()->text(), "Unknown codes (1)");
    }

    void severalCodesChangeInOneStep() {
        DefinitionsDriver editor("", {strangeMap()});
        editor.choose("definitions.unknown");
        clickRow(editor.part<EntryTable>("entries"), "Unknown object 402", Qt::ShiftModifier);
        editor.form().pick("kind", "Scenery");
        editor.form().toggle("blocking");
        QCOMPARE(editor.steps(), 2);
        for (const Code code : {400, 401, 402, 403})
            QCOMPARE(editor.rules().object(code).blocking, code != 403);
    }

    void aRightClickOnAnUnknownCodeAsks() {
        DefinitionsDriver editor("", {strangeMap()});
        editor.click({2, 3}, Qt::RightButton);
        clickMenuItem("Say What Object 500 Is");
        QCOMPARE(editor.steps(), 0);
        std::ignore = editor.shownWindow();
        editor.type("Lamp");
        editor.press("Return");
        QCOMPARE(editor.rules().object(500).name, "Lamp");
        editor.click({7, 3}, Qt::RightButton);
        clickMenuItem("Say What Tile 200 Is");
        QCOMPARE(editor.part<QLabel>("title").text(), "Unknown floor 200");
        editor.click({7, 3}, Qt::RightButton);
        clickMenuItem("List Unknown Codes");
        QCOMPARE(rowsOf(editor.part<EntryTable>("entries")).size(), 6);
    }

    void theRightButtonStillPaints() {
        DefinitionsDriver editor("", {strangeMap()});
        editor.workbench().drawing().setBrush(Qt::RightButton, {Plane::Objects, 24});
        editor.drag({{1, 1}, {2, 1}}, Qt::RightButton);
        editor.click({9, 2}, Qt::RightButton);
        QVERIFY(!QApplication::activePopupWidget());
        editor.click({4, 1}, Qt::RightButton);
        clickMenuItem("Use the Right Button Here");
        for (const TilePos pos : {TilePos{1, 1}, {2, 1}, {9, 2}, {4, 1}})
            QCOMPARE(editor.objectAt(pos), 24);
        editor.click({3, 1}, Qt::RightButton, Qt::ControlModifier);
        QCOMPARE(editor.workbench().drawing().brush(Qt::RightButton).code, 402);
    }

    void anyCodeOpensFromTheMapOrByItsNumber() {
        DefinitionsDriver editor;
        editor.hover({9, 2});
        editor.press("D");
        QCOMPARE(editor.part<QLabel>("title").text(), "Standing guard, facing east");
        editor.open("Objects", "777");
        editor.form().pick("kind", "Exit");
        QCOMPARE(editor.rules().object(777).kind, ObjectKind::Exit);
    }

    void aSpriteBecomesAnObject() {
        DefinitionsDriver editor;
        QWidget& browser = browse(editor, Shelf::Sprites, 97);
        photograph(browser, "make-object");
        editor.giveName([&] { QTest::mouseClick(&editor.child<QPushButton>(browser, "makeObject"), Qt::LeftButton); },
                        "Statue");
        QCOMPARE(editor.steps(), 1);
        editor.form().toggle("blocking");
        editor.click({3, 1});
        const ObjectDef& statue = editor.rules().object(editor.objectAt({3, 1}));
        QVERIFY(statue.name == "Statue" && statue.sprite == 97 && statue.blocking);
    }

    void anyAssetIsRenamed_data() {
        QTest::addColumn<int>("kind");
        for (const Shelf shelf :
             {Shelf::Walls, Shelf::Sprites, Shelf::Pictures, Shelf::Samples, Shelf::AdLibEffects, Shelf::Music})
            QTest::newRow(std::string(infoOf(shelf).title).c_str()) << static_cast<int>(shelf);
    }

    void anyAssetIsRenamed() {
        QFETCH(int, kind);
        const auto shelf = static_cast<Shelf>(kind);
        DefinitionsDriver editor;
        const int number = listShelf(editor.document().project(), shelf).at(2).place.number;
        const QString usual = nameOfAsset(editor, shelf, number);
        QWidget& browser = browse(editor, shelf, number);
        editor.giveName([&] { editor.press("F2"); }, "Mine & yours");
        QCOMPARE(editor.child<QLabel>(browser, "title").text(), "Mine & yours");
        QCOMPARE(editor.steps(), 1);
        giveKeyboardTo(browser);
        editor.giveName([&] { editor.press("F2"); }, "");
        QCOMPARE(nameOfAsset(editor, shelf, number), usual);
    }

    void namesFollowTheirAssets() {
        DefinitionsDriver editor(
            R"({"version": 2, "spriteNames": [{"number": 3, "name": "Gone"}, {"number": 420, "name": "Kept"}]})");
        must(editor.document().changeProject("Remove",
                                             [](Project& it) { return removeAssets(it, Shelf::Sprites, {3}); }));
        QVERIFY(editor.rules().assetNames.sprites == (AssetNames::ByNumber{{419, "Kept"}}));
        must(editor.document().changeProject("Add", [](Project& it) {
            return addAsset(it, Shelf::Sprites, *assetAt(it.set(), {Shelf::Sprites, 2})).map([](AssetPlace) {});
        }));
        QCOMPARE(nameOfAsset(editor, Shelf::Sprites, 420), "Kept");
    }

    void aRealModIsTaught_data() {
        QTest::addColumn<QString>("mod");
        QTest::newRow("with a .wmc") << "end-of-destiny";
        QTest::newRow("with no definitions") << "scoot-hard";
    }

    void aRealModIsTaught() {
        WW_NEED_DATA();
        QFETCH(QString, mod);
        const Scratch scratch;
        DefinitionsDriver editor(must(Project::open(scratch.copyOf(dataPath("data/wild/" + mod.toStdString())))));
        editor.choose("definitions.unknown");
        auto& table = editor.part<EntryTable>("entries");
        const auto& lists = editor.part<QListWidget>("lists");
        QVERIFY(!rowsOf(table).isEmpty());
        QCOMPARE(lists.currentItem()->text(), QString("Unknown codes (%1)").arg(rowsOf(table).size()));
        photograph(editor.shownWindow(), "unknown-" + mod);
        for (const Qt::Key end : {Qt::Key_Home, Qt::Key_End}) {
            QTest::keyClick(&table, end);
            QTest::keyClick(&table, Qt::Key_A, Qt::ControlModifier);
            const bool areTiles = table.selectedKeys().front().list == EntryList::Tiles;
            editor.form().pick("kind", areTiles ? "Ambush" : "Pushwall");
            QCOMPARE(editor.form().mistake(), "");
        }
        QCOMPARE(lists.currentItem()->text(), "Unknown codes (0)");
        editor.press("Ctrl+S");
        editor.finishJobs();
        QVERIFY(must(Project::open(editor.folder())).definitions() == editor.rules());
    }
};

WW_TEST(TeachingTest)

}  // namespace ww::test

#include "teaching_test.moc"
