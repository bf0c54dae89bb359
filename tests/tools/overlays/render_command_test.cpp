#include "tests/support/pixels.h"
#include "tests/support/sets/sample_set.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"
#include "tools/paint/area_style.h"
#include "tools/paint/marks.h"

#include <QImage>

using namespace ww;
using namespace ww::test;

class RenderCommandTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        GameSet set;
        // clang-format off
        set.maps.emplace().set(0, sketch({"################",
                                          "#@111|2g222v#11#",
                                          "#11A1#^2222<#11#",
                                          "#1111X##########"}, 64));
        // clang-format on
        writeSetFiles(set, m_set.path());
    }

    void drawsEachOverlayWhereItBelongs_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QPoint>("tile");
        QTest::addColumn<QRgb>("colour");
        const QRgb doorBar = areaColour(2).lighter(115).rgb();
        QTest::newRow("areas") << QStringList{"--overlay", "areas"} << QPoint(2, 2) << areaColour(1).rgb();
        QTest::newRow("landmarks") << QStringList{"--overlay", "landmarks"} << QPoint(4, 3) << QRgb{0x14a04a};
        QTest::newRow("progress has them too")
            << QStringList{"--overlay", "progress"} << QPoint(4, 3) << QRgb{0x14a04a};
        QTest::newRow("and the way") << QStringList{"--overlay", "progress"} << QPoint(3, 1) << kMarkWay;
        QTest::newRow("doors") << QStringList{"--overlay", "doors"} << QPoint(5, 1) << doorBar;
        QTest::newRow("ambush") << QStringList{"--overlay", "ambush"} << QPoint(3, 2) << kMarkDeaf;
        QTest::newRow("patrols") << QStringList{"--overlay", "patrols"} << QPoint(9, 1) << kMarkCaution;
        QTest::newRow("shared") << QStringList{"--overlay", "shared"} << QPoint(9, 1)
                                << areaColour(1).lighter(140).rgb();
        QTest::newRow("several") << QStringList{"--overlay", "ambush,doors"} << QPoint(5, 1) << doorBar;
        QTest::newRow("a shot's room is ringed") << QStringList{"--from", "1,1"} << QPoint(1, 3) << kMarkCaution;
    }

    void drawsEachOverlayWhereItBelongs() {
        QFETCH(QStringList, arguments);
        QFETCH(QPoint, tile);
        QFETCH(QRgb, colour);
        const QStringList small{"--tile-size", "16"};
        const QImage plain = render(small);
        const QImage marked = render(small + arguments);
        const QRect place(tile * 16, QSize(16, 16));
        QCOMPARE(marked.size(), QSize(1024, 1024));
        QVERIFY(shows(marked.copy(place), colour) && !shows(plain.copy(place), colour));
        QCOMPARE(marked.copy(0, 96, 1024, 928), plain.copy(0, 96, 1024, 928));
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
    ProgramRun runRender(const QStringList& arguments, const Path& output) const {
        return runCli(QStringList{"render", pathText(m_set.path()), "--map", "E1M1", "-o", pathText(output)} +
                      arguments);
    }

    QImage render(const QStringList& arguments) const {
        const Scratch scratch;
        if (const ProgramRun run = runRender(arguments, scratch / "map.png"); run.status != 0 || !run.err.isEmpty())
            throw std::runtime_error(run.err.toStdString());
        return QImage(pathText(scratch / "map.png"));
    }

    Scratch m_set;
};

WW_TEST(RenderCommandTest)
#include "render_command_test.moc"
