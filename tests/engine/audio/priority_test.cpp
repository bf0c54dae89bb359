#include "engine/audio/mixer.h"
#include "tests/support/listening/test_sounds.h"
#include "tests/support/test.h"

namespace ww::test {

class PriorityTest : public QObject {
    Q_OBJECT

    // Effects from 10 have samples, whose period in bytes is their number.
    static constexpr int kBump = 0;
    static constexpr int kLowTone = 1;
    static constexpr int kOtherLowTone = 2;
    static constexpr int kHighTone = 3;
    static constexpr int kLowSample = 10;
    static constexpr int kOtherLowSample = 14;
    static constexpr int kHighSample = 18;

    SoundBank m_bank;
    std::optional<Mixer> m_mixer;

    /// Which samples can be heard in the next tenth of a second.
    QList<int> samplesHeard(double rate = kBlasterHertz) {
        const Signal signal = listen(*m_mixer, 0.1).between(0.02, 0.1);
        QList<int> heard;
        for (const int period : {kLowSample, kOtherLowSample, kHighSample}) {
            if (signal.strengthAt(rate / period) > 0.03)
                heard << period;
        }
        return heard;
    }

    void play(std::initializer_list<int> sounds) {
        for (const int sound : sounds)
            m_mixer->play({sound});
    }

private slots:
    void init() {
        m_bank = {};
        for (const int sound : {kBump, kLowTone, kOtherLowTone, kHighTone})
            m_bank.effects[sound] = steadyEffect(150, 28, sound == kHighTone ? 90 : 20);
        for (const int sound : {kLowSample, kOtherLowSample, kHighSample})
            addSampledEffect(m_bank, sound, sineSample(sound, 1400), sound == kHighSample ? 90 : 20);
        m_mixer.emplace(kDefaultSampleRate);
        m_mixer->setBank(&m_bank);
    }

    void onlyALowerPriorityIsDropped() {
        play({kLowTone, kOtherLowTone, kLowSample, kOtherLowSample});
        QCOMPARE(m_mixer->synthesizedSound(), kOtherLowTone);
        QCOMPARE(samplesHeard(), QList{kOtherLowSample});
        play({kHighTone, kLowTone, kHighSample, kLowSample});
        QCOMPARE(m_mixer->synthesizedSound(), kHighTone);
        QCOMPARE(samplesHeard(), QList{kHighSample});
    }

    void aVoiceIsFreeOnceItsSoundEndsOrIsStopped() {
        play({kHighTone, kHighSample});
        record(*m_mixer, 0.21);
        play({kLowTone, kLowSample});
        QCOMPARE(m_mixer->synthesizedSound(), kLowTone);
        QCOMPARE(samplesHeard(), QList{kLowSample});
        play({kHighTone, kHighSample});
        m_mixer->stopEffects();
        play({kLowTone, kLowSample});
        QCOMPARE(m_mixer->synthesizedSound(), kLowTone);
        QCOMPARE(samplesHeard(), QList{kLowSample});
    }

    void anEffectRestartsItself() {
        play({kBump});
        record(*m_mixer, 0.15);
        play({kBump});
        record(*m_mixer, 0.15);
        QCOMPARE(m_mixer->synthesizedSound(), kBump);
    }

    void aBumpInterruptsNothingElse() {
        play({kLowTone, kBump});
        QCOMPARE(m_mixer->synthesizedSound(), kLowTone);
    }

    void aDroppedSampleNeitherFallsBackNorWaits() {
        play({kHighSample, kLowSample});
        QVERIFY(!m_mixer->synthesizedSound());
        record(*m_mixer, 0.2);
        QCOMPARE(samplesHeard(), QList<int>());
    }

    void anEffectFallsBackWithNoSampleOrNoDevice() {
        m_bank.samples[m_bank.effects[kLowSample].sample].clear();
        play({kLowSample});
        QCOMPARE(m_mixer->synthesizedSound(), kLowSample);
        m_mixer->setSettings({.samples = SampleDevice::Off});
        play({kHighSample});
        QCOMPARE(m_mixer->synthesizedSound(), kHighSample);
        QVERIFY(!m_mixer->isSamplePlaying());
    }

    void nothingPlaysWithNoDeviceOrNoSuchEffect() {
        play({-1, 999});
        m_mixer->playSample(999);
        m_mixer->setSettings({.effects = EffectDevice::Off, .samples = SampleDevice::Off});
        play({kLowTone, kLowSample});
        m_mixer->playSample(0);
        QVERIFY(listen(*m_mixer, 0.1).peak() < 0.001);
    }

    void aSampleTakesThePriorityOfTheFormInUse_data() {
        QTest::addColumn<EffectDevice>("device");
        QTest::addColumn<int>("winner");
        QTest::newRow("speaker") << EffectDevice::Speaker << kLowSample;
        QTest::newRow("AdLib") << EffectDevice::AdLib << kHighSample;
        QTest::newRow("off") << EffectDevice::Off << kHighSample;
    }

    void aSampleTakesThePriorityOfTheFormInUse() {
        QFETCH(EffectDevice, device);
        QFETCH(int, winner);
        m_bank.effects[kLowSample].speaker.priority = 99;
        m_mixer->setSettings({.effects = device});
        play({kHighSample, kLowSample});
        QCOMPARE(samplesHeard(), QList{winner});
    }

    void tonesAndSamplesShareTheSpeaker() {
        m_mixer->setSettings(settingsFor(SampleDevice::Speaker));
        play({kLowTone, kHighSample, kLowTone});
        QVERIFY(!m_mixer->synthesizedSound());
        QCOMPARE(samplesHeard(7000), QList{kHighSample});
        play({kHighTone, kLowSample});
        QVERIFY(!m_mixer->isSamplePlaying());
        WW_COMPARE_NEAR(listen(*m_mixer, 0.15).between(0.05, 0.15).hertz(), speakerHertz(150), 0.1);
    }

    void mixingPlaysSamplesTogether() {
        m_mixer->setSettings({.mixSamples = true});
        play({kHighSample, kLowSample, kOtherLowSample});
        QCOMPARE(samplesHeard(), (QList{kLowSample, kOtherLowSample, kHighSample}));
    }

    void aFullMixLosesItsLeastImportantSample() {
        m_mixer->setSettings({.mixSamples = true});
        play({kLowSample});
        for (int i = 0; i < SampleVoices::kMostAtOnce; ++i)
            play({kHighSample});
        play({kOtherLowSample});
        QCOMPARE(samplesHeard(), QList{kHighSample});
    }

    void changingADeviceStopsOnlyItsOwnSound() {
        m_mixer->setSettings({.effects = EffectDevice::Speaker});
        play({kHighTone, kHighSample});
        m_mixer->setSettings({});
        QVERIFY(!m_mixer->synthesizedSound());
        QVERIFY(m_mixer->isSamplePlaying());
        play({kLowTone});
        m_mixer->setSettings({.samples = SampleDevice::SoundSource});
        QCOMPARE(m_mixer->synthesizedSound(), kLowTone);
        play({kLowSample});
        QCOMPARE(samplesHeard(7000), QList{kLowSample});
    }
};

WW_TEST(PriorityTest)

}  // namespace ww::test

#include "priority_test.moc"
