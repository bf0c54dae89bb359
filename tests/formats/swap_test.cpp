#include "formats/base/byte_io.h"
#include "formats/swap/sprite_codec.h"
#include "formats/swap/swap_codec.h"
#include "tests/support/property.h"
#include "tests/support/sets/sample_set.h"
#include "tests/support/test.h"

using namespace ww;
using namespace ww::test;

namespace {

SwapFile rereadSwap(const SwapFile& swap) {
    ReadReport report;
    return must(readSwap(named("VSWAP", must(writeSwap(swap))), report));
}

}  // namespace

class SwapTest : public QObject {
    Q_OBJECT

private slots:
    void artOfAnySizeRoundTrips() {
        for (const int size : {64, 128, 256}) {
            const SwapFile read = rereadSwap(sampleSwap(size));
            QVERIFY(read == sampleSwap(size));
            QCOMPARE(read.artSize, size);
            QVERIFY(read.wall(2) == sampleImage(size, size, 2));
            QVERIFY(read.sprite(2) == sampleSprite(size, 2));
            QVERIFY(!read.wall(1) && !read.sprite(1) && read.sound(1).empty() && !read.wall(3) && !read.sprite(-1));
        }
    }

    void anySpriteRoundTripsAndReachesTheMiddle() {
        WW_PROPERTY([] {
            IndexedImage image = IndexedImage::transparent(64, 64);
            for (int count = *rc::gen::inRange(0, 60); count > 0; --count)
                image.set(*rc::gen::inRange(0, 64), *rc::gen::inRange(0, 64), *rc::gen::arbitrary<std::uint8_t>());
            const Bytes page = must(encodeSprite(image));
            RC_ASSERT(must(decodeSprite(page, 64)) == image);
            RC_ASSERT(wordAt(page, 0) <= 30 && wordAt(page, 2) >= 31);
        });
    }

    void soundsOfAnyLengthRoundTrip() {
        SwapFile swap = sampleSwap();
        for (const int length : {1, 0, 4096, 65535, 65536, 150'000, 0})
            swap.setSound(swap.soundCount(), sampleImage(length, 1, length).pixels);
        QVERIFY(rereadSwap(swap).sounds == swap.sounds);
    }

    void aWholeWavInASoundIsKept() {
        SwapFile swap = sampleSwap();
        const std::string wav = "RIFF" + std::string(70'000, 'w');
        swap.setSound(0, {wav.begin(), wav.end()});
        QVERIFY(asText(rereadSwap(swap).sound(0)) == wav);
    }

    void pagesThatNoSoundUsesSurviveAnEditToTheArt() {
        SwapFile swap = rereadSwap(sampleSwap());
        swap.storedSoundPages.insert(swap.storedSoundPages.end() - 1, Blob(Bytes(10, 9)));
        must(swap.setWall(1, sampleImage(64, 64, 8)));
        QVERIFY(rereadSwap(swap).storedSoundPages == swap.storedSoundPages);
    }

    void anUnreadableSpriteIsNotedAndKept() {
        SwapFile swap = sampleSwap();
        swap.spritePages[0] = Blob(bytesFromHex("1e00 1e00 f0ff"));
        ReadReport report;
        const SwapFile read = must(readSwap(named("VSWAP", must(writeSwap(swap))), report));
        QVERIFY(read == swap && !read.sprite(0) && report.damage.empty());
        QVERIFY(text(report.notes.at(0)).startsWith("VSWAP, offset 0x2206: in sprite 0, column 30 runs off the page"));
    }

    void aCutFileKeepsThePagesBeforeTheCut() {
        Bytes bytes = must(writeSwap(sampleSwap()));
        bytes.resize(5000);
        ReadReport report;
        const SwapFile read = must(readSwap(named("VSWAP", bytes), report));
        QVERIFY(read.hasWall(0) && !read.hasWall(2));
        QCOMPARE(text(report.damage.at(0).describe()),
                 "VSWAP, offset 0xe: page 2 (4096 bytes at 0x1200) lies past the end of the file");
    }

    void rejectsABadDirectory_data() {
        QTest::addColumn<QByteArray>("hex");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << QByteArray() << "VSWAP, offset 0x0: the file ends inside its header";
        QTest::newRow("too many") << QByteArray("ffff 0000 0000")
                                  << "VSWAP, offset 0x0: 65535 pages are over the limit of 20000";
        QTest::newRow("out of order")
            << QByteArray("0500 0400 0300")
            << "VSWAP, offset 0x2: sprites from page 4 and sounds from page 3 do not fit 5 pages";
        QTest::newRow("cut") << QByteArray("0500 0100 0300 00")
                             << "VSWAP, offset 0x7: the file ends inside its list of 5 pages";
    }
    void rejectsABadDirectory() {
        QFETCH(QByteArray, hex);
        ReadReport report;
        QTEST(errorOf(readSwap(named("VSWAP", bytesFromHex(hex)), report)), "message");
    }

    void refusesArtOfAnotherSize() {
        QCOMPARE(errorOf(sampleSwap().setWall(0, sampleImage(128, 128, 0))),
                 "a wall of this set must be 64x64, and this is 128x128");
        QVERIFY(errorOf(sampleSwap(256).setSprite(0, sampleImage(256, 256, 0))).contains("a page holds 65535"));
    }
};

WW_TEST(SwapTest)
#include "swap_test.moc"
