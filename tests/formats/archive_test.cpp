#include "formats/base/byte_io.h"
#include "formats/base/safe_name.h"
#include "formats/base/text.h"
#include "formats/storage/zip.h"
#include "tests/support/sets/sample_set.h"
#include "tests/support/test.h"

using namespace ww;
using namespace ww::test;

namespace {

/// Our writer refuses bad names, so they are put in afterwards.
Bytes withReplaced(const Bytes& zip, const QByteArray& from, const QByteArray& to) {
    const QByteArray changed = QByteArray(asText(zip).data(), std::ssize(zip)).replace(from, to);
    return {changed.begin(), changed.end()};
}

}  // namespace

class ArchiveTest : public QObject {
    Q_OBJECT

private slots:
    void namesNeverLeadOutside_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isSafe");
        for (const char* name : {"a", "maps/00 Höhle.txt", "..a/b..c", ".hidden", "console.png"})
            QTest::newRow(name) << name << true;
        for (const char* name : {"", "/etc/x", "../x", "a/../../x", "a/..", ".", "a//b", "a/", "a\\..\\x", "C:x",
                                 "C:/x", ".. /x", "a\nb", "nul", "a/CON.txt", "com1 .png"})
            QTest::addRow("[%s]", name) << name << false;
    }
    void namesNeverLeadOutside() {
        QFETCH(QString, name);
        QTEST(isSafeRelativePath(name.toStdString()), "isSafe");
    }

    void aZipReadsBackAndCarriesAFixedDate() {
        const Bytes zip = must(writeZip({named("b/ü.txt", Bytes(200'000, 1)), named("a", {})}));
        // Noon on 5 May 1992, as DOS writes it.
        QCOMPARE(numberAt(zip, 10, 4), 0x18A56000U);
        const auto archive = must(ZipArchive::fromBytes(named("x.zip", zip)));
        QCOMPARE(archive.sizes().size(), 2U);
        QCOMPARE(must(archive.read("b/ü.txt")), Bytes(200'000, 1));
        QCOMPARE(must(archive.read("a")), Bytes());
        QCOMPARE(errorOf(archive.read("b/ü.txt", 100)), "x.zip/b/ü.txt: has 200000 bytes, over the limit of 100");
        QCOMPARE(errorOf(archive.read("c")), "x.zip/c: is not in the zip");
    }

    void unsafeNamesAreNeitherWrittenNorListed() {
        QCOMPARE(errorOf(writeZip({named("../x", {})})), "../x: is not a name that a zip can safely hold");
        Bytes zip = must(writeZip({named("up/evil", {1}), named("sub/good", {2})}));
        zip = withReplaced(withReplaced(zip, "up/evil", "../evil"), "sub/good", "sub\\good");
        QVERIFY(must(ZipArchive::fromBytes(named("x.zip", zip))).sizes() ==
                (std::map<std::string, std::size_t>{{"sub/good", 1}}));
    }

    void damageIsReported() {
        const Bytes zip = must(writeZip({named("a", Bytes(100'000, 7))}));
        const Bytes lying = withReplaced(zip, QByteArray::fromHex("a0860100"), QByteArray::fromHex("10000000"));
        QVERIFY(errorOf(must(ZipArchive::fromBytes(named("x.zip", lying))).read("a")).startsWith("x.zip/a: "));
        QVERIFY(errorOf(ZipArchive::fromBytes(named("x.zip", {zip.begin(), zip.end() - 30})))
                    .startsWith("x.zip: cannot be read as a zip"));
    }

    void anOverlongDirectoryIsRefusedUnread() {
        Bytes zip(9'000'000);
        appendBytes(zip, bytesFromHex("504b0506 0000 0000 ffff ffff 40548900 00000000 0000"));
        const Scratch scratch;
        must(writeFile(scratch / "x.zip", zip));
        const QString cause = "x.zip: has a directory of 9000000 bytes, over the limit of 8388608";
        QCOMPARE(errorOf(ZipArchive::fromBytes(named("x.zip", zip))), cause);
        QVERIFY(errorOf(ZipArchive::open(scratch / "x.zip")).endsWith(cause));
    }
};

WW_TEST(ArchiveTest)
#include "archive_test.moc"
