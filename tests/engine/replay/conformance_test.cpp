#include "engine/replay/playback.h"
#include "engine/replay/trace.h"
#include "tests/support/test.h"
#include "tools/project/project.h"

#include <zlib.h>
#include <QDir>

using namespace ww;
using namespace ww::test;

namespace {

std::string gunzip(const Path& path) {
    std::string text;
    const gzFile file = gzopen(toUtf8(path).c_str(), "rb");
    std::array<char, 1 << 16> buffer{};
    for (int got = 0; (got = gzread(file, buffer.data(), buffer.size())) > 0;)
        text.append(buffer.data(), got);
    gzclose(file);
    return text;
}

/// The line of `trace` in which it first differs from `other`, after the line of its frame.
QString firstDifference(std::string_view trace, std::string_view other) {
    const std::size_t at = std::ranges::mismatch(trace, other).in1 - trace.begin();
    const auto lineAt = [&](std::size_t start) { return text(trace.substr(start, trace.find('\n', start) - start)); };
    return lineAt(trace.rfind("\nF ", at) + 1) + " ... " + lineAt(trace.rfind('\n', at - 1) + 1);
}

}  // namespace

class ConformanceTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { WW_NEED_DATA(); }

    void matchesTheTrace_data() {
        QTest::addColumn<QString>("name");
        const auto names = QDir(pathText(dataPath("conformance/cases"))).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(names.size() >= 91);
        for (const QString& name : names)
            QTest::newRow(qPrintable(name)) << name;
    }

    void matchesTheTrace() {
        QFETCH(QString, name);
        const Path folder = dataPath("conformance/cases") / name.toStdString();
        const bool hasOwnMaps = !QDir(pathText(folder)).entryList({"MAPHEAD.*"}).isEmpty();
        const Project project = must(Project::open(hasOwnMaps ? folder : dataPath("data/shareware")));
        const Recording recording = must(parseInputs(asText(must(readFile(folder / "inputs.txt"))), "inputs.txt"));

        TraceWriter writer(project.definitions());
        QStringList fatalFaults;
        const GameState last = playRecording(project.definitions(), *project.set().findMap(recording.options.slot),
                                             recording, [&](const GameState& state, const Events& events) {
                                                 writer.addFrame(state, events);
                                                 for (const Fault& fault : events.faults) {
                                                     if (fault.quitsOriginal)
                                                         fatalFaults << text(fault.describe());
                                                 }
                                             });
        const std::string actual = writer.finish(last);
        const std::string expected = gunzip(folder / "trace.txt.gz");
        QCOMPARE(firstDifference(actual, expected), firstDifference(expected, actual));
        QVERIFY(actual == expected);
        QCOMPARE(fatalFaults, QStringList());
    }

    void commandPlaysTheSetsOwnDemos_data() {
        QTest::addColumn<int>("demo");
        for (int demo = 0; demo < 4; ++demo)
            QTest::addRow("demo %d", demo) << demo;
    }

    void commandPlaysTheSetsOwnDemos() {
        QFETCH(int, demo);
        const Scratch scratch;
        const auto run = runCli({"replay", pathText(dataPath("data/shareware")), "--demo", QString::number(demo),
                                 "--trace", pathText(scratch / "trace.txt")});
        QCOMPARE(run.err, "");
        QCOMPARE(run.status, 0);
        QVERIFY(asText(must(readFile(scratch / "trace.txt"))) ==
                gunzip(dataPath("conformance/cases") / ("demo-" + std::to_string(demo)) / "trace.txt.gz"));
    }

    void commandSwitchesQuirks() {
        const Path folder = dataPath("conformance/cases/pushwall-1tic");
        const Scratch scratch;
        const auto restingPlace = [&](const QString& quirks) {
            const auto run = runCli({"replay", pathText(folder), "--inputs", pathText(folder / "inputs.txt"),
                                     "--quirks", quirks, "--trace", pathText(scratch / "trace.txt")});
            const QString trace = run.status == 0 ? text(asText(must(readFile(scratch / "trace.txt")))) : QString();
            const QStringList words = trace.section("\nP stopped ", 1, 1).split(' ');
            return TilePos{words.value(0).toInt(), words.value(1).toInt()};
        };
        QCOMPARE(tileDistance(restingPlace("original"), restingPlace("modern")), 1);
    }

    void commandWarnsOfAFaultAndGoesOn() {
        const Scratch scratch;
        must(writeFile(scratch / "inputs.txt", asBytes("map 95\nskill 3\n5 4 0 0 0\n")));
        const auto run = runCli({"replay", pathText(dataPath("faults")), "--inputs", pathText(scratch / "inputs.txt")});
        QCOMPARE(run.err, "warning: frame 0: The map is 32x32, not 64x64. The DOS game would quit while loading it.\n");
        QCOMPARE(run.out, "inputs: 5 frames, 20 tics\n");
        QCOMPARE(run.status, 0);
    }

    void commandRefusesAMissingDemo() {
        const auto run = runCli({"replay", pathText(dataPath("data/shareware")), "--demo", "4"});
        QVERIFY2(run.err.contains("there is no demo 4: the set has 4"), qPrintable(run.err));
        QCOMPARE(run.status, 2);
    }
};

WW_TEST(ConformanceTest)
#include "conformance_test.moc"
