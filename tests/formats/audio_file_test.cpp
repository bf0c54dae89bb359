#include "formats/audio/audio_codec.h"
#include "formats/base/byte_io.h"
#include "tests/support/property.h"
#include "tests/support/sets/sample_set.h"
#include "tests/support/test.h"

using namespace ww;
using namespace ww::test;

namespace {

AudioFile readAudioFiles(const AudioFiles& files, ReadReport& report) {
    return must(readAudio(named("AUDIOHED", files.head), named("AUDIOT", files.data), report));
}

}  // namespace

class AudioFileTest : public QObject {
    Q_OBJECT

private slots:
    void effectsAndMusicComeBack() {
        ReadReport report;
        const AudioFile read = readAudioFiles(writeAudio(sampleAudio()), report);
        QVERIFY(read == sampleAudio());
        QVERIFY(read.speakerEffect(3) == (SpeakerEffect{13, {40, 0, 50}}));
        QVERIFY(read.adLibEffect(3) == (AdLibEffect{13, {1, 1, 0, 0, 0xF0, 0xF0, 0x77, 0x77}, 4, {200, 0, 180}}));
        QCOMPARE(read.music(0)->events.at(2).delay, 350);
        QVERIFY(!read.music(1) && !read.music(2) && !read.speakerEffect(4) && !read.adLibEffect(-1));
    }

    void anyNumberOfEffectsIsFoundAgain() {
        WW_PROPERTY([] {
            AudioFile audio = sampleAudio();
            audio.setEffectCount(*rc::gen::inRange(1, 200));
            ReadReport report;
            RC_ASSERT(readAudioFiles(writeAudio(audio), report) == audio);
            RC_ASSERT(audio.speakerEffect(0) == sampleAudio().speakerEffect(0));
            RC_ASSERT(audio.music(0) == sampleAudio().music(0));
        });
    }

    /// No marks between sections, two bytes in each unused chunk, two marks at the end and a last offset one short.
    void readsAFileAsWdcSavesIt() {
        constexpr int kEffects = 110;
        const AudioFile sample = sampleAudio();
        AudioFile wdc{.chunks = std::vector<Blob>(357, Blob(Bytes(2)))};
        for (int effect = 3; effect < kEffects - 2; ++effect) {
            wdc.chunks[effect] = sample.chunks[0];
            wdc.chunks[kEffects + effect] = sample.chunks[4];
        }
        wdc.chunks[3 * kEffects] = wdc.chunks.back() = sample.chunks[12];
        wdc.chunks[kEffects - 1] = sample.chunks[0];
        wdc.chunks[2 * kEffects - 1] = sample.chunks[4];
        AudioFiles files = writeAudio(wdc);
        appendBytes(files.data, asBytes("!ID!!ID!"));
        poke(files.head, files.head.size() - 4, files.data.size() - 1, 4);

        ReadReport report;
        const AudioFile read = readAudioFiles(files, report);
        QVERIFY(report.damage.empty());
        QCOMPARE(read.effectCount, kEffects);
        QVERIFY(read.music(26) == sample.music(0));
        QVERIFY(!read.speakerEffect(0) && !read.music(1));
        QCOMPARE(writeAudio(read).head, files.head);
        QCOMPARE(writeAudio(read).data, files.data);
    }

    void tellsAStubFromTypeZeroAndFromOgg() {
        QVERIFY(!decodeMusic(Bytes(88)));
        QCOMPARE(decodeMusic(Bytes(92))->events.size(), 23U);
        QVERIFY(!decodeMusic(asBytes("OggS" + std::string(40'000, 'v'))));
        QVERIFY(!decodeSpeakerEffect(asBytes("RIFF and so on")));
    }

    void refusesATrackTooLongForItsLength() {
        QCOMPARE(errorOf(sampleAudio().setMusic(0, {std::vector<MusicEvent>(16384)})),
                 "a track holds 16383 events, and this has 16384");
    }

    void aCutFileKeepsTheChunksBeforeTheCut() {
        AudioFiles files = writeAudio(sampleAudio());
        files.data.resize(files.data.size() - 10);
        ReadReport report;
        QVERIFY(readAudioFiles(files, report).music(0));
        QVERIFY(text(report.damage.at(0).describe())
                    .contains(QRegularExpression("^AUDIOHED, offset 0x34: chunk 13, .* passes the end of AUDIOT$")));
    }
};

WW_TEST(AudioFileTest)
#include "audio_file_test.moc"
