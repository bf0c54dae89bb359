#include "editor/assets/sample_view.h"
#include "editor/assets/size_meter.h"
#include "engine/audio/music_player.h"
#include "tests/editor/assets/browser_driver.h"
#include "tests/editor/support/shots.h"
#include "tests/support/listening/test_sounds.h"
#include "tests/support/midi_file.h"
#include "tests/tools/assets/chip_notes.h"
#include "tools/assets/sound_preview.h"
#include "tools/bundled/starter_set.h"

#include <QComboBox>
#include <QPushButton>
#include <QSlider>
#include <QTabBar>
#include <QTreeWidget>

using namespace ww;
using namespace ww::test;

class SoundEditingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<BrowserDriver> m_editor;

    void press(const QString& name) { QTest::mouseClick(&m_editor->part<QWidget>(name), Qt::LeftButton); }
    ByteView sample() { return m_editor->set().swap->sound(0); }

private slots:
    void init() {
        GameSet set = starterSet();
        Bytes samples(700, 128);
        for (const int level : sineSample(14, 2800))
            samples.push_back(static_cast<std::uint8_t>(96 + level / 4));
        set.swap->setSound(0, samples);
        m_editor = std::make_unique<BrowserDriver>(BrowserDriver::Browser::Audio, set);
    }
    void cleanup() { m_editor.reset(); }

    void trimsFadesAndNormalisesASample() {
        m_editor->pick(Shelf::Samples, 0);
        press("trimSilence");
        WW_COMPARE_NEAR(sample().size(), 2800, 2);
        m_editor->checkOneStep();
        auto& view = m_editor->part<SampleView>();
        const auto select = [&](int from, int to) {
            QTest::mousePress(&view, Qt::LeftButton, {}, {view.width() * from / 100, 5});
            QTest::mouseMove(&view, {view.width() * to / 100, 5});
            QTest::mouseRelease(&view, Qt::LeftButton);
        };
        select(40, 80);
        m_editor->finishJobs();
        saveShot(m_editor->browser(), "sample");
        press("trim");
        WW_COMPARE_NEAR(sample().size(), 1400, 15);
        select(25, 75);
        press("cutOut");
        WW_COMPARE_NEAR(sample().size(), 700, 15);
        press("normalise");
        QCOMPARE(std::ranges::min(sample()), 1);
        press("fadeIn");
        press("fadeOut");
        QVERIFY(std::ranges::max(sample().first(14)) < 160 && std::ranges::max(sample().last(14)) < 160);
    }

    void makesTheOtherVersionsOfASample() {
        m_editor->pick(Shelf::Samples, 0);
        press("derive");
        QCOMPARE(m_editor->set().audio->speakerEffect(21)->steps.at(40), 40);
        const AdLibEffect effect = *m_editor->set().audio->adLibEffect(21);
        WW_COMPARE_NEAR(adLibHertz(effect.steps.at(40), effect.block), 500, 3);
        m_editor->checkOneStep();
    }

    void anInstrumentIsHeardAsItIsEdited() {
        m_editor->pick(Shelf::AdLibEffects, 21);
        auto& tabs = m_editor->part<QTabBar>();
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
        m_editor->finishJobs();
        saveShot(m_editor->browser(), "instrument");
        const auto loudness = [&] {
            return Signal(renderSound(Shelf::AdLibEffects, *assetAt(m_editor->set(), {Shelf::AdLibEffects, 21}), 0)
                              .samples)
                .rms();
        };
        const double before = loudness();
        for (int count = 0; count < 8; ++count)
            QTest::keyClick(&m_editor->part<QSlider>("carrier.level"), Qt::Key_Left);
        QVERIFY(m_editor->part<QPushButton>("play").isChecked());
        WW_COMPARE_NEAR(decibels(loudness() / before), -6, 0.5);
        m_editor->checkOneStep();
        QCOMPARE(m_editor->part<QSlider>("carrier.level").value(), 63);
        QTest::keyClick(&m_editor->part<QWidget>("modulator.tremolo"), Qt::Key_Space);
        QCOMPARE_GE(m_editor->set().audio->adLibEffect(21)->instrument[0], 0x80);
        QTest::keyClick(&m_editor->part<QComboBox>("preset"), Qt::Key_Down);
        QCOMPARE(m_editor->set().audio->adLibEffect(21)->instrument[0], 0x21);
    }

    void showsDroppedNotesAndLetsPartsBeMutedOrReassigned() {
        MidiTrack strings = MidiTrack().at(0, {0xFF, 3, 7, 'S', 't', 'r', 'i', 'n', 'g', 's'}).at(0, {0xC1, 48});
        MidiTrack others;
        for (int beat = 4; beat < 36; ++beat) {
            for (int voice = 0; beat % 4 == 0 && voice < 7; ++voice)
                strings.note(beat * 480, 1900, 48 + beat % 3 + 4 * voice, 1, 70);
            others.note(beat * 480, 400, 76 + beat * 5 % 12, 0).note(beat * 480, 10, beat % 2 == 0 ? 36 : 38, 9);
        }
        m_editor->pick(Shelf::Music, 2);
        m_editor->import("replace", m_editor->file("song.mid", midiFile({strings, others})), [this](QDialog& dialog) {
            auto& parts = EditorDriver::child<QTreeWidget>(dialog, "parts");
            auto& lost = EditorDriver::child<QListWidget>(dialog, "lostNotes");
            QCOMPARE(parts.topLevelItem(1)->text(0), "2  Strings");
            QVERIFY(parts.topLevelItem(1)->text(3) == "8" && lost.item(1)->text().startsWith("0:02.00, channel 2"));
            m_editor->finishJobs();
            saveShot(dialog, "midi");
            parts.setCurrentItem(parts.topLevelItem(1));
            QTest::keyClick(&parts, Qt::Key_Space);
            QCOMPARE(lost.item(0)->text(), "No note is dropped.");
            QTest::keyClicks(&EditorDriver::child<QComboBox>(dialog, "instrument10"), "33");
            toggleBox(dialog, "skipRest");
            QTest::mouseClick(&EditorDriver::child<QPushButton>(dialog, "play"), Qt::LeftButton);
            QVERIFY(EditorDriver::child<QPushButton>(dialog, "play").isChecked());
        });
        const Music music = *m_editor->set().audio->music(2);
        const std::vector<ChipNote> notes = chipNotesOf(music);
        QCOMPARE(notes.size(), 64U);
        QCOMPARE(notes[0].start, 0);
        WW_COMPARE_NEAR(std::min(notes[0].key, notes[1].key), 36, 0.02);
        m_editor->checkOneStep();
    }

    void aSongThatIsTooLargeCanBeCutToFit() {
        MidiTrack runs;
        for (int count = 0; count < 7000; ++count)
            runs.note(count * 120, 100, 40 + count % 37);
        m_editor->pick(Shelf::Music, 2);
        m_editor->import("replace", m_editor->file("long.mid", midiFile({runs})), [](QDialog& dialog) {
            QVERIFY(EditorDriver::child<SizeMeter>(dialog).text().endsWith("over the limit"));
            QTest::keyClick(&dialog, Qt::Key_Return);
            QVERIFY(dialog.isVisible());
            QTest::mouseClick(&EditorDriver::child<QPushButton>(dialog, "cutToFit"), Qt::LeftButton);
        });
        QCOMPARE_GT(m_editor->set().audio->music(2)->events.size(), 16'000U);
    }
};

WW_TEST(SoundEditingTest)
#include "sound_editing_test.moc"
