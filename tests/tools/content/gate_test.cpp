#include "formats/base/byte_io.h"
#include "formats/exchange/map_wad.h"
#include "formats/storage/zip.h"
#include "tests/support/open_set.h"
#include "tests/tools/exchange/helpers.h"
#include "tools/project/project.h"

namespace ww::test {

class GateTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    [[nodiscard]] Path path(std::string_view name) const { return *m_scratch / name; }
    [[nodiscard]] QString at(std::string_view name) const { return pathText(path(name)); }
    [[nodiscard]] ProgramRun render(std::string_view to) const {
        return runCli({"render", at("mod"), "--map", "0", "--tile-size", "2", "-o", at(to)});
    }
    [[nodiscard]] std::string secondNameOfBase() const {
        if (kIsWindows)
            return "BASE";
        std::filesystem::create_directory_symlink("base", path("game"));
        return "game";
    }
    /// Whether some backup under the folder holds this text.
    [[nodiscard]] bool isBackedUp(std::string_view folder, const QString& content) const {
        return std::ranges::any_of(
            std::filesystem::recursive_directory_iterator(path(folder) / ".wolfwright/backups"),
            [&](const auto& entry) { return entry.is_regular_file() && readText(entry) == content; });
    }

private slots:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        mustRun({"new", at("base")});
        writeText(path("base/WOLF3D.EXE"), "program");
        writeSetFiles({must(openGameSet(path("base"))).maps}, path("mod"));
        writeText(path("mod/wolfwright.json"), R"({"base": "../base"})");
        mustRun({"put", at("mod"), "--map", "0", "--plane", "1", "--at", "12,30", "--code", "37"});
    }

    void noCommandWritesOverASetItsBaseOrAnInput_data() {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"render SET --map 0 --tile-size 2 -o", "solve SET --map 0 -o", "sound SET 0 -o", "music SET 0 -o",
              "release SET -o", "replay SET --inputs RUN --trace", "replay SET --inputs RUN --audio",
              "replay SET --inputs RUN --picture", "diff SET SET -o"})
            QTest::newRow(command) << command;
    }
    void noCommandWritesOverASetItsBaseOrAnInput() {
        QFETCH(QString, command);
        mustRun({"solve", at("mod"), "--map", "0", "-o", at("run.txt")});
        QStringList lines = readText(path("run.txt")).split('\n');
        writeText(path("run.txt"), lines.mid(0, 20).join('\n'));
        const QString run = readText(path("run.txt"));
        if (!kIsWindows) {
            std::filesystem::create_symlink("mod/GAMEMAPS.WL6", path("soft"));
            std::filesystem::create_symlink("mod/VSWAP.WL6", path("dangling"));
        }
        std::filesystem::create_hard_link(path("base/VSWAP.WL6"), path("hard"));
        const std::string game = secondNameOfBase();
        const FileContents mod = contentsOf(path("mod"));
        const FileContents base = contentsOf(path("base"));

        QStringList arguments = command.split(' ');
        arguments.replaceInStrings(QRegularExpression("^SET$"), at("mod"))
            .replaceInStrings(QRegularExpression("^RUN$"), at("run.txt"));
        for (const std::string& name : std::vector<std::string>{
                 "mod/GAMEMAPS.WL6", "mod/../mod/./MAPHEAD.WL6", "mod/vswap.wl6", "mod/wolfwright.json",
                 kIsWindows ? "mod/WOLFWRIGHT.JSON." : "soft", kIsWindows ? "mod\\VSWAP.WL6 " : "dangling", "hard",
                 game + "/VSWAP.WL6", game + "/WOLF3D.EXE", "mod/.wolfwright/backups/WL6-0001/x"}) {
            const ProgramRun refused = runCli(arguments + QStringList{at(name)});
            QVERIFY2(refused.status == 2 && refused.err.contains("choose another name"),
                     qPrintable(text(name) + refused.err));
        }
        if (command.contains("RUN"))
            QCOMPARE(runCli(arguments + QStringList{at("run.txt")}).status, 2);
        QCOMPARE(differences(mod, contentsOf(path("mod"))) + differences(base, contentsOf(path("base"))), "");
        QCOMPARE(readText(path("run.txt")), run);
        QCOMPARE(runCli(arguments + QStringList{at("out")}).status, 0);
    }

    void noCommandWritesASetIntoItsBase() {
        mustRun({"unpack", at("mod"), at("src")});
        mustRun({"copy", at("mod"), at("twin")});
        mustRun({"new", at("other")});
        const std::string game = secondNameOfBase();
        const auto entries = entriesOf(path("base"));
        const FileContents base = contentsOf(path("base"));
        for (const QString& to : {at("base"), at(game), at("mod/../base/")}) {
            for (const QStringList& command : {QStringList{"copy", at("mod"), to},
                                               {"pack", at("src"), to},
                                               {"unpack", at("mod"), to},
                                               {"merge", at("twin"), at("mod"), at("twin"), "-o", to},
                                               {"merge", at("other"), at("other"), at("mod"), "-o", to},
                                               {"copy", at("other"), to, "--base", at("base")},
                                               {"copy", at("mod"), to, "--base", at("other")}}) {
                const ProgramRun run = runCli(command);
                QVERIFY2(run.status == 2 && run.err.contains("base game"), qPrintable(command.join(' ') + run.err));
            }
        }
        QCOMPARE(differences(base, contentsOf(path("base"))), "");
        QCOMPARE(entriesOf(path("base")), entries);
    }

    void mergeWritesOverOursButNeitherOtherInput() {
        mustRun({"copy", at("mod"), at("old")});
        mustRun({"copy", at("mod"), at("theirs")});
        for (const auto& [to, status] : {std::pair{"old", 2}, {"theirs", 2}, {"mod", 0}})
            QCOMPARE(runCli({"merge", at("old"), at("mod"), at("theirs"), "-o", at(to)}).status, status);
    }

    void aPictureIsWrittenAgainWithItsPermissionsAndNothingElseTouched() {
        namespace fs = std::filesystem;
        writeText(path("map.png.part"), "a download");
        writeText(path("map.png"), "old");
        fs::permissions(path("map.png"), fs::perms::owner_read | fs::perms::owner_write);
        const auto entries = entriesOf(m_scratch->path());
        QCOMPARE(render("map.png").status, 0);
        QCOMPARE(render("map.png").status, 0);
        QVERIFY(readText(path("map.png")).contains("PNG"));
        QVERIFY(kIsWindows ||
                fs::status(path("map.png")).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
        QCOMPARE(readText(path("map.png.part")), "a download");
        QCOMPARE(entriesOf(m_scratch->path()), entries);
        for (int time = 0; time < 2; ++time)
            QCOMPARE(render("base/map.png").status, 0);
    }

    void aLinkIsWrittenThrough() {
        if (kIsWindows)
            WW_SKIP(kNoLinks);
        std::filesystem::create_symlink("real.png", path("link.png"));
        QCOMPARE(render("link.png").status, 0);
        QVERIFY(std::filesystem::is_symlink(path("link.png")) && readText(path("real.png")).contains("PNG"));
        QVERIFY(runCli({"solve", at("mod"), "--map", "0", "-o", "/dev/stdout"}).out.contains("skill"));
    }

    void whatIsReplacedBesideASetOrAmongSourcesIsBackedUp() {
        writeText(path("mod/README.TXT"), "my readme");
        QCOMPARE(render("mod/README.TXT").status, 0);
        QVERIFY(isBackedUp("mod", "my readme"));
        QCOMPARE(readText(path("mod/.wolfwright/.gitignore")), "*\n");
        mustRun({"unpack", at("mod"), at("src"), "--own"});
        const QString map = readText(path("src/maps/00.txt"));
        mustRun({"export", at("mod"), "--map", "1", "-o", at("src/maps/00.txt")});
        QVERIFY(isBackedUp("src", map));
    }

    void unpackKeepsTheEditedSourcesThatItReplacesOrRemoves() {
        mustRun({"unpack", at("mod"), at("src"), "--own"});
        writeText(path("src/maps/00.txt"), "an edit");
        writeText(path("src/maps/02.txt"), "another");
        Project mod = must(Project::open(path("mod")));
        must(mod.moveMaps({{2, std::nullopt}}));
        must(mod.save());
        QVERIFY(mustRun({"unpack", at("mod"), at("src"), "--own"}).contains("are kept in"));
        QVERIFY(!std::filesystem::exists(path("src/maps/02.txt")));
        for (int round = 0; round < kRecentBackupCount + 2; ++round) {
            writeText(path("src/maps/01.txt"), QString::number(round));
            mustRun({"unpack", at("mod"), at("src"), "--own"});
        }
        QVERIFY(isBackedUp("src", "an edit") && isBackedUp("src", "another") && isBackedUp("src", "0"));
        QVERIFY(!mustRun({"unpack", at("mod"), at("src"), "--own"}).contains("are kept in"));
    }

    void exportAddsToAPk3OrWadAndKeepsTheRest() {
        const std::vector<Level> old{{sampleMap("Old", 1), 0}, {sampleMap("Stays", 2), 7}};
        Bytes wad = encodeMapWad(old);
        appendNumber(wad, 0, 4);
        appendNumber(wad, 4, 4);
        appendBytes(wad, asBytes(std::string_view("MAPINFO\0", 8)));
        poke(wad, 4, 5, 4);
        must(writeFile(path("m.wad"), wad));
        must(writeFile(path("m.pk3"), must(writeZip({textFile("decorate.txt", "actor"),
                                                     {"MAPS/map01.WAD", Blob(wad)},
                                                     {"maps/MAP08.wad", Blob(encodeMapWad({&old[1], 1}))}}))));
        for (const char* name : {"m.wad", "m.pk3"})
            mustRun({"export", at("mod"), "--map", "0", "-o", at(name)});

        const Map map = *must(openGameSet(path("mod"))).findMap(0);
        const NamedBlob pk3{"", Blob(must(readFile(path("m.pk3"))))};
        for (const auto& levels :
             {must(decodeMapWad({"", Blob(must(readFile(path("m.wad"))))})), must(decodeMapPk3(pk3))}) {
            QCOMPARE(levels.size(), 2U);
            QVERIFY(levels[0].map == map && levels[1].map == old[1].map);
        }
        const ZipArchive zip = must(ZipArchive::fromBytes(pk3));
        QCOMPARE(text(asText(must(zip.read("decorate.txt")))), "actor");
        QVERIFY(asText(must(zip.read("MAPS/map01.WAD"))).find("MAPINFO") != std::string_view::npos);
        QVERIFY(asText(must(readFile(path("m.wad")))).find("MAPINFO") != std::string_view::npos);

        must(writeFile(path("bare.pk3"), must(writeZip({textFile("decorate.txt", "actor")}))));
        for (const char* slot : {"0", "0", "1"})
            mustRun({"export", at("mod"), "--map", slot, "-o", at("bare.pk3")});
        QCOMPARE(must(ZipArchive::open(path("bare.pk3"))).sizes().size(), 3U);

        writeText(path("notes.pk3"), "no zip");
        QCOMPARE(runCli({"export", at("mod"), "-o", at("notes.pk3")}).status, 2);
        QCOMPARE(readText(path("notes.pk3")), "no zip");
    }

    void aLinkedDataFileIsSavedThroughUnlessItLeadsToTheBase() {
        if (kIsWindows)
            WW_SKIP(kNoLinks);
        namespace fs = std::filesystem;
        fs::rename(path("mod/GAMEMAPS.WL6"), path("levels.bin"));
        fs::create_symlink("../levels.bin", path("mod/GAMEMAPS.WL6"));
        const QStringList put{"put", at("mod"), "--map", "0", "--plane", "1", "--at", "12,30", "--code", "26"};
        mustRun(put);
        QVERIFY(fs::is_symlink(path("mod/GAMEMAPS.WL6")));
        QCOMPARE(must(Project::open(path("mod"))).set().findMap(0)->at(Plane::Objects, {12, 30}), 26);

        const FileContents base = contentsOf(path("base"));
        for (const std::string name : {"GAMEMAPS.WL6", "MAPHEAD.WL6"}) {
            fs::remove(path("mod/" + name));
            fs::create_symlink("../base/" + name, path("mod/" + name));
        }
        mustRun(put);
        QCOMPARE(differences(base, contentsOf(path("base"))), "");
        QCOMPARE(must(openGameSet(path("mod"))).findMap(0)->at(Plane::Objects, {12, 30}), 26);
    }

    void aSetThatCopyReplacesNeverRotatesAway() {
        const FileContents replaced = contentsOf(path("mod"));
        mustRun({"new", at("other")});
        mustRun({"copy", at("other"), at("mod")});
        Project mod = must(Project::open(path("mod")));
        const Path kept = mod.backups().front().folder;
        for (int save = 0; save < kRecentBackupCount + 2; ++save) {
            mod.set().findMap(0)->name = std::to_string(save);
            must(mod.save());
        }
        QCOMPARE(differences(replaced, contentsOf(kept)), "");
        QCOMPARE(runCli({"put", pathText(kept), "--map", "0", "--plane", "1", "--at", "1,1", "--code", "26"}).status,
                 2);
    }
};

WW_TEST(GateTest)

}  // namespace ww::test

#include "gate_test.moc"
