#include "formats/exchange/png.h"
#include "formats/storage/zip.h"
#include "tests/support/sets/sample_programs.h"
#include "tests/tools/exchange/helpers.h"
#include "tools/project/unsaved_work.h"
#include "tools/transfer/palettes.h"

namespace ww::test {

class ModPaletteTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    [[nodiscard]] Path path(std::string_view name) const { return *m_scratch / name; }
    [[nodiscard]] QString at(std::string_view name) const { return pathText(path(name)); }
    [[nodiscard]] Project open(std::string_view name) const { return must(Project::open(path(name))); }
    [[nodiscard]] bool shows(std::string_view name, int seed) const {
        return open(name).definitions().palette == samplePalette(seed);
    }
    void putPalette(std::string_view name, int seed) const {
        writeText(path(name), text(jascPalette(samplePalette(seed))));
    }

private slots:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        writeSetFiles(sampleSet(), path("mod"), "EOD");
    }

    void importTakesEachKindOfFile() {
        const std::vector<std::pair<const char*, Bytes>> files{
            {"a.PAL", rawPalette(samplePalette(1), 6)},
            {"palette.lmp", rawPalette(samplePalette(2), 8)},
            {"a.png", must(encodePng(sampleImage(4, 4, 1), samplePalette(3)))},
            {"EOD.EXE", packedWithLzexe(dosProgram(rawPalette(samplePalette(4), 6)))},
            {"eod", windowsProgram(sdlPalette(samplePalette(5)))}};
        for (int seed = 0; const auto& [name, bytes] : files) {
            must(writeFile(path(name), bytes));
            QVERIFY(mustRun({"import", at("mod"), at(name)}).contains(QString("Set the mod's palette from ") + name));
            QVERIFY(shows("mod", ++seed));
        }
        writeText(path("a.gpl"), text(gimpPalette(samplePalette(5))));
        QVERIFY(mustRun({"import", at("mod"), at("a.gpl")}).contains("The mod already has the palette of a.gpl."));
        QVERIFY(open("mod").set().swap == sampleSet().swap);
    }

    void aFileWithNoPaletteChangesNothing() {
        const FileContents before = contentsOf(path("mod"));
        must(writeFile(path("SETUP.EXE"), dosProgram({})));
        const ProgramRun run = runCli({"import", at("mod"), at("SETUP.EXE")});
        QCOMPARE(run.status, 2);
        QVERIFY(run.err.contains("SETUP.EXE: holds nothing that looks like a palette"));
        QCOMPARE(differences(before, contentsOf(path("mod"))), "");
    }

    void onlyTheOneNamedAfterTheExtensionIsUsedUnasked() {
        putPalette("mod/title.pal", 2);
        QVERIFY(runCli({"info", at("mod")}).out.contains("title.pal is not used"));
        putPalette("mod/eOd.PaL", 1);
        QVERIFY(shows("mod", 1));
        QVERIFY(runCli({"info", at("mod")}).out.contains("Its palette is eOd.PaL."));
        mustRun({"import", at("mod"), at("mod/title.pal")});
        QVERIFY(shows("mod", 2));
        QVERIFY(runCli({"info", at("mod")}).out.contains("overrides eOd.PaL"));
        QCOMPARE(readText(path("mod/eOd.PaL")), text(jascPalette(samplePalette(1))));
    }

    void aDamagedOneIsNotedAndOutlivesASave() {
        writeText(path("mod/EOD.pal"), "JASC-PAL\n0100\n256\n1 2");
        QVERIFY(runCli({"info", at("mod")}).out.contains("The palette is not used: EOD.pal, line 4"));
        mustRun({"put", at("mod"), "--map", "0", "--plane", "0", "--at", "1,1", "--code", "7"});
        QVERIFY(readText(path("mod/EOD.pal")).endsWith("1 2"));
    }

    void itFollowsACopyUnderANewExtension() {
        putPalette("mod/eod.pal", 1);
        must(open("mod").saveAs(path("copy")));
        QVERIFY(shows("copy", 1));
        must(open("mod").saveAs(path("renamed"), {.extension = "ABC"}));
        QVERIFY(contentsOf(path("renamed")).contains("ABC.pal") && shows("renamed", 1));

        std::filesystem::create_directory(path("taken"));
        putPalette("taken/EOD.PAL", 2);
        putPalette("taken/other.pal", 2);
        QVERIFY(errorOf(open("mod").saveAs(path("taken"))).endsWith("already holds EOD.PAL"));
        must(open("mod").saveAs(path("taken"), {.overwrite = true}));
        QVERIFY(shows("taken", 1) && !contentsOf(path("taken")).contains("eod.pal"));
    }

    void backupsAndRecoveryHoldIt() {
        putPalette("mod/EOD.pal", 1);
        Project project = open("mod");
        project.set().findMap(0)->name = "Edited";
        must(writeUnsavedWork(project, path("work")));
        QVERIFY(must(readUnsavedWork(path("work"))).edited.definitions().palette == samplePalette(1));
        must(project.save());
        putPalette("mod/EOD.pal", 2);
        must(project.takeChangesOnDisk(MergeSide::Ours));
        QVERIFY(project.definitions().palette == samplePalette(2));
        must(project.restore(project.backups().front()));
        QVERIFY(shows("mod", 1));
    }

    void sourcesKeepItAndTheirPicturesIndices() {
        mustRun({"unpack", at("mod"), at("late")});
        putPalette("late/EOD.pal", 1);
        QVERIFY(shows("late", 1) && open("late").set().swap == sampleSet().swap);
        must(open("late").save());
        QVERIFY(shows("late", 1) && open("late").set().swap == sampleSet().swap);

        putPalette("mod/EOD.pal", 1);
        mustRun({"unpack", at("mod"), at("src")});
        mustRun({"pack", at("src"), at("out")});
        QCOMPARE(differences(contentsOf(path("mod")), contentsOf(path("out"))), "");
    }

    void diffAndMergeGoByItsColours() {
        putPalette("mod/EOD.pal", 1);
        mustRun({"copy", at("mod"), at("ours")});
        mustRun({"copy", at("mod"), at("theirs")});
        must(writeFile(path("ours/EOD.pal"), rawPalette(samplePalette(1), 6)));
        putPalette("theirs/EOD.pal", 2);
        mustRun({"diff", at("mod"), at("ours")});
        QCOMPARE(runCli({"diff", at("mod"), at("theirs")}).out, "definitions: palette file: differs\n");
        mustRun({"merge", at("mod"), at("ours"), at("theirs"), "-o", at("out")});
        QVERIFY(shows("out", 2));
        putPalette("ours/EOD.pal", 3);
        const ProgramRun run = runCli({"merge", at("mod"), at("ours"), at("theirs"), "-o", at("clash")});
        QCOMPARE(run.status, 1);
        QVERIFY((run.out + run.err).contains("palette file"));
    }

    void aReleaseHasTheColoursThatItsAuthorSaw() {
        putPalette("mod/EOD.pal", 1);
        writeSetFiles({sampleMaps(3)}, path("addon"), "EOD");
        writeText(path("addon/wolfwright.json"), R"({"base": "../mod"})");
        const auto release = [&](const char* zip) { mustRun({"release", at("addon"), "-o", at(zip), "--force"}); };
        release("inherited.zip");
        QVERIFY(shows("inherited.zip", 1));

        putPalette("two.pal", 2);
        mustRun({"import", at("mod"), at("two.pal")});
        putPalette("addon/EOD.pal", 3);
        release("own.zip");
        QVERIFY(shows("addon", 3) && shows("own.zip", 3));
    }

    void onlyAProgramWithOtherColoursIsOffered() {
        const Palette usual = Definitions::builtIn(Edition::Registered).palette;
        must(writeFile(path("mod/A.EXE"), dosProgram(rawPalette(usual, 6))));
        must(writeFile(path("mod/B.EXE"), dosProgram({})));
        QVERIFY(must(palettesInExecutables(open("mod"))).front().colours == usual);
        QVERIFY(palettesToOffer(open("mod")).empty());
        must(writeFile(path("mod/eod.exe"), windowsProgram(sdlPalette(samplePalette(1)))));
        QCOMPARE(text(palettesToOffer(open("mod")).at(0).fileName), "eod.exe");

        std::vector<NamedBlob> files;
        for (const auto& [name, bytes] : contentsOf(path("mod")))
            files.push_back({"game/" + name, bytes});
        must(writeFile(path("mod.zip"), must(writeZip(files))));
        QVERIFY(palettesToOffer(open("mod.zip")).at(0).colours == samplePalette(1));
        putPalette("mod/EOD.pal", 2);
        QVERIFY(palettesToOffer(open("mod")).empty());
    }
};

WW_TEST(ModPaletteTest)

}  // namespace ww::test

#include "mod_palette_test.moc"
