#include "tests/support/open_set.h"
#include "tests/tools/cli/command.h"

namespace ww::test {

class MergeOutputTest : public QObject {
    Q_OBJECT

    CommandBench m_bench;

private slots:
    void initTestCase() {
        for (const auto& [name, code] : {std::pair{"base", 0}, {"ours", 24}, {"theirs", 25}}) {
            Map map = sampleMap(name, 0);
            map.set(Plane::Objects, {3, 2}, code);
            m_bench.add(name, setOfOneMap(map));
        }
    }

    void listsConflictsAndAnswersNo() {
        const ProgramRun run = m_bench.run("merge @base @ours @theirs -o @text");
        QCOMPARE(run.out,
                 "conflict: map 0, objects at 3,2: base 0, ours 24, theirs 25\n"
                 "conflict: the name of map 0: changed on both sides\n");
        QCOMPARE(run.err, "2 conflicts, where the result has ours.\n");
        QCOMPARE(run.status, 1);
    }

    void givesThemAsJsonAndSettlesThemOnRequest() {
        QCOMPARE(
            m_bench.member("merge @base @ours @theirs -o @json --prefer theirs", "conflicts"),
            "[{'base':0,'kind':'cell','map':0,'ours':24,'plane':1,'theirs':25,'x':3,'y':2},{'kind':'name','map':0}]");
        QVERIFY(*must(openGameSet(m_bench.path("json"))).findMap(0) ==
                *must(openGameSet(m_bench.path("theirs"))).findMap(0));
    }
};

WW_TEST(MergeOutputTest)

}  // namespace ww::test

#include "merge_output_test.moc"
