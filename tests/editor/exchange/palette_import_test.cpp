#include "tests/editor/support/editor_driver.h"
#include "tests/support/sets/sample_programs.h"
#include "tests/support/sets/sample_set.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

using namespace ww;
using namespace ww::test;

class PaletteImportTest : public QObject {
    Q_OBJECT

    static QPushButton& importButton(QDialog& dialog) {
        return *EditorDriver::child<QDialogButtonBox>(dialog).button(QDialogButtonBox::Ok);
    }
    static void pressImport(QDialog& dialog) { QTest::mouseClick(&importButton(dialog), Qt::LeftButton); }

    static bool isOffering(EditorDriver& editor) {
        editor.finishJobs();
        const QWidget* card = editor.window().findChild<QWidget*>("paletteOffer");
        return card != nullptr && card->isVisible();
    }

    static Path modWithProgram(const Scratch& scratch) {
        const Path folder = writeSetFiles(sampleSet(), scratch / "mod", "EOD");
        must(writeFile(folder / "EOD.EXE", packedWithLzexe(dosProgram(rawPalette(samplePalette(1), 6)))));
        return folder;
    }

private slots:
    void importsAFileAsOneUndoStep() {
        const Scratch scratch;
        must(writeFile(scratch / "mod.gpl", asBytes(gimpPalette(samplePalette(1)))));
        EditorDriver editor(Project::untitled(sampleSet()));
        const Palette usual = editor.document().definitions().palette;
        const QImage before = editor.document().pictures().tile(1, 16);
        const auto import = [&](const std::function<void(QDialog&)>& fill) {
            editor.prompts().willChoose(scratch / "mod.gpl");
            editor.withDialog([&] { editor.choose("file.importPalette"); }, fill);
        };
        import([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
        QVERIFY(!editor.document().isModified());

        import(pressImport);
        QVERIFY(editor.document().definitions().palette == samplePalette(1));
        QCOMPARE(editor.status(), "Set the mod's palette from mod.gpl, which changed 255 colours.");
        QVERIFY(editor.document().pictures().tile(1, 16) != before);
        import([](QDialog& dialog) { QVERIFY(!importButton(dialog).isEnabled()); });
        editor.press("Ctrl+Z");
        QVERIFY(editor.document().definitions().palette == usual && !editor.document().isModified());
    }

    void offersToRemapTheArt() {
        const Scratch scratch;
        EditorDriver editor(writeSetFiles(sampleSet(), scratch / "mod"));
        const Palette old = editor.document().definitions().palette;
        Bytes reversed;
        for (int index = 255; index >= 0; --index)
            reversed.insert(reversed.end(), {old[index].red, old[index].green, old[index].blue});
        must(writeFile(scratch / "other.pal", reversed));
        const QImage before = editor.document().pictures().tile(1, 64);
        editor.prompts().willChoose(scratch / "other.pal");
        editor.withDialog([&] { editor.choose("file.importPalette"); },
                          [](QDialog& dialog) {
                              QTest::keyClick(&EditorDriver::child<QWidget>(dialog, "remap"), Qt::Key_Space);
                              pressImport(dialog);
                          });
        QVERIFY(editor.document().definitions().palette != old && editor.document().pictures().tile(1, 64) == before);
        editor.press("Ctrl+Z");
        QVERIFY(!editor.document().isModified());
    }

    void saysWhyThereIsNoPalette() {
        const Scratch scratch;
        must(writeFile(scratch / "few.gpl", asBytes("GIMP Palette\n1 2 3\n")));
        EditorDriver editor(writeSetFiles(sampleSet(), scratch / "mod"));
        editor.prompts().willChoose(scratch / "few.gpl");
        editor.choose("file.importPalette");
        QVERIFY(editor.prompts().errors.last().endsWith("few.gpl: has 1 colour, and the game needs 256"));
        editor.choose("file.findPalette");
        QVERIFY(editor.prompts().errors.last().endsWith("there is no program beside the mod's data files"));
        QVERIFY(!editor.document().isModified() && !isOffering(editor));
    }

    void findsSeveralInAProgramAndTakesTheChosenOne() {
        const Scratch scratch;
        const Path folder = modWithProgram(scratch);
        must(writeFile(folder / "eodsdl.exe", windowsProgram(sdlPalette(samplePalette(2)))));
        EditorDriver editor(folder);
        editor.withDialog([&] { editor.choose("file.findPalette"); },
                          [](QDialog& dialog) {
                              const auto& colours = EditorDriver::child<QLabel>(dialog, "newColours");
                              const QImage first = colours.pixmap().toImage();
                              QTest::keyClick(&EditorDriver::child<QComboBox>(dialog), Qt::Key_Down);
                              QVERIFY(colours.pixmap().toImage() != first);
                              pressImport(dialog);
                          });
        QVERIFY(editor.document().definitions().palette == samplePalette(2));
    }

    void offersTheProgramsPaletteOnOpening() {
        const Scratch scratch;
        EditorDriver editor;
        editor.prompts().willChoose(modWithProgram(scratch) / "VSWAP.EOD");
        editor.press("Ctrl+O");
        QVERIFY(isOffering(editor));
        editor.screenshot("palette-offer");
        editor.withDialog([&] { QTest::mouseClick(&editor.find<QPushButton>("paletteOfferReview"), Qt::LeftButton); },
                          pressImport);
        QVERIFY(editor.document().definitions().palette == samplePalette(1));
        QVERIFY(!isOffering(editor));
    }

    void doesNotOfferAgainOnceDeclined() {
        const Scratch scratch;
        const Path folder = modWithProgram(scratch);
        EditorDriver editor(must(Project::open(folder)));
        QVERIFY(isOffering(editor));
        QTest::mouseClick(&editor.find<QWidget>("paletteOfferClose"), Qt::LeftButton);
        editor.document().replaceProject(must(Project::open(folder)));
        QVERIFY(!isOffering(editor));
    }
};

WW_TEST(PaletteImportTest)
#include "palette_import_test.moc"
