#include "formats/storage/zip.h"
#include "tests/support/test.h"

#include <zlib.h>

using namespace ww;
using namespace ww::test;

namespace {

QString namesIn(const Path& zip) {
    QStringList names;
    const ZipArchive archive = must(ZipArchive::open(zip));
    for (const auto& [name, size] : archive.sizes())
        names << text(name);
    return names.join(' ');
}

/// Adds four bytes that give a file any checksum, so that it passes for one of id's without holding any of it.
void forgeChecksum(const Path& path, std::uint32_t wanted) {
    Bytes bytes = must(readFile(path));
    std::uint32_t state = ~wanted;
    for (int bit = 0; bit < 32; ++bit)
        state = (state & 0x80000000U) != 0 ? (state ^ 0xEDB88320U) << 1 | 1 : state << 1;
    state ^= ~static_cast<std::uint32_t>(crc32_z(0, bytes.data(), bytes.size()));
    for (int shift = 0; shift < 32; shift += 8)
        bytes.push_back(static_cast<std::uint8_t>(state >> shift));
    must(writeFile(path, bytes));
}

}  // namespace

class ReleaseTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    [[nodiscard]] QString at(std::string_view name) const { return pathText(*m_scratch / name); }
    void addALamp(std::string_view mod) const {
        QCOMPARE(runCli({"put", at(mod), "--map", "0", "--plane", "1", "--at", "12,30", "--code", "37"}).status, 0);
    }

private slots:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        QCOMPARE(runCli({"new", at("mod")}).status, 0);
    }

    void newNeverReplacesASet() {
        addALamp("mod");
        const Bytes edited = must(readFile(*m_scratch / "mod/GAMEMAPS.WL6"));
        const auto run = runCli({"new", at("mod")});
        QCOMPARE(run.status, 2);
        QVERIFY(run.err.contains("holds a set already"));
        QVERIFY(must(readFile(*m_scratch / "mod/GAMEMAPS.WL6")) == edited);
    }

    void aStarterModIsReleasedWholeAndReproducibly() {
        QCOMPARE(runCli({"new", at("twin")}).status, 0);
        QCOMPARE(runCli({"release", at("mod"), "-o", at("a.zip")}).err, "");
        QCOMPARE(runCli({"release", at("twin"), "-o", at("b.zip")}).status, 0);
        QCOMPARE(namesIn(*m_scratch / "a.zip"),
                 "AUDIOHED.WL6 AUDIOT.WL6 GAMEMAPS.WL6 MAPHEAD.WL6 README.TXT VGADICT.WL6 VGAGRAPH.WL6 VGAHEAD.WL6 "
                 "VSWAP.WL6");
        QVERIFY(must(readFile(*m_scratch / "a.zip")) == must(readFile(*m_scratch / "b.zip")));
        QCOMPARE(runCli({"solve", at("a.zip"), "--map", "2"}).status, 0);
    }

    void onlyWhatDiffersFromTheBaseIsReleased() {
        QCOMPARE(runCli({"new", at("base")}).status, 0);
        const QStringList release{"release", at("mod"), "--base", at("base"), "-o", at("a.zip"), "--pictures"};
        QVERIFY(runCli(release).err.contains("nothing to release"));
        addALamp("mod");
        must(writeFile(*m_scratch / "mod/ReadMe.txt", asBytes("Mine")));
        QCOMPARE(runCli(release).err, "");
        QCOMPARE(namesIn(*m_scratch / "a.zip"),
                 "GAMEMAPS.WL6 MAPHEAD.WL6 README.TXT maps/E1M1.png maps/E1M2.png maps/E1M3.png");
        QCOMPARE(text(asText(must(must(ZipArchive::open(*m_scratch / "a.zip")).read("README.TXT")))), "Mine");
    }

    void errorsStopAReleaseUnlessItIsForced() {
        QCOMPARE(runCli({"put", at("mod"), "--map", "0", "--plane", "1", "--at", "11,31", "--code", "0"}).status, 0);
        const auto refused = runCli({"release", at("mod"), "-o", at("a.zip")});
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.err.contains("[start-missing]"));
        QVERIFY(!std::filesystem::exists(*m_scratch / "a.zip"));
        QCOMPARE(runCli({"release", at("mod"), "-o", at("a.zip"), "--force"}).status, 0);
        QVERIFY(std::filesystem::exists(*m_scratch / "a.zip"));
    }

    void warnsOfRegisteredData() {
        constexpr std::uint32_t kThreeEpisodeSwapChecksum = 0xdee68a15;
        QCOMPARE(runCli({"new", at("base")}).status, 0);
        forgeChecksum(*m_scratch / "base/VSWAP.WL6", kThreeEpisodeSwapChecksum);
        QVERIFY(runCli({"release", at("base"), "-o", at("a.zip")})
                    .err.contains("warning: VSWAP.WL6 is id's own file from"));
        addALamp("mod");
        const auto run = runCli({"release", at("mod"), "--base", at("base"), "-o", at("b.zip")});
        QVERIFY2(run.err.contains("warning: GAMEMAPS.WL6 still holds parts of id's registered game"),
                 qPrintable(run.err));
        QCOMPARE(run.status, 0);
    }
};

WW_TEST(ReleaseTest)
#include "release_test.moc"
