#include "engine/rules/definitions.h"
#include "formats/base/nearest_colour.h"
#include "tests/support/sets/sample_set.h"
#include "tests/support/test.h"
#include "tools/assets/dark_twin.h"
#include "tools/pixels/drawing.h"
#include "tools/pixels/ramps.h"
#include "tools/pixels/sheet_cells.h"

#include <random>

using namespace ww;
using namespace ww::test;

class PixelsTest : public QObject {
    Q_OBJECT

    const Palette& m_palette = Definitions::builtIn(Edition::Registered).palette;

    static PngPicture plain(Rgb colour, int side = 32) {
        return {side, side, std::vector<PngPixel>(static_cast<std::size_t>(side) * side, {colour, 255})};
    }
    static Rgb anyColour(std::mt19937& random) {
        const auto byte = [&] { return static_cast<std::uint8_t>(random()); };
        return {byte(), byte(), byte()};
    }
    [[nodiscard]] double errorOfMean(const IndexedImage& image, Rgb wanted) const {
        std::array<std::size_t, 3> sums{};
        for (const std::uint8_t index : image.pixels)
            sums = {sums[0] + m_palette[index].red, sums[1] + m_palette[index].green, sums[2] + m_palette[index].blue};
        const auto mean = [&](int channel) { return static_cast<std::uint8_t>(sums[channel] / image.pixels.size()); };
        return colourDifference(labOf(Rgb{mean(0), mean(1), mean(2)}), labOf(wanted));
    }

private slots:
    void knowsThePublishedValuesOfLab() {
        const LabColour red = labOf(Rgb{255, 0, 0});
        QVERIFY(std::abs(red.lightness - 54.3) < 0.2 && std::abs(red.a - 80.8) < 0.2 && std::abs(red.b - 69.9) < 0.2);
    }

    void matchesCloserToTheEyeThanPlainDistanceDoes() {
        std::mt19937 random(1992);
        ColourMatcher matcher(m_palette);
        double ours = 0;
        double byRgb = 0;
        for (int count = 0; count < 2000; ++count) {
            const Rgb colour = anyColour(random);
            const Rgb chosen = m_palette[matcher.nearest(colour)];
            QVERIFY(!isSameOnVga(chosen, kKeyColour));
            ours += colourDifference(labOf(colour), labOf(chosen));
            byRgb += colourDifference(labOf(colour), labOf(m_palette[nearestColour(m_palette, colour)]));
        }
        qInfo("mean difference %.2f, and %.2f by RGB", ours / 2000, byRgb / 2000);
        QCOMPARE_LT(ours, 0.85 * byRgb);
    }

    void aDitherComesCloserOnTheWholeAndSparesExactColours() {
        for (const Dither dither : {Dither::Ordered, Dither::Diffused}) {
            std::mt19937 random(5);
            double flat = 0;
            double dithered = 0;
            for (int count = 0; count < 30; ++count) {
                const Rgb colour = anyColour(random);
                flat += errorOfMean(matchPicture(plain(colour), m_palette), colour);
                dithered += errorOfMean(matchPicture(plain(colour), m_palette, {dither}), colour);
            }
            QCOMPARE_LT(dithered, flat / 3);
            QCOMPARE(matchPicture(plain(m_palette[210]), m_palette, {dither}).pixels, Bytes(32 * 32, 210));
        }
    }

    void neverChoosesAReservedColour() {
        PngPicture picture = plain({}, 16);
        for (int index = 0; index < 256; ++index) {
            picture.pixels[index].colour = m_palette[index];
            picture.indices.push_back(static_cast<std::uint8_t>(index));
        }
        const ColourSet reserved = must(parseColourSet("0, 32 - 47;200–255"));
        QCOMPARE(describeColourSet(reserved), "0,32-47,200-255");
        for (const Dither dither : {Dither::None, Dither::Ordered, Dither::Diffused}) {
            const IndexedImage image = matchPicture(picture, m_palette, {dither, reserved});
            for (int index = 0; index < 256; ++index)
                QVERIFY(reserved[index] ? !reserved[image.pixels[index]] : image.pixels[index] == index);
        }
        for (const char* mistake : {"256", "5-", "red", "0-255", "-3"})
            QVERIFY2(!parseColourSet(mistake), mistake);
    }

    void findsTheRampsOfAnyPalette() {
        const Ramps stock(m_palette);
        QCOMPARE(stock.describe(stock.rampOf(210)), "208-223");
        QVERIFY(stock.lighter()[25] == 24 && stock.darker()[25] == 26 && stock.darker()[223] == 223);
        Palette shuffled = m_palette;
        std::ranges::shuffle(shuffled, std::mt19937(3));
        for (const Palette& palette : {m_palette, shuffled}) {
            const Ramps ramps(palette);
            int moved = 0;
            for (const std::uint8_t index : unchangedColours()) {
                const std::uint8_t lighter = ramps.lighter()[index];
                QVERIFY(labOf(palette[lighter]).lightness >= labOf(palette[index]).lightness);
                QCOMPARE(ramps.rampOf(lighter), ramps.rampOf(index));
                moved += lighter != index ? 1 : 0;
            }
            QCOMPARE_GT(moved, 210);
        }
    }

    void shapesFillTheirBoundsAndAreSymmetric() {
        for (int width = 1; width <= 12; ++width) {
            for (int height = 1; height <= 12; ++height) {
                IndexedImage image = IndexedImage::transparent(width, height);
                for (const TilePos pixel : ellipsePixels(pixelsIn(image), false))
                    putInk(image, pixel, 1);
                QVERIFY(image == mirrored(image) && image == upsideDown(image));
                QVERIFY(inkAt(image, {0, height / 2}) && inkAt(image, {width / 2, 0}));
                if (std::min(width, height) > 4) {
                    QVERIFY(!inkAt(image, {0, 0}));
                    QCOMPARE(patchAt(image, {width / 2, height / 2}, pixelsIn(image)).size() +
                                 pixelsWithInk(image, 1).size(),
                             ellipsePixels(pixelsIn(image), true).size());
                }
                const PixelList line = linePixels({0, 0}, pixelsIn(image).last);
                QVERIFY(std::ssize(line) == std::max(width, height) && line.back() == pixelsIn(image).last);
            }
        }
    }

    void turnsAndRollsLoseNothing() {
        for (int seed = 0; seed < 10; ++seed) {
            const IndexedImage image = sampleImage(3 + seed, 7, seed);
            QVERIFY(turned(turned(image)) == mirrored(upsideDown(image)));
            QCOMPARE(turned(image).at(6, 0), image.at(0, 0));
            QVERIFY(rolled(rolled(image, {seed, -9}), {-seed, 9}) == image);
        }
    }

    void cutsASheetByItsGapsWhereverTheFiguresStand() {
        std::mt19937 random(11);
        for (int run = 0; run < 20; ++run) {
            PngPicture sheet{300, 200, std::vector<PngPixel>(60'000)};
            std::vector<TileRect> figures;
            const auto upTo = [&](int most) { return static_cast<int>(random() % (most + 1)); };
            for (int index = 0; index < 15; ++index) {
                const TilePos corner{index % 5 * 60 + upTo(5), index / 5 * 66 + upTo(5)};
                TileRect& figure =
                    figures.emplace_back(TileRect{corner, corner + TilePos{25 + upTo(15), 30 + upTo(25)}});
                for (const auto [x, y] : figure)
                    sheet.pixels[y * 300 + x].alpha = 255;
                // A spark that stands apart.
                figure.last.x += index == 7 ? 3 : 0;
                sheet.pixels[corner.y * 300 + figure.last.x].alpha = 255;
            }
            QVERIFY(must(cellsBetweenGaps(sheet)) == figures);
        }
        QVERIFY(must(cellsOfGrid(plain({}, 21), {8, 8, 1, 2})).back() == (TileRect{{11, 11}, {18, 18}}));
        QCOMPARE(errorOf(cellsOfGrid(plain({}, 64), {1, 1})), "that makes over 2000 cells");
    }

    void aTwinFollowsOnlyWhatChangedInItsOwnShades() {
        Bytes light(4096, 20);
        Bytes dark(4096, 22);
        std::fill_n(light.begin(), 2000, 26);
        std::fill_n(dark.begin(), 2000, 27);
        dark[9] = 32;
        Bytes drawn = light;
        drawn[0] = 20;
        Bytes wanted = dark;
        wanted[0] = 22;
        QVERIFY(twinAfterEdit({Blob(dark)}, {Blob(light)}, {Blob(drawn)}, m_palette).data == Blob(wanted));
        QVERIFY(!isShadeOf({Blob(sampleImage(64, 64, 1).pixels)}, {Blob(light)}, m_palette));
    }
};

WW_TEST(PixelsTest)
#include "pixels_test.moc"
