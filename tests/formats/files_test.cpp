#include "formats/base/files.h"
#include "tests/support/test.h"

using namespace ww;
using namespace ww::test;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void readsBackWhatWasWritten() {
        const Scratch scratch;
        must(writeFile(scratch / "a", asBytes("old")));
        must(writeFile(scratch / "a", asBytes("newer")));
        QCOMPARE(text(asText(must(readFile(scratch / "a")))), "newer");
        QVERIFY(!std::filesystem::exists(scratch / "a.part"));
    }

    void refusesAFileOverTheLimit() {
        const Scratch scratch;
        must(writeFile(scratch / "a", asBytes("12345")));
        QCOMPARE(errorOf(readFile(scratch / "a", 4)), pathText(scratch / "a") + ": has 5 bytes, over the limit of 4");
    }

    void namesAFileThatCannotBeWritten() {
        const Scratch scratch;
        const Path path = scratch / "missing/a";
        QVERIFY(errorOf(writeFile(path, {})).startsWith(pathText(path) + ": cannot be written"));
    }
};

WW_TEST(FilesTest)
#include "files_test.moc"
