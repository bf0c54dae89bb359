#include "formats/exchange/png.h"
#include "tests/engine/render/stage.h"
#include "tests/support/png_in_palette.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace ww;
using namespace ww::test;

namespace {

ProgramRun replayFirstDemo(const QStringList& options) {
    return runCli(QStringList{"replay", pathText(dataPath("data/shareware")), "--demo", "0"} + options);
}

IndexedImage pictureAt(const Path& path) {
    return must(decodePng(must(readFile(path)), toUtf8(path), wolfenstein().palette)).image;
}

}  // namespace

class ReplayViewTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { WW_NEED_DATA(); }

    void savesTheScreenAfterAFrame() {
        const Scratch scratch;
        QCOMPARE(replayFirstDemo({"--frame", "676", "--picture", pathText(scratch / "a.png")}).status, 0);
        QVERIFY(pictureAt(scratch / "a.png") == pictureAt(dataPath("conformance/pictures/demo-0.676.png")));
    }

    void timesEveryFrameAndSavesThatView() {
        const Scratch scratch;
        const QStringList options{"--timedemo", "200x120", "--frame", "676", "--picture"};
        const auto run = replayFirstDemo(options + QStringList{pathText(scratch / "tuned.png")});
        const QJsonObject times = QJsonDocument::fromJson(run.out.trimmed().section('\n', -1).toUtf8()).object();
        QCOMPARE(times.keys(), (QStringList{"frames", "sim_ms", "view_ms"}));
        QCOMPARE(times["frames"].toInt(), 1152);

        QCOMPARE(replayFirstDemo(options + QStringList{pathText(scratch / "plain.png"), "--baseline"}).status, 0);
        QCOMPARE(pictureAt(scratch / "tuned.png").width, 200);
        QVERIFY(pictureAt(scratch / "tuned.png") == pictureAt(scratch / "plain.png"));
    }

    void texturesFlatsOnRequest() {
        const Scratch scratch;
        must(writeFile(scratch / "inputs.txt", asBytes("map 0\nskill 0\n1 4 0 0 0\n")));
        const auto pictureWith = [&](const QStringList& options) {
            const auto run =
                runCli(QStringList{"replay", pathText(dataPath("data/wild/scoot-hard")), "--inputs",
                                   pathText(scratch / "inputs.txt"), "--picture", pathText(scratch / "a.png")} +
                       options);
            return run.status == 0 ? pictureAt(scratch / "a.png") : IndexedImage::filled(320, 200);
        };
        QVERIFY(QRect(8, 4, 304, 152).contains(differences(pictureWith({}), pictureWith({"--flats"}))));
    }

    void refusesBadOptions_data() {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("message");
        QTest::newRow("one side") << QStringList{"--timedemo", "1920"} << "such as 1920x1200";
        QTest::newRow("too large") << QStringList{"--timedemo", "99999x9"} << "from 1 to 16384";
        QTest::newRow("frame alone") << QStringList{"--frame", "3"} << "--frame needs --picture";
        QTest::newRow("past the end") << QStringList{"--frame", "9999", "--picture", "never.png"} << "frames 0 to 1152";
    }

    void refusesBadOptions() {
        QFETCH(QStringList, options);
        QFETCH(QString, message);
        const auto run = replayFirstDemo(options);
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
        QCOMPARE(run.status, 2);
    }
};

WW_TEST(ReplayViewTest)
#include "replay_view_test.moc"
