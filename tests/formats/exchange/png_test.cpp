#include "formats/exchange/png.h"
#include "formats/base/grid.h"
#include "tests/support/png_in_palette.h"
#include "tests/support/test.h"

#include <QBuffer>
#include <QImage>

#include <random>

using namespace ww;
using namespace ww::test;

namespace {

/// Entries 200 and 100 are the same colour.
Palette rampPalette() {
    Palette palette;
    for (int i = 0; i < 256; ++i)
        palette[i] = {static_cast<std::uint8_t>(i), static_cast<std::uint8_t>(i * 37),
                      static_cast<std::uint8_t>(i * 91)};
    palette[200] = palette[100];
    return palette;
}

Bytes savedByQt(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return {buffer.data().begin(), buffer.data().end()};
}

}  // namespace

class PngTest : public QObject {
    Q_OBJECT

private slots:
    void keepsIndicesAndTransparency() {
        std::mt19937 random(1);
        for (int round = 0; round < 60; ++round) {
            const int width = 1 + static_cast<int>(random() % 20);
            IndexedImage image = round % 2 == 0 ? IndexedImage::filled(width, 9) : IndexedImage::transparent(width, 9);
            for (const TilePos pos : TileRect{{0, 1}, {width - 1, 8}})
                image.set(pos.x, pos.y, static_cast<std::uint8_t>(random()));
            image.set(0, 1, 200);
            image.set(0, 2, 255);
            const auto decoded = must(decodePng(must(encodePng(image, rampPalette())), "a.png", rampPalette()));
            QVERIFY(decoded.image == image);
            QCOMPARE(decoded.recoloured, 0);
        }
    }

    void writesWhatOtherProgramsRead() {
        IndexedImage image = IndexedImage::transparent(2, 1);
        image.set(1, 0, 200);
        const Bytes file = must(encodePng(image, rampPalette()));
        const QImage read = QImage::fromData(file.data(), static_cast<int>(file.size()));
        QCOMPARE(read.format(), QImage::Format_Indexed8);
        QCOMPARE(read.pixelIndex(1, 0), 200);
        QCOMPARE(qAlpha(read.pixel(0, 0)), 0);
        QCOMPARE(qRed(read.pixel(1, 0)), 100);
    }

    void readsOtherKinds_data() {
        QTest::addColumn<QImage::Format>("format");
        QTest::newRow("true colour") << QImage::Format_ARGB32;
        QTest::newRow("16 bits") << QImage::Format_RGBA64;
        QTest::newRow("a palette of its own") << QImage::Format_Indexed8;
    }

    void readsOtherKinds() {
        QFETCH(QImage::Format, format);
        QImage image(3, 1, QImage::Format_ARGB32);
        image.setPixel(0, 0, qRgba(9, 9, 9, 0));
        image.setPixel(1, 0, qRgb(2, 74, 182));
        image.setPixel(2, 0, qRgb(2, 74, 188));
        const QList<QRgb> table{image.pixel(2, 0), image.pixel(1, 0), image.pixel(0, 0)};
        const auto decoded = must(decodePng(savedByQt(image.convertToFormat(format, table)), "a.png", rampPalette()));
        QCOMPARE(decoded.image.pixels, (Bytes{0, 2, 2}));
        QCOMPARE(decoded.image.mask, (Bytes{0, 1, 1}));
        QCOMPARE(decoded.recoloured, 1);
    }

    void refusesBadFiles() {
        const auto errorFor = [](const Bytes& bytes) { return errorOf(decodePng(bytes, "a.png", rampPalette())); };
        QCOMPARE(errorFor({'B', 'M'}), "a.png: this is not a PNG, BMP, GIF or PCX file");
        QCOMPARE(errorFor(must(encodePng(IndexedImage::filled(5000, 1), rampPalette()))),
                 "a.png: the picture is 5000x1, and at most 4096x4096 can be read");
        Bytes cut = must(encodePng(IndexedImage::filled(8, 8), rampPalette()));
        cut.resize(100);
        QCOMPARE(errorFor(cut), "a.png: damaged PNG: the file is cut short");
    }
};

WW_TEST(PngTest)
#include "png_test.moc"
