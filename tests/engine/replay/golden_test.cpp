// Pins the engine's play on the starter set. The expected files are the engine's own output, so they show a change of
// behaviour, not an error: ConformanceTest is what holds it to the original.
//
// After a deliberate change to the engine or the starter levels, rewrite them and review the difference:
//     WOLFWRIGHT_TEST_REGENERATE=1 build/bin/test_engine_replay GoldenTest
#include "engine/replay/playback.h"
#include "engine/replay/trace.h"
#include "tests/support/test.h"
#include "tools/bundled/starter_set.h"

#include <zlib.h>
#include <QDir>

namespace ww::test {

class GoldenTest : public QObject {
    Q_OBJECT

    static constexpr auto kFolder = "tests/engine/replay/golden";

    static Path fileOf(const QString& name, const char* part) {
        return Path(kFolder) / (name + '.' + part + ".txt").toStdString();
    }

    static QString read(const Path& path) { return text(asText(must(readFile(path)))).remove('\r'); }

    /// Every hundredth frame's line and the closing line, each after the CRC-32 of the whole trace up to there.
    static QString digestOf(const QString& trace) {
        QString digest;
        uLong checksum = 0;
        int frames = 0;
        for (const QByteArray& line : trace.toLatin1().trimmed().split('\n')) {
            checksum = crc32(checksum, reinterpret_cast<const Bytef*>(line.data()), line.size());
            if ((line.startsWith("F ") && frames++ % 100 == 0) || line.startsWith("E "))
                digest += QString("%1 %2\n").arg(checksum, 8, 16, QChar('0')).arg(QString(line));
        }
        return digest;
    }

private slots:
    void playsAsItDid_data() {
        QTest::addColumn<QString>("name");
        const QStringList files = QDir(kFolder).entryList({"*.inputs.txt"});
        QVERIFY(files.size() >= 6);
        for (const QString& file : files)
            QTest::newRow(qPrintable(file)) << file.section('.', 0, 0);
    }

    void playsAsItDid() {
        QFETCH(QString, name);
        const Project project = starterProject();
        const Recording recording = must(parseInputs(read(fileOf(name, "inputs")).toStdString(), "inputs"));
        TraceWriter writer(project.definitions());
        const GameState last =
            playRecording(project.definitions(), *project.set().findMap(recording.options.slot), recording,
                          [&](const GameState& state, const Events& events) { writer.addFrame(state, events); });
        const QString digest = digestOf(text(writer.finish(last)));
        if (qEnvironmentVariableIsSet("WOLFWRIGHT_TEST_REGENERATE")) {
            must(writeFile(fileOf(name, "expected"), asBytes(digest.toStdString())));
            QFAIL("Rewritten, not compared. Run again without WOLFWRIGHT_TEST_REGENERATE.");
        }
        QCOMPARE(digest.split('\n'), read(fileOf(name, "expected")).split('\n'));
    }

    void theCommandWritesTheSameTrace() {
        const Scratch scratch;
        QCOMPARE(runCli({"new", pathText(scratch / "mod")}).status, 0);
        const auto digestWith = [&](const QString& quirks) {
            const ProgramRun run =
                runCli({"replay", pathText(scratch / "mod"), "--inputs", pathText(fileOf("secret-at-70-fps", "inputs")),
                        "--quirks", quirks, "--trace", pathText(scratch / "trace.txt")});
            return run.status == 0 ? digestOf(read(scratch / "trace.txt")) : run.err;
        };
        QCOMPARE(digestWith("original"), read(fileOf("secret-at-70-fps", "expected")));
        QCOMPARE(digestWith("modern"), read(fileOf("secret-modern", "expected")));
    }
};

WW_TEST(GoldenTest)

}  // namespace ww::test

#include "golden_test.moc"
