#include "formats/base/grid.h"
#include "tests/support/test.h"
#include "tools/starter/artwork.h"
#include "tools/starter/lettering.h"

namespace ww::test {

class ArtScriptsTest : public QObject {
    Q_OBJECT

    /// A space, and an exclamation mark that is two pixels wide and three high.
    static Font tinyFont() {
        const Scratch scratch;
        must(writeFile(scratch / "font.txt", asBytes("... ##.\n... ##.\n... #..\n")));
        return must(starter::readFont(scratch / "font.txt"));
    }

    static starter::Artwork drawn(const std::string& script) {
        const Scratch scratch;
        must(writeFile(scratch / "a.txt", asBytes("paint r glows { 40 } paint g glows { 100 }\n" + script)));
        return must(starter::drawArtwork(scratch.path(), tinyFont()));
    }

    static std::pair<QRect, int> extentOf(const IndexedImage& image, int colour) {
        std::pair<QRect, int> extent;
        for (const TilePos pixel : TileRect{{0, 0}, {image.width - 1, image.height - 1}}) {
            if (image.isOpaque(pixel.x, pixel.y) && image.at(pixel.x, pixel.y) == colour)
                extent = {extent.first | QRect(pixel.x, pixel.y, 1, 1), extent.second + 1};
        }
        return extent;
    }

private slots:
    void aFontLosesBlankColumnsAndGainsABlankRow() {
        const Font font = tinyFont();
        QCOMPARE(font.glyphs[' '].width, 4);
        QCOMPARE(font.glyphs['!'].width, 3);
        QCOMPARE(Bytes(font.glyphs['!'].pixels.begin(), font.glyphs['!'].pixels.begin() + 12),
                 (Bytes{0, 0, 0, 15, 15, 0, 15, 15, 0, 15, 0, 0}));
        const Glyph bold = starter::emboldened(font, 20).glyphs['!'];
        QCOMPARE(bold.width, 5);
        QCOMPARE(Bytes(bold.pixels.begin() + 10, bold.pixels.begin() + 15), (Bytes{15, 15, 15, 15, 0}));
    }

    // On a picture of 40x40, whose origin is the middle of its bottom edge.
    void shapesLandWhereTheyArePut_data() {
        QTest::addColumn<QString>("scene");
        QTest::addColumn<QRect>("bounds");
        QTest::addColumn<int>("area");
        QTest::newRow("a box") << "box 0 10 0 8 4 2 r" << QRect(16, 28, 8, 4) << 32;
        QTest::newRow("a ball") << "ball 0 20 0 20 20 20 r" << QRect(10, 10, 20, 20) << 314;
        QTest::newRow("a block loses its corners") << "block 0 20 0 20 20 20 5.5 r" << QRect(10, 10, 20, 20) << 340;
        QTest::newRow("a rod") << "rod 0 10 0 0 30 0 4 4 r" << QRect(16, 10, 8, 20) << 160;
        QTest::newRow("a rod that tapers") << "rod 0 10 0 0 30 0 6 2 r" << QRect(14, 10, 12, 20) << 160;
        QTest::newRow("moved") << "move 5 6 0 box 0 10 0 8 4 2 r" << QRect(21, 22, 8, 4) << 32;
        QTest::newRow("scaled") << "scale 2 2 1 box 0 10 0 8 4 2 r" << QRect(12, 16, 16, 8) << 128;
        QTest::newRow("rolled") << "move 0 20 0 roll 90 box 0 0 0 8 4 2 r" << QRect(18, 16, 4, 8) << 32;
        QTest::newRow("seen end on") << "move 0 20 0 yaw 90 box 0 0 0 8 4 2 r" << QRect(19, 18, 2, 4) << 8;
        QTest::newRow("mirrored") << "mirror box 10 10 0 2 2 2 r" << QRect(9, 29, 22, 2) << 8;
        QTest::newRow("repeated") << "repeat 3 0 4 0 box 0 10 0 2 2 2 r" << QRect(19, 21, 2, 10) << 12;
        QTest::newRow("in a ring") << "move 0 20 0 around 4 box 10 0 0 2 2 2 r" << QRect(9, 9, 22, 22) << 16;
        QTest::newRow("half hidden") << "{ box 2 10 5 4 4 2 g box 0 10 0 8 4 2 r }" << QRect(16, 28, 4, 4) << 16;
        QTest::newRow("pixels") << "pixels 0 10 0 { r.r g.r }" << QRect(20, 30, 3, 2) << 3;
        QTest::newRow("text") << "text 0 10 0 1 r !!" << QRect(18, 23, 5, 3) << 10;
    }

    void shapesLandWhereTheyArePut() {
        QFETCH(QString, scene);
        QFETCH(QRect, bounds);
        QFETCH(int, area);
        const auto [box, pixels] = extentOf(drawn("picture 3 40 40 " + scene.toStdString()).pictures.at(3), 40);
        QCOMPARE(box, bounds);
        QVERIFY2(std::abs(pixels - area) <= area / 50, qPrintable(QString::number(pixels)));
    }

    void viewsWalkRoundTheFigure() {
        const starter::Artwork artwork = drawn("views 10 box 0 20 12 4 4 4 r");
        const auto across = [&](int view) {
            return QRectF(extentOf(artwork.sprites.at(10 + view), 40).first).center().x();
        };
        QCOMPARE(artwork.sprites.size(), 8U);
        // What is in front of it points left in view 2, and right in view 6.
        QCOMPARE((QList{across(0), across(2), across(4), across(6)}), (QList<double>{32, 20, 32, 44}));
    }
};

WW_TEST(ArtScriptsTest)

}  // namespace ww::test

#include "art_scripts_test.moc"
