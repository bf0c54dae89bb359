#include "engine/audio/make_sound_bank.h"
#include "engine/audio/music_player.h"
#include "formats/gameset/game_set.h"
#include "tests/support/listening/test_sounds.h"
#include "tests/support/open_set.h"
#include "tests/support/test.h"

namespace ww::test {

class SoundBankTest : public QObject {
    Q_OBJECT

    static constexpr int kDogDies = 10;
    static constexpr int kPistol = 24;
    static constexpr int kPistolEntry = 5;

    static const Definitions& wolfenstein() { return Definitions::builtIn(Edition::Registered); }

    /// Every effect in every form, each with its number for a priority and its entry for a sample's bytes.
    static std::shared_ptr<const SoundBank> completeBank() {
        GameSet set{.swap = SwapFile(), .audio = AudioFile::blank(87, 27)};
        for (const auto& [number, sound] : wolfenstein().sounds) {
            const Effect effect = steadyEffect(50, 10, number);
            set.audio->setSpeakerEffect(number, effect.speaker);
            set.audio->setAdLibEffect(number, effect.adLib);
            if (sound.sample >= 0)
                set.swap->setSound(sound.sample, Bytes(10, static_cast<std::uint8_t>(sound.sample)));
        }
        for (const int track : {0, 1})
            must(set.audio->setMusic(track, melody({{100, 10, 0}})));
        return makeSoundBank(set, wolfenstein());
    }

private slots:
    void aSetWithNoAudioTakesEverythingFromTheFallback() {
        QVERIFY(makeSoundBank({}, wolfenstein())->route(kPistol, {}).voice == SoundRoute::Voice::None);
        const auto bank = makeSoundBank({}, wolfenstein(), completeBank().get());
        const SoundRoute pistol = bank->route(kPistol, {});
        QVERIFY(pistol.voice == SoundRoute::Voice::Sample);
        QCOMPARE(pistol.data.front(), kPistolEntry);
        QCOMPARE(pistol.priority, kPistol);
        QCOMPARE(loopTicks(bank->track(1)), 11);
    }

    void aSetsOwnSoundsComeBeforeAnyOfTheFallbacks() {
        GameSet set{.swap = SwapFile(), .audio = AudioFile::blank(87, 27)};
        set.audio->setAdLibEffect(kDogDies, steadyEffect(200, 5).adLib);
        set.swap->setSound(kPistolEntry, Bytes(10, 200));
        must(set.audio->setMusic(0, melody({{100, 99, 0}})));
        const auto bank = makeSoundBank(set, wolfenstein(), completeBank().get());

        QVERIFY(bank->route(kDogDies, {}).voice == SoundRoute::Voice::Synthesized);
        QCOMPARE(bank->route(kDogDies, {}).data.front(), 200);
        QCOMPARE(bank->route(kDogDies, settingsFor(EffectDevice::Speaker)).data.front(), 50);
        QCOMPARE(bank->route(kPistol, {}).data.front(), 200);
        QCOMPARE(loopTicks(bank->track(0)), 100);
        QCOMPARE(loopTicks(bank->track(1)), 11);
    }

    void spearFindsItsStandInsByName() {
        constexpr int kSpearRocket = 8;
        constexpr int kWolfensteinRocket = 85;
        const auto bank = makeSoundBank({}, Definitions::builtIn(Edition::Spear), completeBank().get());
        QCOMPARE(bank->route(kSpearRocket, {}).priority, kWolfensteinRocket);
    }

    void theSharewarePlaysOnlyItsOwnSounds() {
        WW_NEED_DATA();
        const auto bank = makeSoundBank(must(openGameSet(dataPath("data/shareware"))),
                                        Definitions::builtIn(Edition::Shareware), completeBank().get());
        QList<int> sampled;
        for (const auto& [number, effect] : bank->effects) {
            if (bank->route(number, {}).voice == SoundRoute::Voice::Sample)
                sampled << number;
        }
        QCOMPARE(sampled, (QList{11, 16, 18, 19, 21, 22, 24, 25, 26, 29, 41, 46, 50, 51, 55, 56, 58, 59, 60, 61, 72}));
        QCOMPARE(bank->route(kPistol, {}).priority, 50);
        QCOMPARE(loopTicks(bank->track(3)), 56027);
        QCOMPARE(loopTicks(bank->track(12)), 80422);
    }
};

WW_TEST(SoundBankTest)

}  // namespace ww::test

#include "sound_bank_test.moc"
