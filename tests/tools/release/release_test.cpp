#include "formats/storage/zip.h"
#include "tests/support/test.h"

#include "formats/base/byte_io.h"
#include "tests/support/sets/forged.h"
#include "tests/support/sets/sample_set.h"
#include "tools/bundled/starter_set.h"
#include "tools/release/registered.h"
#include "tools/release/sold_pieces.h"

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

void forgeFile(const Path& path, std::uint32_t checksum) {
    Bytes bytes = must(readFile(path));
    bytes.resize(bytes.size() + 4);
    forgeChecksum(bytes, checksum);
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

    void change(std::string_view mod, const std::function<void(Project&)>& edit) const {
        Project project = must(Project::open(*m_scratch / mod));
        edit(project);
        must(project.save());
    }
    [[nodiscard]] ProgramRun release(const QStringList& options = {}) const {
        return runCli(QStringList{"release", at("mod"), "-o", at("a.zip")} + options);
    }
    [[nodiscard]] Project released() const { return must(Project::open(*m_scratch / "a.zip")); }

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
                 "VSWAP.WL6 wolfwright-definitions.json");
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
                 "GAMEMAPS.WL6 MAPHEAD.WL6 README.TXT maps/E1M1.png maps/E1M2.png maps/E1M3.png "
                 "wolfwright-definitions.json");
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

    void theZipOpensAsTheSameGameWithNoBaseAndNoPaths() {
        QCOMPARE(runCli({"new", at("base")}).status, 0);
        must(writeFile(*m_scratch / "base/wolfwright-definitions.json",
                       asBytes(R"({"version": 1, "limits": {"doors": 99},
            "objects": [{"code": 300, "name": "Gem", "kind": "pickup", "pickup": "crown"}]})")));
        must(writeFile(*m_scratch / "mod/codes.wmc", asBytes("[Objects]\n301=T,30,0000,Coin\n")));
        change("mod", [&](Project& project) {
            must(project.setBase(*m_scratch / "base"));
            must(project.setEdition(Edition::Shareware));
            project.settings().links["wall/0"] = toUtf8(*m_scratch / "art.png");
            project.settings().silenced = {{0, "ratio-empty", {}}};
            project.set().findMap(0)->set(Plane::Objects, {12, 30}, 300);
        });
        QCOMPARE(release({"--title", "Gems", "--author", "A mapper"}).err, "");
        const Project zip = released();
        const Project mod = must(Project::open(*m_scratch / "mod"));
        QVERIFY(mod.definitions().object(300).isDefined() && mod.definitions().object(301).isDefined());
        QVERIFY(zip.definitions() == mod.definitions());
        QVERIFY(zip.settings() == (ProjectSettings{.edition = Edition::Shareware,
                                                   .silenced = mod.settings().silenced,
                                                   .title = "Gems",
                                                   .author = "A mapper"}));
        QCOMPARE(runCli({"stats", at("a.zip"), "--json"}).out, runCli({"stats", at("mod"), "--json"}).out);
    }

    void rulesThatOnlyTheBaseShowsAreWrittenDown() {
        writeSetFiles(sampleSet(), *m_scratch / "spear", "SOD");
        writeSetFiles({sampleMaps(1)}, *m_scratch / "own", "ABC");
        QCOMPARE(runCli({"release", at("own"), "--base", at("spear"), "-o", at("a.zip"), "--force"}).status, 0);
        QVERIFY(released().definitions().edition() == Edition::Spear);
    }

    void familiesGoWholeAndInTheCaseThatTheTargetOpens() {
        QCOMPARE(runCli({"new", at("base")}).status, 0);
        change("mod", [&](Project& project) {
            must(project.setBase(*m_scratch / "base"));
            project.settings().target = "wolf4sdl";
            project.set().findMap(2)->name = "Renamed";
        });
        QCOMPARE(differences(contentsOf(*m_scratch / "base"), contentsOf(*m_scratch / "mod")),
                 "GAMEMAPS.WL6 wolfwright.json");
        QCOMPARE(release().status, 0);
        QCOMPARE(namesIn(*m_scratch / "a.zip"),
                 "README.TXT gamemaps.wl6 maphead.wl6 wolfwright-definitions.json wolfwright.json");

        respell(*m_scratch / "mod/GAMEMAPS.WL6", "gamemaps.wl6");
        change("mod", [](Project& project) { project.settings().target = "dos"; });
        QCOMPARE(release().status, 0);
        QVERIFY(namesIn(*m_scratch / "a.zip").startsWith("GAMEMAPS.WL6 MAPHEAD.WL6 README.TXT"));
    }

    void aSpriteThatHangsDosIsAnErrorForDosAlone() {
        change("mod", [](Project& project) { must(project.set().swap->setSprite(5, IndexedImage::filled(64, 64))); });
        const ProgramRun check = runCli({"check", at("mod"), "--json"});
        QCOMPARE(check.status, 1);
        QVERIFY(check.out.contains("sprite-too-large"));
        QCOMPARE(release().status, 1);
        QVERIFY(release().err.contains("error: Sprite 5 has"));
        change("mod", [](Project& project) { project.settings().target = "ecwolf"; });
        QCOMPARE(release().status, 0);
    }

    void registeredPiecesAreRefusedWithNoBaseAndCanBeLeftOut() {
        change("mod", [](Project& project) {
            project.set().maps->set(10, forgedRegisteredMap());
            project.set().maps->set(11, forgedRegisteredMap());
            project.set().swap->wallPages[4] = forgedRegisteredWall();
            project.set().swap->spritePages[9] = forgedRegisteredSprite(project.set().swap->spritePages[9]);
            project.settings().silenced = {{{}, "exit-missing", {}}};
        });
        const ProgramRun refused = release();
        QCOMPARE(refused.status, 1);
        for (const char* part : {"2 maps are from id's registered games: slots 10 to 11.", "1 wall page is",
                                 "number 4.", "1 sprite is", "--without-registered"})
            QVERIFY2(refused.err.contains(part), qPrintable(refused.err));
        QVERIFY(!std::filesystem::exists(*m_scratch / "a.zip"));

        QCOMPARE(release({"--without-registered", "--pictures"}).err, "");
        QCOMPARE(released().set().usedSlots(), (std::vector{0, 1, 2}));
        QVERIFY(released().set().swap == starterSet().swap);
        QVERIFY(!namesIn(*m_scratch / "a.zip").contains("E2M1"));
        QCOMPARE(release({"--force"}).status, 0);
        QVERIFY(released().set().findMap(11));
    }

    void aRegisteredMapWithOneWallEditedIsStillIds() {
        Project game = starterProject();
        game.set().maps->set(10, forgedRegisteredMap());
        must(game.saveAs(*m_scratch / "game"));
        game.set().findMap(10)->set(Plane::Walls, {5, 5}, 33);
        must(Project(game).saveAsMod(*m_scratch / "over"));
        QVERIFY(runCli({"release", at("over"), "-o", at("a.zip")}).err.contains("registered games: slot 10."));
        must(game.save());
        QVERIFY(runCli({"release", at("game"), "-o", at("a.zip")}).err.contains("registered games: slot 10."));
    }

    void idsOwnFilesAreRefusedAndCanBeLeftOut() {
        constexpr std::uint32_t kThreeEpisodeSwapChecksum = 0xdee68a15;
        forgeFile(*m_scratch / "mod/VSWAP.WL6", kThreeEpisodeSwapChecksum);
        QCOMPARE(release().status, 1);
        QVERIFY(release().err.contains("error: VSWAP.WL6 is id's own file from"));
        QCOMPARE(release({"--without-registered"}).status, 0);
        QVERIFY(!released().set().swap && released().set().maps);
    }

    void picturesAndMusicOfARegisteredBaseAreRefused() {
        constexpr std::uint32_t kActivisionGraphicsChecksum = 0xa4b1de1d;
        constexpr std::uint32_t kRegisteredAudioChecksum = 0xc79efd4c;
        QCOMPARE(runCli({"new", at("base")}).status, 0);
        forgeFile(*m_scratch / "base/VGAGRAPH.WL6", kActivisionGraphicsChecksum);
        forgeFile(*m_scratch / "base/AUDIOT.WL6", kRegisteredAudioChecksum);
        change("mod", [&](Project& project) {
            must(project.setBase(*m_scratch / "base"));
            project.set().graphics->chunks.at(5) = must(GraphicsChunk::fromPicture(sampleImage(32, 4, 9)));
            project.set().audio->setSpeakerEffect(0, {1, {9, 9}});
        });
        QCOMPARE(release().status, 1);
        QVERIFY(release().err.contains("tracks are from id's registered games"));
        QVERIFY2(release().err.contains("pictures are from id's registered games: chunks 3 to 4, 6"),
                 qPrintable(release().err));
    }

    void everyPieceInTheReferenceIsKnown() {
        WW_NEED_DATA();
        int known = 0;
        for (const QString& line :
             text(asText(must(readFile(dataPath("reference/tables/commercial-checksums.tsv"))))).split('\n')) {
            const QStringList row = line.split('\t');
            if (row.size() != 4 || row[0] == "game")
                continue;
            Bytes bytes(4);
            forgeChecksum(bytes, row[3].toUInt(nullptr, 16));
            Map map = Map::blank("", 2, 1);
            map.plane(Plane::Walls).cells() = {wordAt(bytes, 0), wordAt(bytes, 2)};
            QVERIFY2(row[1] == "map"    ? isSoldMap(map)
                     : row[1] == "wall" ? isSoldWall(bytes)
                                        : isSoldSprite(bytes),
                     qPrintable(line));
            ++known;
        }
        QVERIFY(known > 1000);
    }

    void nothingOfTheFreeReleasesPassesForRegistered() {
        WW_NEED_DATA();
        for (const char* name : {"data/shareware", "data/wild/shareware-1.0", "data/wild/spear-demo"}) {
            const Project project = must(Project::open(dataPath(name)));
            DataFiles files = must(project.gameFiles());
            QVERIFY2(findRegisteredPieces(project, files).describe(files).empty(), name);
        }
    }
};

WW_TEST(ReleaseTest)
#include "release_test.moc"
