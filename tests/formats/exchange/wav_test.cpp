#include "formats/exchange/wav.h"

#include "tests/support/test.h"

#include <random>

namespace ww::test {

class WavTest : public QObject {
    Q_OBJECT

    static QByteArray file(const QByteArray& format, const QByteArray& eightBytes) {
        return "RIFF" + QByteArray::fromHex("2c000000") + "WAVEfmt " + QByteArray::fromHex("10000000" + format) +
               "data" + QByteArray::fromHex("08000000" + eightBytes);
    }

    static Result<Wave> decode(const QByteArray& bytes) { return decodeWav(asBytes(bytes.toStdString()), "shot.wav"); }

private slots:
    void writesAPlainSixteenBitFile() {
        const Bytes bytes = must(encodeWav({48000, 2, {1, -2, 32767, -32768}}));
        QCOMPARE(QByteArray::fromStdString(std::string(asText(bytes))),
                 file("0100 0200 80bb0000 00ee0200 0400 1000", "0100 feff ff7f 0080"));
    }

    void whatIsWrittenReadsBack() {
        std::mt19937 random(1);
        for (const std::size_t frames : {0, 1, 4096, 10001}) {
            for (const int channels : {1, 2, 3}) {
                Wave wave{7042, channels, std::vector<std::int16_t>(frames * channels)};
                std::ranges::generate(wave.samples, [&] { return static_cast<std::int16_t>(random()); });
                QVERIFY(must(decodeWav(must(encodeWav(wave)), "shot.wav")) == wave);
            }
        }
    }

    void readsOtherDepths() {
        const Wave eightBit = must(decode(file("0100 0100 581b0000 581b0000 0100 0800", "80 00 ff 81 80 80 80 80")));
        QVERIFY(eightBit == Wave({7000, 1, {0, -32768, 32512, 256, 0, 0, 0, 0}}));
        const Wave halfAndDouble = must(decode(file("0300 0100 581b0000 606d0000 0400 2000", "0000003f 00000040")));
        QVERIFY(halfAndDouble == Wave({7000, 1, {16384, 32767}}));
    }

    void namesAFileThatIsNotSound() {
        QVERIFY(errorOf(decode("a letter, not a sound")).startsWith("shot.wav: cannot be read as sound: "));
        QVERIFY(errorOf(decode({})).startsWith("shot.wav: cannot be read as sound: "));
    }
};

WW_TEST(WavTest)

}  // namespace ww::test

#include "wav_test.moc"
