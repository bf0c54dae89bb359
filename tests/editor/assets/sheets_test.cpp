#include "formats/exchange/sheets.h"
#include "editor/assets/asset_pictures.h"
#include "editor/sheets/sheet_view.h"
#include "tests/editor/assets/browser_driver.h"
#include "tests/editor/support/shots.h"
#include "tools/assets/asset_edits.h"
#include "tools/bundled/starter_set.h"
#include "tools/pixels/drawing.h"

#include <QComboBox>
#include <QImageReader>
#include <QLineEdit>
#include <QSpinBox>
#include <QTableWidget>

using namespace ww;
using namespace ww::test;

class SheetsTest : public QObject, GraphicsFixture {
    Q_OBJECT

    static IndexedImage sprite(int number) { return *starterSet().swap->sprite(number); }
    static void press(QDialog& dialog, const QString& name) {
        QTest::mouseClick(&EditorDriver::child<QWidget>(dialog, name), Qt::LeftButton);
    }

    /// Five views of the stand and the walk, and then the nine other pictures.
    Path fiveViews() {
        std::vector<IndexedImage> cells;
        for (int number = 138; number < 187; ++number) {
            if (number >= 178 || (number - 138) % 8 < 5)
                cells.push_back(sprite(number));
        }
        return m_editor->png("riot.png", sheetOfImages(cells, 5));
    }

private slots:
    void init() { open(starterSet()); }
    void cleanup() { m_editor.reset(); }

    void givesAFiveViewSheetToAnActor() {
        m_editor->pickNumber(Shelf::Sprites, 50);
        saveShot(m_editor->browser(), "browser-uses");
        m_editor->import("importSheet", fiveViews(), [](QDialog& dialog) {
            QVERIFY2(notesOf(dialog).startsWith("The sheet has 34 cells. They give 49 of the 49"),
                     qPrintable(notesOf(dialog)));
            saveShot(dialog, "sheet");
        });
        QVERIFY(swap().sprite(59) == sprite(147) && swap().sprite(65) == mirrored(sprite(147)) &&
                swap().sprite(98) == sprite(186));
        m_editor->checkOneStep();
    }

    void aCellCanBeGivenToAnyViewOfANewActor() {
        m_editor->pickNumber(Shelf::Sprites, 50);
        m_editor->import("importSheet", fiveViews(), [](QDialog& dialog) {
            auto& table = EditorDriver::child<QTableWidget>(dialog);
            auto& view = EditorDriver::child<SheetView>(dialog);
            QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualItemRect(table.item(1, 0)).center());
            QTest::mouseClick(&view, Qt::LeftButton, {}, view.boxOf({{128, 0}, {191, 63}}).center().toPoint());
            press(dialog, "keepCell");
            press(dialog, "mirrorCell");
            toggleBox(dialog, "makeCopy");
        });
        QCOMPARE(m_editor->document().definitions().cast.actors.back().firstSprite, 416);
        QVERIFY(swap().sprite(424) == sprite(140) && swap().sprite(425) == sprite(59) &&
                swap().sprite(426) == mirrored(sprite(148)));
        QVERIFY(swap().sprite(58) == sprite(58));
        m_editor->checkOneStep();
    }

    void viewsMayRunDownTheSheet() {
        std::vector<IndexedImage> cells;
        for (int index = 0; index < 40; ++index)
            cells.push_back(sprite(138 + index % 5 * 8 + index / 5));
        m_editor->pickNumber(Shelf::Sprites, 50);
        m_editor->import("importSheet", m_editor->png("down.png", sheetOfImages(cells, 5)),
                         [](QDialog& dialog) { toggleBox(dialog, "downColumns"); });
        for (int index = 0; index < 40; ++index)
            QVERIFY(swap().sprite(50 + index) == sprite(138 + index));
    }

    void findsTheGapsOfAnUnevenSheet() {
        QImage sheet(150, 70, QImage::Format_RGB32);
        sheet.fill(Qt::cyan);
        for (const QRect figure : {QRect(5, 9, 20, 50), QRect(50, 20, 30, 40)})
            QPainter(&sheet).fillRect(figure, Qt::red);
        m_editor->pickNumber(Shelf::Sprites, 5);
        m_editor->import("importSheet", m_editor->png("uneven.png", sheet));
        QVERIFY(pixelsWithInk(*swap().sprite(5), 32).size() == 1000 && inkAt(*swap().sprite(6), {17, 63}) == 32);
        QCOMPARE(pixelsWithInk(*swap().sprite(6), std::nullopt).size(), 4096U - 1200);
    }

    void addsWallsFromAGrid() {
        const IndexedImage second = sampleImage(32, 32, 2);
        m_editor->import(
            "importSheet", m_editor->png("walls.png", sheetOfImages({sampleImage(32, 32, 1), second}, 2)),
            [](QDialog& dialog) {
                QVERIFY(EditorDriver::child<QLabel>(dialog, "warnings").text().contains("hold no cell of 64x64"));
                for (const char* name : {"cellWidth", "cellHeight"})
                    EditorDriver::child<QSpinBox>(dialog, name).setValue(32);
                QTest::keyClick(&EditorDriver::child<QComboBox>(dialog, "target"), Qt::Key_Down);
            });
        QVERIFY(swap().wallCount() == 110 && swap().wall(100)->at(63, 63) == second.at(31, 31));
    }

    void exportsASheetAndAGif() {
        const Scratch folder;
        m_editor->pickNumber(Shelf::Sprites, 50);
        m_editor->prompts().willChoose(folder / "guard");
        m_editor->command("exportSheet");
        QCOMPARE(QImage(pathText(folder / "guard.png")).size(), QSize(512, 448));
        m_editor->prompts().willChoose(folder / "turn.gif");
        m_editor->key("Ctrl+G");
        if (kIsWindows)
            WW_SKIP(kNoGifReader);
        QCOMPARE(QImageReader(pathText(folder / "turn.gif")).imageCount(), 8);
    }

    void recolouringMakesANewEnemy() {
        m_editor->pickNumber(Shelf::Sprites, 50);
        m_editor->withDialog([&] { m_editor->command("recolour"); },
                             [](QDialog& dialog) {
                                 QTest::keyClicks(&EditorDriver::child<QComboBox>(dialog, "ramp1"), "96");
                                 EditorDriver::child<QLineEdit>(dialog, "copyName").selectAll();
                                 QTest::keyClicks(&EditorDriver::child<QLineEdit>(dialog, "copyName"), "Scout");
                                 const auto& pictures = EditorDriver::child<PictureStrip>(dialog).items();
                                 QVERIFY(pictures.at(0).image != pictures.at(4).image);
                                 saveShot(dialog, "recolour");
                                 QTest::keyClick(&dialog, Qt::Key_Return);
                             });
        const Texture& scout = m_editor->document().art().object(300);
        QVERIFY(text(m_editor->document().definitions().object(300).name).contains("Scout"));
        QVERIFY(scout.image.mask == sprite(50).mask && scout.image != sprite(50) && swap().sprite(50) == sprite(50));
        m_editor->checkOneStep();
    }

    void showsTheDithersSideBySideAndLeavesOutReservedColours() {
        QImage sky(64, 64, QImage::Format_RGB32);
        for (int at = 0; at < 4096; ++at)
            sky.setPixel(at % 64, at / 64, qRgb(40 + at / 64 * 3, 60 + at / 64 * 2, 170 - at % 64));
        m_editor->import("replace", m_editor->png("sky.png", sky), [](QDialog& dialog) {
            auto& dithers = EditorDriver::child<PictureStrip>(dialog, "dithers");
            QVERIFY(dithers.items().at(0).image != dithers.items().at(1).image &&
                    dithers.items().at(1).image != dithers.items().at(2).image);
            QTest::mouseClick(&dithers, Qt::LeftButton, {}, dithers.cellOf(2).center());
            QTest::keyClicks(&EditorDriver::child<QLineEdit>(dialog, "reserved"), "0-15");
            QVERIFY(EditorDriver::child<PictureStrip>(dialog).items().at(1).image == dithers.items().at(2).image);
            saveShot(dialog, "dithers");
        });
        QVERIFY(std::ranges::min(swap().wall(0)->pixels) > 15 && std::ranges::min(swap().wall(1)->pixels) > 15);
    }

    void listsUsesAndGoesThere() {
        m_editor->pickNumber(Shelf::Walls, 36);
        auto& uses = m_editor->part<QListWidget>("uses");
        QCOMPARE(uses.item(1)->text(), "Wall code 19");
        QTest::mouseClick(uses.viewport(), Qt::LeftButton, {}, uses.visualItemRect(uses.item(3)).center());
        QVERIFY(uses.item(3)->text().startsWith("E1M2") && m_editor->document().currentSlot() == 1);
        QTest::keyClick(&m_editor->part<QWidget>("onlyUnused"), Qt::Key_Space);
        QCOMPARE(m_editor->part<ShelfView>().currentEntry()->place.number, 76);
        QVERIFY(uses.item(0)->text().startsWith("Unused"));
    }

    void aMoveAndANewEnemySurviveACrash() {
        m_editor.reset();
        const Scratch folder;
        auto editor = std::make_unique<EditorDriver>(must(Project::open(writeSetFiles(starterSet(), folder / "mod"))));
        must(editor->document().changeProject("Change", [](Project& project) -> Result<> {
            WW_CHECK(moveAsset(project, {Shelf::Walls, 36}, 2));
            WW_CHECK(copyFigure(project, must(findFigure(project, "guard")), "Scout"));
            return {};
        }));
        const Project changed = editor->document().project();
        editor->waitForRecoveryCopy();
        killAndRestart(editor);
        QVERIFY(answerRecovery(*editor, {"Restore"}));
        const Project& restored = editor->document().project();
        QCOMPARE(editor->prompts().errors, QStringList());
        QCOMPARE(restored.set().swap->spriteCount(), 436 + 49);
        QVERIFY(haveSameAssets(restored.set(), changed.set()));
        QVERIFY(restored.set().maps == changed.set().maps);
        QVERIFY(restored.definitions() == changed.definitions());
    }

    void movesAndDuplicates() {
        m_editor->pickNumber(Shelf::Walls, 36);
        m_editor->withDialog([&] { m_editor->key("Ctrl+M"); },
                             [](QDialog& dialog) {
                                 QTest::keyClicks(&EditorDriver::child<QSpinBox>(dialog), "2");
                                 QTest::keyClick(&dialog, Qt::Key_Return);
                             });
        QVERIFY(swap().wall(2) == starterSet().swap->wall(36));
        QCOMPARE(m_editor->part<QListWidget>("uses").item(1)->text(), "Wall code 2");
        m_editor->checkOneStep();
        QVERIFY(m_editor->set().maps == starterSet().maps);
        m_editor->prompts().otherwise = [](const Question& question) { return question.choices.front(); };
        m_editor->command("duplicate");
        QVERIFY(swap().wall(98) == swap().wall(2) && swap().wall(99) == swap().wall(3));
    }
};

WW_TEST(SheetsTest)
#include "sheets_test.moc"
