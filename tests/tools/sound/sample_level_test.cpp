#include "formats/exchange/wav.h"
#include "tests/support/test.h"

#include <cmath>

namespace ww::test {

class SampleLevelTest : public QObject {
    Q_OBJECT

    /// The RMS of at most the first 18 seconds.
    static double decibelsOf(const QString& command, const QString& number) {
        const Scratch scratch;
        if (runCli({command, pathText(dataPath("data/shareware")), number, "-o", pathText(scratch / "a.wav")}).status !=
            0)
            throw std::runtime_error("Nothing was rendered");
        Wave wave = must(decodeWav(must(readFile(scratch / "a.wav")), "a.wav"));
        wave.samples.resize(
            std::min<std::size_t>(wave.samples.size(), std::size_t{18} * wave.sampleRate * wave.channels));
        double sum = 0;
        for (const double sample : wave.samples)
            sum += sample * sample;
        return 20 * std::log10(std::sqrt(sum / static_cast<double>(wave.samples.size())) / 32768);
    }

private slots:
    void thePistolIsAsFarAboveTheMusicAsInDosBox() {
        WW_NEED_DATA();
        QVERIFY(std::abs(decibelsOf("sound", "24") - decibelsOf("music", "3") - 11.3) < 0.75);
    }
};

WW_TEST(SampleLevelTest)

}  // namespace ww::test

#include "sample_level_test.moc"
