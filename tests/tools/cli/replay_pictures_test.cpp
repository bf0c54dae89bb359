#include "engine/render/screen.h"
#include "engine/render/view_renderer.h"
#include "engine/replay/playback.h"
#include "formats/exchange/png.h"
#include "tests/support/png_in_palette.h"
#include "tests/tools/cli/command.h"
#include "tools/bundled/starter_set.h"

namespace ww::test {

class ReplayPicturesTest : public QObject {
    Q_OBJECT

    CommandBench m_bench;
    std::optional<Project> m_project;

    /// The sample set's demo has two frames: a turn, and a step.
    [[nodiscard]] GameState stateAfter(std::size_t frames) const {
        Recording recording = recordingOf(*m_project->set().graphics->demo(0));
        recording.frames.resize(frames);
        return playRecording(m_project->definitions(), *m_project->set().findMap(1), recording);
    }

    [[nodiscard]] IndexedImage picture() const {
        return must(decodePng(must(readFile(m_bench.path("out.png"))), "", m_project->definitions().palette)).image;
    }

private slots:
    void initTestCase() {
        m_bench.add("set", sampleSet());
        m_project = must(Project::open(m_bench.path("set")));
    }

    void savesTheScreenAfterAFrameOrTheLast() {
        const GameArt art = shownArt(*m_project);
        for (const auto& [option, frames] : {std::pair{" --frame 1", 1}, {"", 2}}) {
            QCOMPARE(m_bench.run(QString("replay @set --demo 0 --picture @out.png") + option).out,
                     "inputs: 2 frames, 8 tics\n");
            QVERIFY(picture() == authenticScreen({art, stateAfter(frames)}));
        }
    }

    void timesAViewOfAnySizeWithEitherRenderer() {
        const GameArt art = shownArt(*m_project);
        const GameState last = stateAfter(2);
        IndexedImage view = IndexedImage::filled(90, 50);
        ViewRenderer().drawView({art, last}, playerCamera({art, last}), view);
        for (const char* option : {"", " --baseline"}) {
            const QString out =
                m_bench.run(QString("replay @set --demo 0 --timedemo 90x50 --picture @out.png") + option).out;
            QCOMPARE(QJsonDocument::fromJson(out.section('\n', 1).toUtf8())["frames"].toInt(), 2);
            QVERIFY(picture() == view);
        }
    }

    void refusesBadOptions_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("--quirks modern") << "give either --inputs FILE or --demo N";
        QTest::newRow("--demo 1") << "there is no demo 1: the set has 1, counted from 0";
        QTest::newRow("--demo 0 --timedemo 1920") << "takes a size such as 1920x1200";
        QTest::newRow("--demo 0 --baseline") << "--baseline needs --timedemo";
        QTest::newRow("--demo 0 --frame 1") << "--frame needs --picture";
        QTest::newRow("--demo 0 --frame 3 --picture @never.png") << "there is no frame 3: the run has frames 0 to 2";
    }

    void refusesBadOptions() {
        QFETCH(QString, message);
        const ProgramRun run = m_bench.run(QString("replay @set ") + QTest::currentDataTag());
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
        QCOMPARE(run.status, 2);
    }
};

WW_TEST(ReplayPicturesTest)

}  // namespace ww::test

#include "replay_pictures_test.moc"
