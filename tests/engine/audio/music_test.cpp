#include "engine/audio/mixer.h"
#include "tests/support/listening/test_sounds.h"
#include "tests/support/test.h"

namespace ww::test {

class MusicTest : public QObject {
    Q_OBJECT

    static void start(SoundSystem& system, SoundBank bank) {
        system.setBank(std::make_shared<SoundBank>(std::move(bank)));
        system.playMusic(0);
    }

private slots:
    void loopsAt700TicksASecondWithoutDrift_data() {
        QTest::addColumn<int>("rate");
        QTest::newRow("48000") << 48000;
        QTest::newRow("22050") << 22050;
    }

    // A tick is a whole number of frames at neither rate, and a loop is its delays but the last, and one tick more.
    void loopsAt700TicksASecondWithoutDrift() {
        QFETCH(int, rate);
        SoundSystem system(rate);
        start(system, {.tracks = {melody({{255, 20, 700}})}});
        const auto onsets = Signal(record(system, 12, rate), Side::Left, rate).onsets(0.05);
        QCOMPARE(onsets.size(), 12U);
        WW_COMPARE_NEAR(onsets.back() - onsets[1], 10 * 721 / 700.0, 0.0001);
    }

    void oneLoopHasTheTracksLengthAndPitch() {
        const SoundBank bank{.tracks = {melody({{144, 210, 0}, {216, 139, 0}})}};
        const Signal signal(mixTrack(bank, 0));
        QCOMPARE(signal.seconds(), 0.5);
        WW_COMPARE_NEAR(signal.between(0.05, 0.29).hertz(), adLibHertz(144, 5), 0.1);
        WW_COMPARE_NEAR(signal.between(0.32, 0.49).hertz(), adLibHertz(216, 5), 0.1);
        QVERIFY(mixTrack(bank, 1).empty());
    }

    void resumesWhereItStopped_data() {
        QTest::addColumn<bool>("bySetting");
        QTest::newRow("paused") << false;
        QTest::newRow("switched off") << true;
    }

    void resumesWhereItStopped() {
        QFETCH(bool, bySetting);
        SoundSystem system;
        const auto setStopped = [&](bool stopped) {
            bySetting ? system.setSettings({.music = !stopped}) : system.setMusicPaused(stopped);
        };
        start(system, {.tracks = {melody({{144, 280, 70}, {216, 700, 0}})}});
        WW_COMPARE_NEAR(listen(system, 0.2).between(0.05, 0.2).hertz(), adLibHertz(144, 5), 0.1);
        setStopped(true);
        QCOMPARE(listen(system, 1).between(0.3, 1).peak(), 0.0);
        setStopped(false);
        const Signal resumed = listen(system, 0.5);
        WW_COMPARE_NEAR(resumed.onsets(0.05).at(0), 0.3, 0.004);
        WW_COMPARE_NEAR(resumed.between(0.35, 0.5).hertz(), adLibHertz(216, 5), 0.1);
    }

    void aNewTrackStopsTheOld() {
        SoundSystem system;
        start(system, {.tracks = {melody({{144, 7000, 0}}, 1), melody({{216, 7000, 0}}, 2)}});
        record(system, 0.1);
        system.playMusic(1);
        const Signal second = listen(system, 0.3).between(0.1, 0.3);
        QVERIFY(second.strengthAt(adLibHertz(216, 5)) > 0.2);
        QVERIFY(second.strengthAt(adLibHertz(144, 5)) < 0.001);
        system.stopMusic();
        QVERIFY(listen(system, 0.2).between(0.1, 0.2).peak() < 0.001);
    }

    void aTrackThatWritesChannelZeroSpoilsAnEffect() {
        SoundSystem system;
        start(system, {.effects = {{1, steadyEffect(144, 140)}}, .tracks = {{{{0, 0, 140}, {0x43, 0x3F, 700}, {}}}}});
        system.play({1});
        const Signal signal = listen(system, 0.4);
        WW_COMPARE_NEAR(decibels(signal.between(0.3, 0.4).rms() / signal.between(0.05, 0.15).rms()), -0.75 * 63, 1);
    }

    void notesOnChannelZeroCountAsMusic() {
        SoundSystem system;
        system.setSettings({.effectVolume = 0});
        start(system, {.tracks = {melody({{144, 7000, 0}}, 0)}});
        QVERIFY(listen(system, 0.2).between(0.05, 0.2).strengthAt(adLibHertz(144, 5)) > 0.2);
        system.setMusicPaused(true);
        QVERIFY(listen(system, 0.2).between(0.1, 0.2).peak() < 0.001);
    }

    void aSlowAttackIsNotTakenForSilence() {
        SoundBank bank{.tracks = {melody({{144, 2100, 0}})}};
        bank.tracks[0].events[5].value = 0x10;
        const Signal signal(mixTrack(bank, 0));
        QVERIFY(signal.between(0, 0.15).peak() < 0.0007);
        QVERIFY(signal.between(2.5, 3).strengthAt(adLibHertz(144, 5)) > 0.1);
    }
};

WW_TEST(MusicTest)

}  // namespace ww::test

#include "music_test.moc"
