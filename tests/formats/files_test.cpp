#include "formats/gameset/write_gate.h"
#include "tests/support/test.h"

using namespace ww;
using namespace ww::test;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void readsBackWhatWasWritten() {
        const Scratch scratch;
        must(WriteGate().write(scratch / "a", asBytes("old")));
        must(WriteGate().write(scratch / "a", asBytes("newer")));
        QCOMPARE(text(asText(must(readFile(scratch / "a")))), "newer");
        QCOMPARE(entriesOf(scratch.path()).size(), 1U);
    }

    void refusesAFileOverTheLimit() {
        const Scratch scratch;
        must(WriteGate().write(scratch / "a", asBytes("12345")));
        QCOMPARE(errorOf(readFile(scratch / "a", 4)), pathText(scratch / "a") + ": has 5 bytes, over the limit of 4");
    }

    void namesAFileThatCannotBeWritten() {
        const Scratch scratch;
        const Path path = scratch / "missing/a";
        QVERIFY(errorOf(WriteGate().write(path, {})).startsWith(pathText(path) + ": cannot be written"));
    }
};

WW_TEST(FilesTest)
#include "files_test.moc"
