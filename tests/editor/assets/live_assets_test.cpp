#include "editor/preview/preview_view.h"
#include "engine/art/pictures.h"
#include "formats/exchange/imf.h"
#include "formats/exchange/samples.h"
#include "formats/exchange/wav.h"
#include "tests/editor/assets/browser_driver.h"
#include "tests/support/listening/test_sounds.h"
#include "tests/support/pixels.h"
#include "tools/bundled/starter_set.h"

#include <QAbstractButton>

using namespace ww;
using namespace ww::test;

class LiveAssetsTest : public QObject {
    Q_OBJECT

    static constexpr int kPistolSample = 5;
    static constexpr std::uint8_t kPurple = 5;

    /// A treasure lies ahead of the player.
    static GameSet oneRoom() {
        GameSet set = starterSet();
        set.maps.emplace().set(0, sketch({"########", "#......#", "#@..$..#", "#......#", "########"}, 64));
        return set;
    }

    static void startGame(BrowserDriver& editor) {
        giveKeyboardTo(editor.window());
        editor.press("F5");
        editor.wait(70);
    }

    /// What the sound device is given while this lives.
    class Capture {
    public:
        /// With a delay, the device takes that many milliseconds over each buffer.
        explicit Capture(const char* delay = nullptr) {
            if (delay != nullptr)
                qputenv("SDL_DISKAUDIODELAY", delay);
            qputenv("SDL_AUDIODRIVER", "disk");
            qputenv("SDL_DISKAUDIOFILE", pathText(m_folder / "heard.raw").toLocal8Bit());
        }
        Capture(const Capture&) = delete;
        Capture& operator=(const Capture&) = delete;
        ~Capture() {
            qputenv("SDL_AUDIODRIVER", "dummy");
            qunsetenv("SDL_DISKAUDIODELAY");
        }

        [[nodiscard]] Bytes bytes() const { return readFile(m_folder / "heard.raw").value_or(Bytes()); }
        [[nodiscard]] bool heardAnything() const {
            return std::ranges::any_of(bytes(), [](int byte) { return byte != 0; });
        }
        /// From the first sound on.
        [[nodiscard]] Signal heard() const {
            const Bytes raw = bytes();
            StereoSamples samples(raw.size() / 4 * 2);
            std::copy_n(raw.begin(), samples.size() * 2, reinterpret_cast<std::uint8_t*>(samples.data()));
            const auto first = std::ranges::find_if(samples, [](int sample) { return sample != 0; }) - samples.begin();
            return Signal(std::span(samples).subspan(first / 2 * 2));
        }
        /// Waits until there is enough of the first sound to tell its pitch.
        [[nodiscard]] double hertz() const {
            return QTest::qWaitFor([&] { return heard().seconds() > 0.3; }, 60'000)
                       ? heard().between(0.05, 0.25).hertz()
                       : 0;
        }

    private:
        Scratch m_folder;
    };

private slots:
    void artShowsInTheMapThePreviewAndTheGame_data() {
        QTest::addColumn<int>("shelf");
        QTest::newRow("wall") << static_cast<int>(Shelf::Walls);
        QTest::newRow("sprite") << static_cast<int>(Shelf::Sprites);
        QTest::newRow("status bar") << static_cast<int>(Shelf::Pictures);
    }

    void artShowsInTheMapThePreviewAndTheGame() {
        QFETCH(int, shelf);
        const auto kind = static_cast<Shelf>(shelf);
        BrowserDriver editor(BrowserDriver::Browser::Graphics, oneRoom());
        const int number = kind == Shelf::Walls ? 0
                           : kind == Shelf::Sprites
                               ? editor.document().definitions().object(editor.objectAt({4, 2})).sprite
                               : *findPictureChunk(editor.set(), PictureRole::StatusBar);
        startGame(editor);
        QTRY_VERIFY2(!editor.view().camera().fitted, "The map has not moved to the player.");
        std::vector<QWidget*> views{&editor.game()};
        if (kind != Shelf::Pictures)
            views.insert(views.end(), {editor.view().viewport(), &editor.panel<PreviewView>("preview")});
        const auto pictures = [&] {
            giveKeyboardTo(editor.browser());
            editor.finishJobs();
            QList<QImage> images;
            for (QWidget* view : views)
                images << view->grab().toImage();
            return images;
        };
        editor.pickNumber(kind, number);
        const QList<QImage> before = pictures();
        IndexedImage purpleArt = IndexedImage::filled(64, 64);
        std::ranges::fill(std::span(purpleArt.pixels).subspan(64, 62 * 64), kPurple);
        editor.import("replace", editor.png("new.png", purpleArt));
        const QList<QImage> after = pictures();
        editor.key("Ctrl+Z");
        const QList<QImage> undone = pictures();
        const auto showsPurple = [](const QImage& picture) {
            const Rgb purple = wolfenstein().palette[kPurple];
            const QRgb plain = qRgb(purple.red, purple.green, purple.blue);
            const QRgb underTheConeOfView = blend(plain, 0x35d0a0, 70 / 255.0);
            return shows(picture, plain) || shows(picture, underTheConeOfView, 2);
        };
        for (int view = 0; view < before.size(); ++view) {
            QVERIFY2(showsPurple(after[view]) && !showsPurple(before[view]), views[view]->metaObject()->className());
            QVERIFY2(undone[view] == before[view], views[view]->metaObject()->className());
        }
    }

    void soundIsHeardInTheRunningGame_data() {
        QTest::addColumn<bool>("music");
        QTest::newRow("shot") << false;
        QTest::newRow("music") << true;
    }

    void soundIsHeardInTheRunningGame() {
        if (kIsWindows)
            WW_SKIP(kNoListening);
        QFETCH(bool, music);
        const int track = wolfenstein().level(0).music;
        GameSet set = oneRoom();
        const Music tune = melody({{144, 7000, 0}});
        must(set.audio->setMusic(track, {{{0, 0, 700}}}));
        set.swap->setSound(kPistolSample, Bytes(700, 128));
        const Capture capture;
        BrowserDriver editor(BrowserDriver::Browser::Audio, set);
        const auto fire = [&] {
            giveKeyboardTo(editor.window());
            if (editor.session().isPaused())
                editor.clickGame();
            editor.hold(Qt::Key_Control, 30);
            editor.wait(10);
        };
        startGame(editor);
        QTRY_VERIFY_WITH_TIMEOUT(!capture.bytes().empty(), 60'000);
        fire();
        const std::size_t fired = capture.bytes().size();
        QTRY_VERIFY_WITH_TIMEOUT(capture.bytes().size() > fired + 40'000, 60'000);
        QVERIFY(!capture.heardAnything());

        editor.pickNumber(music ? Shelf::Music : Shelf::Samples, music ? track : kPistolSample);
        editor.import("replace", music ? editor.file("tune.wlf", must(encodeImf(tune)))
                                       : editor.file("shot.wav", must(encodeWav(waveOfSamples(sineSample(10, 2800))))));
        // The game takes up new sounds on a timer of its own.
        const std::size_t replaced = capture.bytes().size();
        QTRY_VERIFY_WITH_TIMEOUT(capture.bytes().size() > replaced + 40'000, 60'000);
        fire();
        WW_COMPARE_NEAR(capture.hertz(), music ? adLibHertz(144, 5) : kBlasterHertz / 10, 2);
    }

    void aDeviceThatRunsLateIsNotCutOff() {
        if (kIsWindows)
            WW_SKIP(kNoListening);
        GameSet set = sampleSet();
        set.swap->setSound(0, sineSample(7, 70));
        const Capture capture("600");
        BrowserDriver editor(BrowserDriver::Browser::Audio, set);
        editor.key("Space");
        QTRY_VERIFY_WITH_TIMEOUT(!editor.part<QAbstractButton>("play").isChecked(), 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(capture.heard().seconds() > 0.01, 60'000);
        WW_COMPARE_NEAR(capture.heard().soundingSeconds(0.1), 70 / kBlasterHertz, 0.001);
    }

    void theBrowserPlaysEachKind_data() {
        QTest::addColumn<int>("shelf");
        QTest::addColumn<int>("device");
        QTest::addColumn<double>("hertz");
        for (int device = 0; device < 4; ++device)
            QTest::addRow("sample on device %d", device) << static_cast<int>(Shelf::Samples) << device << 350.0;
        QTest::newRow("AdLib") << static_cast<int>(Shelf::AdLibEffects) << 0 << adLibHertz(100, 5);
        QTest::newRow("speaker") << static_cast<int>(Shelf::SpeakerEffects) << 0 << speakerHertz(100);
        QTest::newRow("music") << static_cast<int>(Shelf::Music) << 0 << adLibHertz(216, 5);
    }

    void theBrowserPlaysEachKind() {
        if (kIsWindows)
            WW_SKIP(kNoListening);
        QFETCH(int, shelf);
        QFETCH(int, device);
        QFETCH(double, hertz);
        GameSet set = starterSet();
        set.swap->setSound(1, sineSample(20, 3500));
        set.audio->setAdLibEffect(1, steadyEffect(100, 70).adLib);
        set.audio->setSpeakerEffect(1, steadyEffect(100, 70).speaker);
        must(set.audio->setMusic(1, melody({{216, 700, 0}})));
        const Capture capture;
        BrowserDriver editor(BrowserDriver::Browser::Audio, set);
        editor.pick(static_cast<Shelf>(shelf), 1);
        for (int step = 0; step < device; ++step)
            QTest::keyClick(&editor.part<QWidget>("device"), Qt::Key_Down);
        editor.key("Space");
        WW_COMPARE_NEAR(capture.hertz() / hertz, 1, 0.01);
    }
};

WW_TEST(LiveAssetsTest)
#include "live_assets_test.moc"
