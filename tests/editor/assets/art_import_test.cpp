#include "editor/assets/asset_pictures.h"
#include "formats/exchange/sheets.h"
#include "tests/editor/assets/browser_driver.h"
#include "tools/bundled/starter_set.h"

#include <QPainter>

#include <random>

using namespace ww;
using namespace ww::test;

class ArtImportTest : public QObject, GraphicsFixture {
    Q_OBJECT

    const GraphicsFile& graphics() { return *m_editor->set().graphics; }
    QColor colourOf(std::uint8_t index) {
        const Rgb colour = m_editor->document().definitions().palette[index];
        return {colour.red, colour.green, colour.blue};
    }
    static void keepSize(QDialog& dialog) { toggleBox(dialog, "scale"); }

    static QRect opaquePart(const IndexedImage& image) {
        QRect part;
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x)
                part |= image.isOpaque(x, y) ? QRect(x, y, 1, 1) : QRect();
        }
        return part;
    }

private slots:
    void init() { open(sampleSet()); }
    void cleanup() { m_editor.reset(); }

    void replacesAWallAndItsTwinInOneStep() {
        const auto white = IndexedImage::filled(64, 64, 15);
        m_editor->import("replace", m_editor->png("white.png", white));
        QVERIFY(swap().wall(0) == white);
        QVERIFY(qAbs(colourOf(swap().wall(1)->at(0, 0)).red() - 178) < 8);
        m_editor->checkOneStep();
        m_editor->import("replace", m_editor->png("white.png", white),
                         [](QDialog& dialog) { toggleBox(dialog, "darkTwin"); });
        QVERIFY(swap().wall(0) == white && !swap().hasWall(1));
    }

    void previewsThePaletteMatchAndKeepsTransparency() {
        QImage image(64, 64, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        image.setPixel(30, 40, qRgb(250, 3, 7));
        m_editor->pick(Shelf::Sprites, 1);
        m_editor->import("replace", m_editor->png("dot.png", image), [](QDialog& dialog) {
            QVERIFY(notesOf(dialog).contains("1 pixel took the nearest"));
            const auto& pictures = EditorDriver::child<PictureStrip>(dialog).items();
            const Rgb red = wolfenstein().palette[32];
            QCOMPARE(pictures.at(0).image.pixel(30, 40), qRgb(250, 3, 7));
            QCOMPARE(pictures.at(1).image.pixel(30, 40), qRgb(red.red, red.green, red.blue));
        });
        QCOMPARE(opaquePart(*swap().sprite(1)), QRect(30, 40, 1, 1));
        m_editor->checkOneStep();
    }

    void readsEveryDepthOfPng_data() {
        QTest::addColumn<int>("format");
        QTest::newRow("one bit") << int{QImage::Format_Mono};
        QTest::newRow("grey") << int{QImage::Format_Grayscale8};
        QTest::newRow("16-bit grey") << int{QImage::Format_Grayscale16};
        QTest::newRow("16-bit colour") << int{QImage::Format_RGBA64};
    }

    void readsEveryDepthOfPng() {
        QFETCH(int, format);
        QImage image(128, 128, QImage::Format_RGB32);
        image.fill(format == QImage::Format_Mono ? Qt::white : colourOf(8));
        m_editor->import("replace", m_editor->png("deep.png", image.convertToFormat(QImage::Format(format))));
        QCOMPARE(colourOf(swap().wall(0)->at(9, 9)), image.pixelColor(0, 0));
    }

    void clearsTheCornerColourAndNoneThatIsOnlyLikeIt() {
        QImage image(64, 64, QImage::Format_RGB32);
        image.fill(qRgb(255, 0, 255));
        QPainter(&image).fillRect(20, 30, 10, 34, QColor(250, 0, 250));
        const Path file = m_editor->png("keyed.png", image);
        m_editor->pick(Shelf::Sprites, 1);
        m_editor->import("replace", file, [](QDialog& dialog) { QVERIFY(notesOf(dialog).startsWith("340 pixels")); });
        QCOMPARE(opaquePart(*swap().sprite(1)), QRect(20, 30, 10, 34));
        m_editor->checkOneStep();
        QVERIFY(m_editor->import("replace", file, [](QDialog& dialog) { toggleBox(dialog, "cornerIsClear"); })
                    .contains("at most 4096"));
        QCOMPARE(opaquePart(*swap().sprite(1)), QRect(0, 0, 64, 64));
    }

    void shrinksAWallByBlendingItsColours() {
        QImage stripes(256, 128, QImage::Format_RGB32);
        stripes.fill(Qt::black);
        for (int x = 0; x < 128; x += 2)
            QPainter(&stripes).fillRect(x, 0, 1, 128, Qt::white);
        m_editor->import("replace", m_editor->png("large.png", stripes), [](QDialog& dialog) {
            QVERIFY2(notesOf(dialog).contains("256×128, and is scaled to 64×64"), qPrintable(notesOf(dialog)));
        });
        QVERIFY(qAbs(colourOf(swap().wall(0)->at(31, 63)).green() - 127) < 8);
        QCOMPARE(colourOf(swap().wall(0)->at(32, 0)), QColor(Qt::black));
    }

    void enlargesOrRepeatsASmallWall() {
        GameSet set = sampleSet();
        set.swap = sampleSwap(128);
        open(set);
        const IndexedImage small = sampleImage(64, 64, 4);
        m_editor->import("replace", m_editor->png("small.png", small));
        const IndexedImage enlarged = *swap().wall(0);
        m_editor->checkOneStep();
        m_editor->import("replace", m_editor->png("small.png", small), keepSize);
        const IndexedImage repeated = *swap().wall(0);
        for (int at = 0; at < 128; ++at) {
            QCOMPARE(enlarged.at(at, 127 - at), small.at(at / 2, (127 - at) / 2));
            QCOMPARE(repeated.at(at, 127 - at), small.at(at % 64, (127 - at) % 64));
        }
    }

    void standsASpriteOnTheFloor_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("scaled");
        QTest::addColumn<QRect>("part");
        QTest::newRow("cropped") << QSize(20, 30) << true << QRect(22, 34, 20, 30);
        QTest::newRow("tall") << QSize(100, 200) << true << QRect(16, 0, 32, 64);
        QTest::newRow("wide") << QSize(256, 64) << true << QRect(0, 48, 64, 16);
        QTest::newRow("small square") << QSize(32, 32) << true << QRect(0, 0, 64, 64);
        QTest::newRow("small square, unscaled") << QSize(32, 32) << false << QRect(16, 32, 32, 32);
        QTest::newRow("tall, unscaled") << QSize(10, 200) << false << QRect(27, 0, 10, 64);
    }

    void standsASpriteOnTheFloor() {
        QFETCH(QSize, size);
        QFETCH(bool, scaled);
        QFETCH(QRect, part);
        IndexedImage figure = IndexedImage::filled(size.width(), size.height(), 4);
        figure.mask.assign(figure.pixels.size(), 1);
        figure.mask[figure.indexOf(5, 5)] = 0;
        m_editor->pick(Shelf::Sprites, 1);
        m_editor->import("replace", m_editor->png("figure.png", figure), scaled ? nullptr : keepSize);
        QCOMPARE(opaquePart(*swap().sprite(1)), part);
    }

    void scalesAPictureOrPadsItsWidth() {
        m_editor->pick(Shelf::Pictures, 0);
        const Path file = m_editor->png("odd.png", IndexedImage::filled(30, 7, 4));
        QCOMPARE(m_editor->import("replace", file), "");
        QVERIFY(graphics().picture(0) == IndexedImage::filled(8, 10, 4));
        QVERIFY(m_editor->import("replace", file, keepSize).contains("replaces a picture of 8×10"));
        const IndexedImage padded = *graphics().picture(0);
        QVERIFY(padded.width == 32 && padded.height == 7 && padded.at(29, 6) == 4 && padded.at(30, 6) == 0);
    }

    void replacesAFont() {
        Font font{.height = 3};
        font.glyphs['B'] = {2, {15, 0, 15, 15, 0, 15}};
        font.glyphs[' '] = {4, Bytes(12)};
        // As a paint program would save it.
        const QImage sheet = toQImage(sheetOfFont(font), m_editor->document().definitions().palette);
        m_editor->pick(Shelf::Fonts, 0);
        m_editor->import("replace", m_editor->png("font.png", sheet.convertToFormat(QImage::Format_ARGB32)));
        QVERIFY(graphics().font(0) == font);
        QVERIFY(m_editor->label("details").contains("3 high"));
        m_editor->checkOneStep();
    }

    void replacesTheTiles() {
        std::vector<IndexedImage> tiles;
        for (int seed = 0; seed < 6; ++seed)
            tiles.push_back(sampleImage(8, 8, seed));
        const Path file = m_editor->png("tiles.png", sheetOfImages(tiles, 3));
        m_editor->pick(Shelf::Tiles, 0);
        QVERIFY(m_editor->import("add", file).contains("only one tile sheet"));
        m_editor->import("replace", file);
        QVERIFY(graphics().tiles() == tiles);
        m_editor->checkOneStep();
    }

    void takesAnEndScreenThroughATextArtEditor() {
        open(starterSet());
        const Scratch folder;
        m_editor->pick(Shelf::Screens, 0);
        m_editor->prompts().willChoose(folder / "exit.b800");
        m_editor->command("export");
        m_editor->finishJobs();
        Bytes cells = must(readFile(folder / "exit.b800"));
        QCOMPARE(cells.size(), 4000U);
        constexpr std::uint8_t kOnRed = 0x40;
        poke(cells, 0, ' ' | kOnRed << 8, 2);
        std::ranges::copy(asBytes("\x1ASAUCE00"), std::back_inserter(cells));
        m_editor->import("replace", m_editor->file("exit.bin", cells));
        QCOMPARE(m_editor->part<PictureStrip>("preview").items().at(0).image.pixel(4, 8), qRgb(170, 0, 0));
        m_editor->checkOneStep();
    }

    void refusesWhatDoesNotBelong_data() {
        QTest::addColumn<int>("shelf");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cause");
        const auto row = [](Shelf shelf, const char* name, const char* cause) {
            QTest::newRow(name) << static_cast<int>(shelf) << name << cause;
        };
        row(Shelf::Walls, "words.png", "this is not a PNG, BMP, GIF or PCX file");
        row(Shelf::Walls, "wall.bin", "is not the raw data");
        row(Shelf::Sprites, "cut.png", "cut short");
        row(Shelf::Fonts, "font.png", "16 rows of 16 cells");
        row(Shelf::Tiles, "tiles.png", "cannot be cut into squares");
        row(Shelf::Texts, "story.txt", "does not start with ^P");
        row(Shelf::Demos, "demo.dmo", "is not the raw data");
    }

    void refusesWhatDoesNotBelong() {
        QFETCH(int, shelf);
        QFETCH(QString, name);
        QFETCH(QString, cause);
        Bytes bytes = must(readFile(m_editor->png("any.png", sampleImage(30, 30, 1))));
        if (name == "cut.png")
            bytes.resize(bytes.size() - 100);
        else if (name == "words.png" || !name.endsWith("png"))
            bytes.assign(50, 'a');
        m_editor->pick(static_cast<Shelf>(shelf), 0);
        m_editor->prompts().willChoose(m_editor->file(qPrintable(name), bytes));
        m_editor->command("replace");
        const QString error = m_editor->prompts().errors.join(' ');
        QVERIFY2(error.contains(name) && error.contains(cause), qPrintable(error));
        QVERIFY(!m_editor->document().isModified());
    }

    void rebuildsTheDictionaryOnlyWhenNeeded() {
        const auto stored = [this](const char* name) { return must(readFile(m_editor->folder() / name)); };
        const Bytes dictionary = stored("VGADICT.WL6");
        m_editor->pick(Shelf::Pictures, 0);
        m_editor->import("replace", m_editor->png("usual.png", sampleImage(8, 10, 9)));
        m_editor->checkOneStep();
        QCOMPARE(stored("VGADICT.WL6"), dictionary);

        // The set has none of these colours, so their codes are long.
        IndexedImage rare = IndexedImage::filled(320, 200);
        std::minstd_rand random(1);
        std::ranges::generate(rare.pixels, [&] { return static_cast<std::uint8_t>(128 + random() % 127); });
        m_editor->import("replace", m_editor->png("rare.png", rare), keepSize);
        QVERIFY(graphics().picture(0) == rare);
        m_editor->checkOneStep();
        QVERIFY(stored("VGADICT.WL6") != dictionary);
        QVERIFY(stored("VGAGRAPH.WL6").size() < 65'520);
    }
};

WW_TEST(ArtImportTest)
#include "art_import_test.moc"
