#include "tests/support/sketch/sketch.h"
#include "tests/tools/cli/command.h"

namespace ww::test {

class AreasOutputTest : public QObject {
    Q_OBJECT

    CommandBench m_bench;

private slots:
    void initTestCase() { m_bench.add("set", setOfOneMap(sketch({"#", "#@11|2G2!3A#1G1#"}, 64))); }

    void listsAreasAndDoors() {
        const QStringList lines = m_bench.run("areas @set --map 0").out.split('\n');
        QCOMPARE(
            lines.mid(0, 4),
            (QStringList{"Area  Code  Tiles  Doors  Enemies", "   1   108      6      1        1  shared by 2 rooms",
                         "   2   109      3      2        1", "   3   110      2      1        1"}));
        QVERIFY(lines[4].startsWith("Free: 0, 4, 5,") && lines[4].endsWith(", 36"));
        QCOMPARE(lines.mid(5, 2),
                 (QStringList{"Door at 4,1 joins areas 1 and 2", "Door at 8,1 joins areas 2 and 3, with a gold lock"}));
        QCOMPARE(m_bench.member("areas @set --map 0", "doors"),
                 "[{'areas':[1,2],'lock':null,'x':4,'y':1},{'areas':[2,3],'lock':'gold','x':8,'y':1}]");
    }

    void aShotCarriesThroughOpenDoors_data() {
        QTest::addColumn<QString>("doors");
        QTest::addColumn<QString>("woken");
        QTest::newRow("all shut") << "" << "[[13,1]]";
        QTest::newRow("the near one open") << "--open 4,1" << "[[6,1],[13,1]]";
        QTest::newRow("only the far one open") << "--open 8,1" << "[[13,1]]";
    }

    void aShotCarriesThroughOpenDoors() {
        QFETCH(QString, doors);
        QFETCH(QString, woken);
        QCOMPARE(m_bench.member("areas @set --map 0 --from 1,1 " + doors, "woken"), woken);
    }

    void saysWhyEachEnemyHears() {
        QCOMPARE(m_bench.run("areas @set --map 0 --from 1,1 --open 4,1").out,
                 "A shot at 1,1 is heard in areas 1, 2. Enemies: 2 woken, 0 deaf, 1 out of earshot.\n"
                 "  Guard at 6,1 hears it through the open door at 4,1\n"
                 "  Guard at 13,1 hears it only because its room shares area 1\n");
        QCOMPARE(m_bench.member("areas @set --map 0 --from 1,1 --open all", "heard"), "[1,2,3]");
    }

    void refusesToOpenWhatIsNoDoor() {
        const ProgramRun run = m_bench.run("areas @set --map 0 --from 1,1 --open 2,1");
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains("--open 2,1: there is no door on that tile"), qPrintable(run.err));
    }
};

WW_TEST(AreasOutputTest)

}  // namespace ww::test

#include "areas_output_test.moc"
