#include "tests/fuzz/fuzz.h"
#include "tests/support/test.h"

using namespace ww;
using namespace ww::test;

/// Runs each fuzz target on its seeds and on every input that once made it fail. A target that fails aborts.
class CorpusTest : public QObject {
    Q_OBJECT

private slots:
    void survivesItsCorpusWholeAndCutShort_data() {
        QTest::addColumn<QString>("name");
        for (const auto& [name, target] : fuzz::targets())
            QTest::newRow(name.c_str()) << text(name);
    }
    void survivesItsCorpusWholeAndCutShort() {
        QFETCH(QString, name);
        const auto inputs = entriesOf(Path("tests/fuzz/corpus") / name.toStdString());
        QVERIFY2(!inputs.empty(), "A target needs at least one seed");
        for (const Path& file : inputs) {
            const Bytes input = must(readFile(file));
            for (std::size_t eighths = 0; eighths <= 8; ++eighths)
                fuzz::targets().at(name.toStdString())(ByteView(input).first(input.size() * eighths / 8));
        }
    }
};

WW_TEST(CorpusTest)
#include "corpus_test.moc"
