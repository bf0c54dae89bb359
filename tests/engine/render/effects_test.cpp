#include "engine/render/effects.h"
#include "engine/render/coloured_image.h"
#include "engine/render/intermission.h"
#include "tests/engine/render/stage.h"

#include <QRgb>

#include <random>

using namespace ww;
using namespace ww::test;

class EffectsTest : public QObject {
    Q_OBJECT

private slots:
    void flashesTintTowardRedOrGold() {
        const Palette& palette = wolfenstein().palette;
        QVERIFY(flashedPalette(palette, {}) == palette);
        // Colour 7 is 42, 42, 42 on VGA's scale, and becomes 58, 11, 11 and then 45, 45, 36.
        QVERIFY(flashedPalette(palette, {.damageStep = 6, .pickupStep = 3})[7] == (Rgb{234, 44, 44}));
        QVERIFY(flashedPalette(palette, {.pickupStep = 3})[7] == (Rgb{182, 182, 145}));
        QVERIFY(fadedPalette(palette, 0.5)[7] == (Rgb{85, 85, 85}));
    }

    void fizzleStartsAsTheOriginalDoes() {
        IndexedImage screen = IndexedImage::filled(320, 200);
        IndexedImage expected = screen;
        for (const TilePos pos : {TilePos{0, 0}, {4, 127}, {2, 63}, {1, 31}, {0, 143}})
            expected.set(pos.x, pos.y, 1);
        for (int steps = 0; std::ranges::count(screen.pixels, 1) < 5; ++steps)
            fizzle(screen, IndexedImage::filled(320, 200, 1), {0, 0, 320, 200}, steps);
        QCOMPARE(differences(screen, expected), QRect());
    }

    void fizzleCoversExactlyItsArea() {
        for (const QSize size : {QSize(320, 200), QSize(1001, 603), QSize(90, 70)}) {
            IndexedImage screen = IndexedImage::filled(size.width(), size.height());
            IndexedImage expected = screen;
            fillRect(expected, viewArea(screen), 1);
            const IndexedImage target = IndexedImage::filled(size.width(), size.height(), 1);
            fizzle(screen, target, viewArea(screen), kFizzleSteps / 2);
            const double share = 1.0 * std::ranges::count(screen.pixels, 1) / std::ranges::count(expected.pixels, 1);
            QVERIFY(share > 0.45 && share < 0.55);
            fizzle(screen, target, viewArea(screen), kFizzleSteps);
            QVERIFY(screen == expected);
        }
    }

    void coloursAreRightWhateverChangedSinceTheLastFrame() {
        std::mt19937 random(1992);
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
        Palette palette = wolfenstein().palette;
        IndexedImage image = IndexedImage::filled(19, 2, 7);
        ColouredImage coloured;
        coloured.update(image, palette);
        QCOMPARE(coloured.pixels().back(), 0xFFAAAAAAU);
        for (int frame = 0; frame < 600; ++frame) {
            // Turning the image on its side keeps its number of pixels.
            if (frame % 40 == 0)
                image = IndexedImage::filled(1 + below(200), 1 + below(70), 7);
            else if (frame % 40 == 20)
                std::swap(image.width, image.height);
            if (frame % 7 == 0)
                palette[below(8)].green = static_cast<std::uint8_t>(random());
            for (int patches = below(12); patches > 0; --patches) {
                const int most = 1 << below(8);
                fillRect(image, {below(image.width), below(image.height), 1 + below(most), 1 + below(most)},
                         static_cast<std::uint8_t>(below(2) == 0 ? below(8) : below(256)));
            }
            coloured.update(image, palette);
            QVERIFY(coloured.width() == image.width && coloured.height() == image.height);
            QVERIFY(std::ranges::equal(coloured.pixels(), image.pixels, {}, {}, [&](std::uint8_t index) {
                const Rgb colour = palette[index];
                return qRgb(colour.red, colour.green, colour.blue);
            }));
        }
    }

    void tallyCountsUpToItsFigures() {
        const GameArt art(wolfenstein());
        const GameState state = started(sketch({"###", "#@#", "###"}));
        const Tally tally{.seconds = 83, .parSeconds = 90, .percent = {47, 0, 100}, .bonus = 13500};
        const auto digitAt = [&](int tics, int x, int y) {
            IndexedImage screen = IndexedImage::filled(320, 200);
            drawTally(art, state, tally, tics, screen);
            int digit = 9;
            while (digit >= 0 && partOf(screen, {x, y, 16, 16}) != art.picture(PictureRole::TallyDigit, digit))
                --digit;
            return digit;
        };
        QCOMPARE(digitAt(0, 296, 70), 3);
        QCOMPARE(digitAt(0, 280, 86), 3);
        QCOMPARE(digitAt(0, 280, 110), 0);
        QCOMPARE(digitAt(kTallyCountingTics, 280, 110), 7);
        QCOMPARE(digitAt(kTallyCountingTics, 264, 50), 5);
    }

    void captionIsCentredAboveTheStatusBar() {
        const GameArt art(wolfenstein());
        const GameState state = started(sketch({"###", "#@#", "###"}));
        IndexedImage blank = IndexedImage::filled(1280, 720);
        IndexedImage screen = blank;
        drawCaption(art, state, "", blank);
        drawDeathCameraCaption(art, state, screen);
        const QRect words = differences(screen, blank);
        QVERIFY(words.width() > 400);
        QVERIFY((words.center() - QPoint(640, 288)).manhattanLength() < 20);
    }
};

WW_TEST(EffectsTest)
#include "effects_test.moc"
