#include "tests/support/test.h"

#include <QImage>

using namespace ww;
using namespace ww::test;

class RenderCommandTest : public QObject {
    Q_OBJECT

private slots:
    void init() { WW_NEED_DATA(); }

    void drawsEachOverlayWhereItBelongs_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QPoint>("tile");
        QTest::newRow("areas") << QStringList{"--overlay", "areas"} << QPoint(30, 57);
        QTest::newRow("doors") << QStringList{"--overlay", "doors"} << QPoint(32, 57);
        QTest::newRow("ambush") << QStringList{"--overlay", "ambush"} << QPoint(31, 22);
        QTest::newRow("patrols") << QStringList{"--overlay", "patrols"} << QPoint(55, 45);
        QTest::newRow("several") << QStringList{"--overlay", "ambush,doors"} << QPoint(32, 57);
        QTest::newRow("a shot") << QStringList{"--from", "30,57"} << QPoint(30, 57);
    }

    void drawsEachOverlayWhereItBelongs() {
        QFETCH(QStringList, arguments);
        QFETCH(QPoint, tile);
        const QStringList small{"--tile-size", "8"};
        const QImage plain = render(small);
        const QImage marked = render(small + arguments);
        QCOMPARE(marked.size(), QSize(512, 512));
        QVERIFY(marked.copy(QRect(tile * 8, QSize(8, 8))) != plain.copy(QRect(tile * 8, QSize(8, 8))));
        QCOMPARE(marked.copy(0, 0, 8, 8), plain.copy(0, 0, 8, 8));
    }

    void putsTheLegendBesideTheMap() {
        const QImage picture = render({"--overlay", "all", "--legend", "--tile-size", "8"});
        QVERIFY(picture.width() > 512);
        QCOMPARE(picture.copy(0, 0, 512, 512), render({"--overlay", "all", "--tile-size", "8"}));
    }

    void ignoresTheDisplayThatTheEnvironmentNames() {
        const QByteArray platform = qgetenv("QT_QPA_PLATFORM");
        qputenv("QT_QPA_PLATFORM", "xcb");
        const QImage picture = render({});
        qputenv("QT_QPA_PLATFORM", platform);
        QCOMPARE(picture.size(), QSize(64, 64) * 24);
    }

    void refusesBadInput_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("message");
        QTest::newRow("overlay") << QStringList{"--overlay", "areas,fog"} << "a.png" << "no overlay \"fog\"";
        QTest::newRow("size") << QStringList{"--tile-size", "9999"} << "a.png" << "from 2 to 256";
        QTest::newRow("folder") << QStringList{"--tile-size", "2"} << "missing/a.png" << "cannot be written";
    }

    void refusesBadInput() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, output);
        QFETCH(QString, message);
        const Scratch scratch;
        const ProgramRun run = runRender(arguments, scratch / output.toStdString());
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
        QVERIFY(std::filesystem::is_empty(scratch.path()));
    }

private:
    static ProgramRun runRender(const QStringList& arguments, const Path& output) {
        return runCli(
            QStringList{"render", pathText(dataPath("data/shareware")), "--map", "E1M1", "-o", pathText(output)} +
            arguments);
    }

    static QImage render(const QStringList& arguments) {
        const Scratch scratch;
        if (const ProgramRun run = runRender(arguments, scratch / "map.png"); run.status != 0 || !run.err.isEmpty())
            throw std::runtime_error(run.err.toStdString());
        return QImage(pathText(scratch / "map.png"));
    }
};

WW_TEST(RenderCommandTest)
#include "render_command_test.moc"
