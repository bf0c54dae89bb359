#include "editor/assets/asset_pictures.h"
#include "editor/files/recovery.h"
#include "engine/replay/playback.h"
#include "formats/exchange/png.h"
#include "tests/editor/assets/browser_driver.h"
#include "tests/support/png_in_palette.h"
#include "tools/assets/chunk_names.h"
#include "tools/assets/text_pages.h"
#include "tools/bundled/starter_set.h"
#include "tools/paint/tile_pictures.h"
#include "tools/project/unsaved_work.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>

using namespace ww;
using namespace ww::test;

class GraphicsBrowserTest : public QObject, GraphicsFixture {
    Q_OBJECT

    const Palette& palette() { return m_editor->document().definitions().palette; }
    QString storedText() { return text(asText(m_editor->set().graphics->chunks[6].data.view())); }

private slots:
    void init() { open(sampleSet()); }
    void cleanup() { m_editor.reset(); }

    void warnsOfChunkCountsOnAddingAndRemoving() {
        m_editor->pick(Shelf::Pictures, 0);
        QVERIFY(
            m_editor->import("add", m_editor->png("new.png", sampleImage(16, 4, 9))).contains("9 chunks instead of 8"));
        QVERIFY(m_editor->saved().set().graphics->picture(3) == sampleImage(16, 4, 9));
        m_editor->prompts().willAnswer("Remove and Renumber");
        m_editor->key("Del");
        QVERIFY(m_editor->prompts().questions.join(' ').contains("8 chunks instead of 9"));
        QVERIFY(m_editor->set().graphics->chunks == sampleGraphics().chunks);
    }

    void warnsOfALastChunkOnlyWhereTheTargetCountsThem() {
        const Path demo = m_editor->file("extra.dmo", sampleGraphics().chunks.back().data.view());
        m_editor->pick(Shelf::Demos, 0);
        QCOMPARE(m_editor->import("add", demo), "");
        must(m_editor->document().changeProject("Target", [](Project& project) {
            project.settings().target = "wolf4sdl";
            return Result<>();
        }));
        QVERIFY(m_editor->import("add", demo).contains("will not start"));
    }

    void aModGetsItsOwnCopyOfWhatItChanges() {
        const Scratch folder;
        const Path base = writeSetFiles(sampleSet(), folder / "base");
        const FileContents before = contentsOf(base);
        const Path mod = writeSetFiles({.maps = sampleMaps()}, folder / "mod");
        m_editor.reset();
        BrowserDriver editor(BrowserDriver::Browser::Graphics, must(Project::open(mod, {.base = base})));
        editor.import("replace", editor.png("new.png", sampleImage(64, 64, 9)));
        const Project saved = editor.saved();
        QVERIFY(saved.set().swap->wall(0) == sampleImage(64, 64, 9) && saved.set().swap->sounds == sampleSwap().sounds);
        QVERIFY(!saved.set().graphics);
        QCOMPARE(differences(contentsOf(base), before), "");
    }

    void thePaletteKeepsItsPlaceWhenArtChanges() {
        QScrollBar& bar = *m_editor->find<QListWidget>("paletteEntries").verticalScrollBar();
        bar.setValue(300);
        m_editor->import("replace", m_editor->png("new.png", sampleImage(64, 64, 9)));
        QCOMPARE(bar.value(), 300);
    }

    void removesAndAddsOnEveryShelf_data() {
        QTest::addColumn<int>("shelf");
        for (int shelf = 0; shelf <= static_cast<int>(Shelf::Demos); ++shelf)
            QTest::newRow(infoOf(static_cast<Shelf>(shelf)).prefix.data()) << shelf;
    }

    void removesAndAddsOnEveryShelf() {
        QFETCH(int, shelf);
        const auto kind = static_cast<Shelf>(shelf);
        open(starterSet());
        const Scratch folder;
        const std::size_t count = assetsOn(m_editor->set(), kind).size();
        const std::size_t pages = kind == Shelf::Walls ? 2 : 1;
        const Path copy = folder / (kind <= Shelf::Tiles ? "copy.png" : "copy.bin");
        m_editor->pick(kind, 0);
        const Asset first = m_editor->part<ShelfView>().currentEntry()->asset;
        m_editor->prompts().willChoose(copy);
        m_editor->command("export");
        m_editor->finishJobs();
        m_editor->prompts().willAnswer("Remove and Renumber");
        m_editor->command("remove");
        QCOMPARE(assetsOn(m_editor->saved().set(), kind).size(), count - pages);

        m_editor->import("add", copy);
        QVERIFY(m_editor->part<ShelfView>().currentEntry()->asset == first);
        QCOMPARE(assetsOn(m_editor->set(), kind).size(), count);
        QVERIFY(haveSameAssets(m_editor->saved().set(), m_editor->set()));
        m_editor->key("Ctrl+Z");
        m_editor->key("Ctrl+Z");
        QVERIFY(haveSameAssets(m_editor->set(), starterSet()));
    }

    void emptiesASpriteAndKeepsTheNumbers() {
        m_editor->pick(Shelf::Sprites, 0);
        m_editor->prompts().willAnswer("Leave Empty");
        m_editor->command("remove");
        QVERIFY(!swap().hasSprite(0) && swap().hasSprite(2));
        m_editor->checkOneStep();
    }

    void exportsOneAndAddsTheExtension() {
        const Scratch folder;
        m_editor->pick(Shelf::Walls, 2);
        m_editor->prompts().willChoose(folder / "out");
        m_editor->key("Ctrl+E");
        m_editor->finishJobs();
        QVERIFY(must(decodePng(must(readFile(folder / "out.png")), "", palette())).image == swap().wall(2));
    }

    void takesBackOnlyWhatChangedInAnExportedFolder() {
        GameSet set = sampleSet();
        must(set.swap->setSprite(0, sampleImage(64, 64, 1)));  // It has no transparency, and is to get none.
        open(set);
        const Scratch folder;
        m_editor->exportAll("For Editing", folder.path());
        QCOMPARE(entriesOf(folder.path()).size(), 11U);
        m_editor->import("importFolder", folder.path());
        QVERIFY(!m_editor->document().isModified());
        must(writeFile(folder / "sprite-002.png", must(encodePng(sampleSprite(64, 7), palette()))));
        m_editor->import("importFolder", folder.path());
        QVERIFY(swap().sprite(2) == sampleSprite(64, 7));
        QVERIFY(swap().wallPages == sampleSwap().wallPages);
        m_editor->checkOneStep();
    }

    void cancellingChangesNothing() {
        const Scratch folder;
        const Path wall = folder / "wall-000.png";
        must(writeFile(wall, must(encodePng(sampleImage(64, 64, 9), palette()))));
        const FileContents before = contentsOf(folder.path());
        ScriptedPrompts& prompts = m_editor->prompts();
        for (const char* name : {"replace", "link", "add", "importFolder", "export"}) {
            prompts.willChoose(std::nullopt);
            m_editor->command(name);
        }
        const auto escape = [](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); };
        for (const char* name : {"replace", "link", "add"})
            m_editor->import(name, wall, escape);
        m_editor->import("importFolder", folder.path(), escape);
        for (const char* name : {"remove", "exportAll"}) {
            prompts.willAnswer("Cancel");
            m_editor->command(name);
        }
        prompts.willAnswer("For Editing");
        prompts.willAnswer("Cancel");
        prompts.willChoose(folder.path());
        m_editor->command("exportAll");
        m_editor->finishJobs();
        QVERIFY(prompts.questions.last().startsWith("Overwrite 1 file"));
        QCOMPARE(m_editor->document().undoStack().count(), 0);
        QCOMPARE(differences(contentsOf(folder.path()), before), "");
    }

    void aDropReplacesWhatIsUnderItOrAdds() {
        auto& view = m_editor->part<ShelfView>();
        const Path file = m_editor->png("dropped.png", sampleImage(64, 64, 9));
        m_editor->drop({file}, *view.viewport(), view.visualItemRect(view.item(2)).center());
        QVERIFY(swap().wall(2) == sampleImage(64, 64, 9));
        m_editor->checkOneStep();

        m_editor->drop({file}, *view.viewport(), view.viewport()->rect().bottomLeft() + QPoint(9, -9));
        QCOMPARE(swap().wallCount(), 5);
        auto& shelves = m_editor->part<QListWidget>("shelves");
        m_editor->drop({m_editor->png("a.png", sampleSprite(64, 5)), m_editor->png("b.png", sampleSprite(64, 6))},
                       *shelves.viewport(), shelves.visualItemRect(shelves.item(1)).center());
        QVERIFY(swap().sprite(3) == sampleSprite(64, 5) && swap().sprite(4) == sampleSprite(64, 6));
    }

    void paintsWithANewWall() {
        open(starterSet());
        m_editor->import("add", m_editor->png("mossy_brick.png", sampleImage(64, 64, 3)));
        QCOMPARE(m_editor->label("title"), "Mossy brick");
        QCOMPARE(m_editor->label("useNote"), "Wall code 50");
        QTest::mouseClick(&m_editor->part<QPushButton>("use"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(QApplication::activeWindow() == &m_editor->window(), 60'000);
        m_editor->click({1, 1});
        QCOMPARE(m_editor->wallAt({1, 1}), 50);
        QCOMPARE(m_editor->document().art().tile(50).image.pixels, sampleImage(64, 64, 3).pixels);
        QCOMPARE(text(m_editor->saved().definitions().tile(50).name), "Mossy brick");
        m_editor->key("Ctrl+Z");
        m_editor->key("Ctrl+Z");
        QVERIFY(!m_editor->document().definitions().tile(50).isDefined());
    }

    void aDoubleClickTakesUpAnObject() {
        open(starterSet());
        m_editor->pick(Shelf::Sprites, wolfenstein().object(24).sprite);
        auto& view = m_editor->part<ShelfView>();
        QTest::mouseDClick(view.viewport(), Qt::LeftButton, {}, view.visualItemRect(view.currentItem()).center());
        QVERIFY(m_editor->workbench().drawing().brush(Qt::LeftButton) == (Brush{Plane::Objects, 24}));
    }

    void watchesADemo() {
        m_editor->pick(Shelf::Demos, 0);
        QCOMPARE(m_editor->label("useNote"), "E1M2: Sample 1");
        QCOMPARE(m_editor->part<PictureStrip>("preview").items().size(), 1U);
        m_editor->key("Return");
        QCOMPARE(m_editor->state().slot, 1);
        m_editor->wait(8);
        const GameState end =
            playRecording(wolfenstein(), *m_editor->set().findMap(1), recordingOf(*sampleGraphics().demo(0)));
        QCOMPARE(m_editor->state().tics, 8);
        QCOMPARE(m_editor->state().player.position, end.player.position);
    }

    void saysWhenADemoHasNoMap() {
        GameSet set = sampleSet();
        set.maps = sampleMaps(1);
        open(set);
        m_editor->pick(Shelf::Demos, 0);
        QVERIFY(!m_editor->part<QPushButton>("use").isEnabled());
        QVERIFY(m_editor->label("useNote").contains("no map there"));
    }

    void editsATextWithAPreview() {
        m_editor->pick(Shelf::Texts, 0);
        m_editor->key("Return");
        m_editor->key("Down");
        m_editor->type("AAA ");
        const TextLayout layout = layOutText(m_editor->set(), "^P\r\nAAA The end.\r\n^E");
        QCOMPARE(m_editor->part<PictureStrip>("page").items().at(0).image,
                 toQImage(layout.pages.at(0).image, wolfenstein().palette));
        m_editor->type("^Q ");
        QVERIFY(m_editor->label("problems").startsWith("Line 2"));
        m_editor->pick(Shelf::Walls, 0);
        QCOMPARE(storedText(), "^P\r\nAAA ^Q The end.\r\n^E");
        m_editor->checkOneStep();
    }

    void typingReachesTheDocumentWithoutLeavingTheEditorAndIsOneStep() {
        m_editor->pick(Shelf::Texts, 0);
        m_editor->key("Return");
        m_editor->key("Down");
        m_editor->type("A");
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->window().windowTitle().contains('*'), 60'000);
        m_editor->type("B ");
        QTRY_COMPARE_WITH_TIMEOUT(storedText(), "^P\r\nAB The end.\r\n^E", 60'000);
        m_editor->waitForRecoveryCopy();
        const Path copies = entriesOf(Recovery::rootFolder().toStdU16String()).at(0);
        QVERIFY(must(readUnsavedWork(entriesOf(copies).at(0))).edited.set().graphics == m_editor->set().graphics);
        m_editor->pick(Shelf::Walls, 0);
        m_editor->checkOneStep();
    }

    void aTextStaysOneWhenAllIsTypedOver() {
        m_editor->pick(Shelf::Texts, 0);
        m_editor->key("Return");
        m_editor->key("Ctrl+A");
        m_editor->type("Fin");
        QCOMPARE(assetsOn(m_editor->saved().set(), Shelf::Texts).size(), 1U);
        QCOMPARE(storedText(), "^P\r\nFin");
        QCOMPARE(m_editor->part<QPlainTextEdit>().toPlainText(), "^P\nFin");
    }

    void offersABaseGameForAFileThatTheSetLacks() {
        QVERIFY(!m_editor->part<QPushButton>("chooseBase").isVisible());
        open({.maps = sampleMaps()});
        QVERIFY(m_editor->label("details").contains("has no VSWAP"));
        QString title;
        m_editor->withDialog([&] { QTest::mouseClick(&m_editor->part<QPushButton>("chooseBase"), Qt::LeftButton); },
                             [&](QDialog& dialog) { title = dialog.windowTitle(); });
        QCOMPARE(title, "Base Game");
    }

    void questionsComeOverTheWindowInUse() {
        DialogPrompts prompts(m_editor->window());
        for (QWidget* window : std::initializer_list<QWidget*>{&m_editor->window(), &m_editor->browser()}) {
            giveKeyboardTo(*window);
            const QWidget* parent = nullptr;
            m_editor->withDialog([&] { std::ignore = prompts.ask({.choices = {"Cancel"}}); },
                                 [&](QDialog& dialog) { parent = dialog.parentWidget(); });
            QCOMPARE(parent, window);
        }
    }

    void closesWithTheEditor() {
        m_editor->window().close();
        QVERIFY(!m_editor->browser().isVisible());
    }

    void knowsThePictureCountOfEachRelease() {
        const std::array counts{136, 141, 144, 132, 125, 147};
        for (std::size_t release = 0; release < counts.size(); ++release)
            QCOMPARE(stockPictureCount(static_cast<PictureNumbering>(release)), counts[release]);
    }
};

WW_TEST(GraphicsBrowserTest)
#include "graphics_browser_test.moc"
