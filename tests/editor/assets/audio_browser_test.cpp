#include "editor/assets/pitch_editor.h"
#include "editor/assets/waveform_view.h"
#include "formats/exchange/imf.h"
#include "formats/exchange/wav.h"
#include "tests/editor/assets/browser_driver.h"

#include <QComboBox>
#include <QScopeGuard>
#include <QSpinBox>

#include <set>

using namespace ww;
using namespace ww::test;

class AudioBrowserTest : public QObject {
    Q_OBJECT

    std::unique_ptr<BrowserDriver> m_editor;
    Scratch m_scratch;

    const AudioFile& audio() { return *m_editor->set().audio; }

private slots:
    void init() { m_editor = std::make_unique<BrowserDriver>("assets.audio", Project::untitled(sampleSet())); }
    void cleanup() { m_editor.reset(); }

    void drawsAnotherWaveformOnEachDevice() {
        std::set<std::vector<float>> shapes;
        for (int device = 0; device < 4; ++device) {
            m_editor->finishJobs();
            shapes.insert(m_editor->part<WaveformView>().peaks());
            QTest::keyClick(&m_editor->part<QComboBox>(), Qt::Key_Down);
        }
        // The two Sound Blasters may well sound alike.
        QVERIFY(shapes.size() >= 3 && !shapes.contains({}));
    }

    void playsOnTheSoundDevice() {
        const Path heard = m_scratch / "heard.raw";
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", pathText(heard).toLocal8Bit());
        const auto restore = qScopeGuard([] { qputenv("SDL_AUDIODRIVER", "dummy"); });
        m_editor->key("Space");
        const auto isAudible = [&] {
            return std::ranges::any_of(readFile(heard).value_or(Bytes()), [](int byte) { return byte != 0; });
        };
        QTRY_VERIFY_WITH_TIMEOUT(isAudible(), 60'000);
    }

    void resamplesAndSaysWhenASoundIsTooLong() {
        must(writeWav(m_scratch / "long.wav", {14'000, 2, std::vector<std::int16_t>(280'000, 5000)}));
        QVERIFY(m_editor->import("replace", m_scratch / "long.wav").contains("at most 65535"));
        QCOMPARE(m_editor->set().swap->sound(0).size(), 70'000U);
        QVERIFY(m_editor->label("warnings").contains("at most 65535"));
    }

    void retimesMusicOnRequest() {
        must(writeFile(m_scratch / "keen.imf", must(encodeImf({{{0, 0, 0}, {0xB1, 0x31, 560}}}, ImfType::Bare))));
        m_editor->pick(Shelf::Music, 1);
        m_editor->import("replace", m_scratch / "keen.imf", [](QDialog& dialog) {
            QTest::keyClick(&EditorDriver::child<QComboBox>(dialog), Qt::Key_Down);
        });
        QCOMPARE(audio().music(1)->events.at(1).delay, 700);
    }

    void addsAndRemovesAnEffectOnBothDevices() {
        const SpeakerEffect beep{7, {30, 31, 32}};
        must(writeFile(m_scratch / "beep.pcs", encodeSpeakerEffect(beep)));
        m_editor->pick(Shelf::SpeakerEffects, 0);
        QVERIFY(m_editor->import("add", m_scratch / "beep.pcs").contains("5 effects instead of 4"));
        QVERIFY(audio().speakerEffect(4) == beep);
        QCOMPARE(audio().adLibEffect(4)->priority, 7);
        m_editor->pick(Shelf::SpeakerEffects, 0);
        m_editor->prompts().willAnswer("Remove and Renumber");
        m_editor->command("remove");
        QVERIFY(audio().speakerEffect(3) == beep);
        QVERIFY(audio().adLibEffect(0) == sampleAudio().adLibEffect(1));
        QVERIFY(audio().music(0) == sampleAudio().music(0));
    }

    void drawsAPitchCurveInOneStep() {
        for (const Shelf shelf : {Shelf::AdLibEffects, Shelf::SpeakerEffects}) {
            m_editor->pick(shelf, 3);
            QApplication::processEvents();
            auto& pitch = m_editor->part<PitchEditor>();
            QTest::mousePress(&pitch, Qt::LeftButton, {}, pitch.chart().bottomLeft() + QPoint(0, 3));
            QTest::mouseMove(&pitch, pitch.chart().topRight());
            QTest::mouseRelease(&pitch, Qt::LeftButton, {}, pitch.chart().topRight());
        }
        QCOMPARE(m_editor->document().undoStack().count(), 2);
        const Bytes rising = audio().adLibEffect(3)->steps;
        QVERIFY(rising[0] == 1 && rising[1] > 100 && rising[1] < 150 && rising[2] == 255);
        auto& pitch = m_editor->part<PitchEditor>();
        QTest::mouseClick(&pitch, Qt::RightButton, {}, pitch.chart().center());
        QTest::keyClick(&m_editor->part<QSpinBox>("length"), Qt::Key_Up);
        QTest::keyClick(&m_editor->part<QSpinBox>("priority"), Qt::Key_Up);
        QVERIFY((audio().speakerEffect(3) == SpeakerEffect{14, {254, 0, 4, 0}}));
        QVERIFY(asText(audio().chunks[3].view()).ends_with("!ID!"));
    }

    void exportsAllAsWavOrRaw() {
        const Scratch folder;
        m_editor->exportAll("WAV", folder.path());
        QCOMPARE(entriesOf(folder.path()).size(), 11U);
        QVERIFY(std::ranges::max(must(decodeWav(must(readFile(folder / "speaker-001.wav")), "")).samples) > 500);
        const Scratch raw;
        m_editor->exportAll("Raw Data", raw.path());
        QCOMPARE(must(readFile(raw / "adlib-003.bin")), encodeAdLibEffect(*audio().adLibEffect(3)));
        m_editor->import("importFolder", raw.path());
        QVERIFY(!m_editor->document().isModified());
    }

    void namesTheShareware() {
        WW_NEED_DATA();
        m_editor.reset();
        m_editor = std::make_unique<BrowserDriver>("assets.audio",
                                                   must(Project::open(m_scratch.copyOf(dataPath("data/shareware")))));
        m_editor->finishJobs();
        m_editor->shoot("samples");
        m_editor->pick(Shelf::AdLibEffects, 9);
        m_editor->finishJobs();
        m_editor->shoot("effects");
        m_editor->pick(Shelf::Music, 3);
        QCOMPARE(m_editor->label("title"), "Get Them Before They Get You");
        QVERIFY(m_editor->label("details").contains("1:20"));
        m_editor->shoot("music");
    }
};

WW_TEST(AudioBrowserTest)
#include "audio_browser_test.moc"
