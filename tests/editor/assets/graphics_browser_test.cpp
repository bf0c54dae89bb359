#include "editor/assets/asset_pictures.h"
#include "formats/exchange/png.h"
#include "tests/editor/assets/browser_driver.h"
#include "tools/assets/chunk_names.h"

#include <QLineEdit>

using namespace ww;
using namespace ww::test;

class GraphicsBrowserTest : public QObject {
    Q_OBJECT

    std::unique_ptr<BrowserDriver> m_editor;
    Scratch m_scratch;

    void open(Project project) {
        m_editor.reset();
        m_editor = std::make_unique<BrowserDriver>("assets.graphics", std::move(project));
    }
    Path png(const char* name, const IndexedImage& image) {
        must(writePng(m_scratch / name, image, m_editor->document().definitions().palette));
        return m_scratch / name;
    }
    const SwapFile& swap() { return *m_editor->set().swap; }

private slots:
    void init() { open(Project::untitled(sampleSet())); }
    void cleanup() { m_editor.reset(); }

    void replacesAWallAndItsTwinInOneStep() {
        const auto white = IndexedImage::filled(64, 64, 15);
        m_editor->import("replace", png("white.png", white));
        QCOMPARE(m_editor->document().art().tile(1).image.pixels, white.pixels);
        QVERIFY(m_editor->document().definitions().palette[swap().wall(1)->at(0, 0)].red < 200);
        m_editor->key("Ctrl+Z");
        QVERIFY(swap() == sampleSwap());
    }

    void previewsThePaletteMatchAndKeepsTransparency() {
        QImage image(64, 64, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        image.setPixel(30, 40, qRgb(250, 3, 7));
        QVERIFY(image.save(pathText(m_scratch / "dot.png")));
        m_editor->pick(Shelf::Sprites, 1);
        m_editor->import("replace", m_scratch / "dot.png", [](QDialog& dialog) {
            QVERIFY(EditorDriver::child<QLabel>(dialog, "notes").text().contains("1 pixel took the nearest"));
            const auto& pictures = EditorDriver::child<PictureStrip>(dialog).items();
            QVERIFY(pictures.at(0).image.pixel(30, 40) != pictures.at(1).image.pixel(30, 40));
        });
        QCOMPARE(std::ranges::count(swap().sprite(1)->mask, 1), 1);
    }

    void refusesAFileOfTheWrongSize() {
        m_editor->prompts().willChoose(png("small.png", sampleImage(32, 32, 1)));
        m_editor->command("replace");
        QVERIFY(m_editor->prompts().errors.join(' ').contains("small.png: a wall of this set must be 64x64"));
        QVERIFY(!m_editor->document().isModified());
    }

    void warnsOfChunkCountsOnAddingAndRemoving() {
        m_editor->pick(Shelf::Pictures, 0);
        QVERIFY(m_editor->import("add", png("new.png", sampleImage(16, 4, 9))).contains("9 chunks instead of 8"));
        QVERIFY(m_editor->set().graphics->picture(3) == sampleImage(16, 4, 9));
        m_editor->prompts().willAnswer("Remove and Renumber");
        m_editor->key("Del");
        QVERIFY(m_editor->prompts().questions.join(' ').contains("8 chunks instead of 9"));
        QVERIFY(m_editor->set().graphics == sampleGraphics());
    }

    void emptiesASpriteAndKeepsTheNumbers() {
        m_editor->pick(Shelf::Sprites, 0);
        m_editor->prompts().willAnswer("Leave Empty");
        m_editor->command("remove");
        QVERIFY(!swap().hasSprite(0) && swap().hasSprite(2));
    }

    void exportsOne() {
        m_editor->pick(Shelf::Walls, 2);
        m_editor->prompts().willChoose(m_scratch / "out.png");
        m_editor->key("Ctrl+E");
        m_editor->finishJobs();
        QVERIFY(must(decodePng(must(readFile(m_scratch / "out.png")), "", m_editor->document().definitions().palette))
                    .image == swap().wall(2));
    }

    void takesBackOnlyWhatChangedInAnExportedFolder() {
        const Scratch folder;
        m_editor->exportAll("For Editing", folder.path());
        QCOMPARE(entriesOf(folder.path()).size(), 11U);
        m_editor->import("importFolder", folder.path());
        QVERIFY(!m_editor->document().isModified());
        must(writePng(folder / "sprite-002.png", sampleSprite(64, 7), m_editor->document().definitions().palette));
        m_editor->import("importFolder", folder.path());
        QVERIFY(swap().sprite(2) == sampleSprite(64, 7));
        QVERIFY(swap().wallPages == sampleSwap().wallPages);
    }

    void followsALinkedFileUntilUnlinked() {
        m_editor->pick(Shelf::Walls, 2);
        m_editor->import("link", png("linked.png", sampleImage(64, 64, 20)));
        QVERIFY(m_editor->label("details").contains("linked.png"));
        for (const int seed : {21, 22}) {
            png("linked.png", sampleImage(64, 64, seed));
            QTRY_VERIFY_WITH_TIMEOUT(swap().wall(2) == sampleImage(64, 64, seed), 60'000);
        }
        m_editor->command("unlink");
        QVERIFY(m_editor->document().project().settings().links.empty());
    }

    void editsATextWithAPreview() {
        m_editor->pick(Shelf::Texts, 0);
        const QImage before = m_editor->part<PictureStrip>("page").items().at(0).image;
        m_editor->key("Return");
        m_editor->key("Down");
        m_editor->type("AAA ");
        QVERIFY(m_editor->part<PictureStrip>("page").items().at(0).image != before);
        m_editor->type("^Q ");
        QVERIFY(m_editor->label("problems").startsWith("Line 2"));
        m_editor->pick(Shelf::Walls, 0);
        QCOMPARE(text(asText(m_editor->set().graphics->chunks[6].data.view())), "^P\r\nAAA ^Q The end.\r\n^E");
    }

    void knowsThePictureCountOfEachRelease() {
        const std::array counts{136, 141, 144, 132, 125, 147};
        for (std::size_t release = 0; release < counts.size(); ++release)
            QCOMPARE(stockPictureCount(static_cast<PictureNumbering>(release)), counts[release]);
    }

    void namesAndAnimatesTheShareware() {
        WW_NEED_DATA();
        open(must(Project::open(m_scratch.copyOf(dataPath("data/shareware")))));
        m_editor->shoot("walls");
        m_editor->pick(Shelf::Pictures, 96);
        QCOMPARE(m_editor->label("title"), "Title screen");
        m_editor->shoot("pictures");
        m_editor->pick(Shelf::Screens, 0);
        m_editor->shoot("screens");
        m_editor->pick(Shelf::Texts, 0);
        QCOMPARE(m_editor->label("problems"), "");
        m_editor->shoot("texts");

        m_editor->pick(Shelf::Walls, 0);
        m_editor->import("add", png("added.png", sampleImage(64, 64, 3)),
                         [this](QDialog& dialog) { m_editor->shoot("import", &dialog); });
        QVERIFY(swap().wall(98) == sampleImage(64, 64, 3));
        QCOMPARE(swap().wallCount(), 108);

        m_editor->pick(Shelf::Sprites, 0);
        QTest::keyClicks(&m_editor->part<QLineEdit>("search"), "guard patrol 1, left");
        m_editor->shoot("search");
        QTest::keyClicks(&m_editor->part<QLineEdit>("search"), " 60");
        QCOMPARE(m_editor->label("title"), "Guard, patrol 1, left");
        m_editor->key("Space");
        QTRY_COMPARE_WITH_TIMEOUT(m_editor->part<PictureStrip>("preview").items().at(0).caption, "Sprite 68", 60'000);
    }
};

WW_TEST(GraphicsBrowserTest)
#include "graphics_browser_test.moc"
