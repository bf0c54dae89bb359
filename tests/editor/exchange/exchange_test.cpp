#include "tests/editor/support/editor_driver.h"
#include "tests/support/sets/sample_set.h"
#include "tools/transfer/transfer.h"

using namespace ww;
using namespace ww::test;

class ExchangeTest : public QObject {
    Q_OBJECT

    static Project twoMaps() { return projectOf({sampleMap("First", 1), sampleMap("Second", 2)}); }

private slots:
    void exportsAMapAndImportsItAsOneUndoStep() {
        const Scratch scratch;
        EditorDriver editor(twoMaps());
        editor.prompts().willChoose(scratch / "first.tmx");
        editor.choose("file.exportMap");
        QCOMPARE(editor.status(), "Exported 1 map to first.tmx.");

        editor.prompts().willChoose(scratch / "first.tmx");
        editor.prompts().willAnswer("Add as E1M3");
        editor.choose("file.importMaps");
        QCOMPARE(editor.document().currentSlot(), 2);
        QVERIFY(editor.map() == sampleMap("First", 1));
        editor.press("Ctrl+Z");
        QCOMPARE(editor.document().mapIds().size(), 2);
    }

    void exportsAllMapsAndReplacesFromTheCurrentOne() {
        const Scratch scratch;
        EditorDriver editor(twoMaps());
        editor.prompts().willChoose(scratch / "all.pk3");
        editor.choose("file.exportAllMaps");
        editor.document().setCurrent(editor.document().mapAt(1));
        editor.prompts().willChoose(scratch / "all.pk3");
        editor.prompts().willAnswer("Replace from E1M2 On");
        editor.choose("file.importMaps");
        QCOMPARE(text(editor.map().name), "First");
        QCOMPARE(text(editor.document().map(editor.document().mapAt(2)).name), "Second");
    }

    void importsDefinitionsUndoably() {
        const Scratch scratch;
        must(writeFile(scratch / "objdata.def", asBytes("012c 400G Snowman\r\n")));
        EditorDriver editor(twoMaps());
        editor.prompts().willChoose(scratch / "objdata.def");
        editor.choose("file.importDefinitions");
        QCOMPARE(text(editor.document().definitions().describeObject(300)), "Snowman");
        editor.press("Ctrl+Z");
        QVERIFY(!editor.document().definitions().object(300).isDefined());
    }

    void aCancelOrABadFileChangesNothing() {
        const Scratch scratch;
        EditorDriver editor(twoMaps());
        std::vector<std::string> notes;
        must(exportLevels(editor.document().project(), {1}, scratch / "good.map", notes));
        editor.prompts().willChoose(scratch / "good.map");
        editor.prompts().willAnswer("Cancel");
        editor.choose("file.importMaps");

        must(writeFile(scratch / "bad.wad", asBytes("a letter")));
        editor.prompts().willChoose(scratch / "bad.wad");
        editor.choose("file.importMaps");
        QVERIFY(editor.prompts().errors.join(' ').contains("this is not a WAD"));
        QVERIFY(!editor.document().isModified());
    }
};

WW_TEST(ExchangeTest)
#include "exchange_test.moc"
