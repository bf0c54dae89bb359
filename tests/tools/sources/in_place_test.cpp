#include "tests/tools/sources/source_folder.h"
#include "tools/content/difference.h"

#include <random>

namespace ww::test {

/// A folder of sources is opened, edited and saved like any set.
class InPlaceTest : public QObject {
    Q_OBJECT

    static void insertWall(Project& project, int number, int seed) {
        auto& pages = project.set().swap->wallPages;
        pages.insert(pages.begin() + number, Blob());
        must(project.set().swap->setWall(number, sampleImage(64, 64, seed)));
    }

private slots:
    void opensAsWhatItPacksTo() {
        const SourceFolder folder;
        mustRun({"pack", folder.at(), folder.at("packed")});
        const Project packed = folder.open("packed");
        for (const char* name : {"src", "src/manifest.json"})
            QVERIFY(compareContent(folder.open(name).content(), packed.content()).empty());
        QVERIFY(!folder.open("").location()->isSources);
    }

    void aSaveWritesOnlyWhatChanged() {
        const SourceFolder folder;
        QCOMPARE(folder.change([](Project&) {}), "");
        QCOMPARE(folder.change(setsWall(1, {3, 3}, 9)), "maps/01.txt");
        QCOMPARE(folder.change([](Project& mod) { must(mod.set().swap->setWall(2, sampleImage(64, 64, 5))); }),
                 "walls/002.png");
        QCOMPARE(folder.change([](Project& mod) { insertWall(mod, 0, 6); }), "manifest.json walls/000-2.png");
        QCOMPARE(folder.change([](Project& mod) { must(mod.moveMaps({{0, 2}, {2, 0}})); }), "manifest.json");
        QCOMPARE(folder.change([](Project& mod) { must(mod.moveMaps({{1, std::nullopt}})); }),
                 "manifest.json maps/01.txt");
        QCOMPARE(folder.change([](Project& mod) { mod.settings().target = "ecwolf"; }),
                 "manifest.json wolfwright.json");
        const Project saved = folder.open();
        QVERIFY(saved.set().swap->wall(0) == sampleImage(64, 64, 6) &&
                saved.set().swap->wall(3) == sampleImage(64, 64, 5));
        QVERIFY(*saved.set().findMap(0) == *sampleMaps(3).find(2));
        QVERIFY(saved.set().report.notes.empty());
    }

    void keepsNamesCommentsAndLineEnds() {
        const SourceFolder folder;
        std::filesystem::rename(folder / "src/maps/00.txt", folder / "src/maps/cellar.txt");
        folder.replaceIn("src/manifest.json", "maps/00.txt", "maps/cellar.txt");
        folder.replaceIn("src/manifest.json", "\"maps\":", "/* by floor */ \"maps\":");
        folder.replaceIn("src/maps/cellar.txt", "\nplane 1  # objects", "\n# Mind the dog.\nplane 1  # things");
        folder.replaceIn("src/maps/cellar.txt", "\n", "\r\n");
        const QStringList before = readText(folder / "src/maps/cellar.txt").split('\n');
        QCOMPARE(folder.change(setsWall(0, {3, 3}, 9)), "maps/cellar.txt");
        QStringList after = readText(folder / "src/maps/cellar.txt").split('\n');
        QCOMPARE(after.size(), before.size());
        after.removeIf([&](const QString& line) { return before.contains(line); });
        QCOMPARE(after.size(), 1);

        folder.change([](Project& mod) { must(mod.moveMaps({{0, std::nullopt}})); });
        QVERIFY(readText(folder / "src/manifest.json").contains("/* by floor */"));
        QVERIFY(readText(folder / "src/maps/cellar.txt").contains("# Mind the dog."));
    }

    void aFileThatTheManifestLeavesOutIsNotWrittenOver() {
        const SourceFolder folder;
        writeText(folder / "src/maps/03.txt", "My notes");
        QCOMPARE(folder.change([](Project& mod) { mod.set().maps->set(3, sampleMap("New", 9)); }),
                 "manifest.json maps/03-2.txt");
        QCOMPARE(readText(folder / "src/maps/03.txt"), "My notes");
        QCOMPARE(text(folder.open().set().report.notes.at(0)),
                 "maps/03.txt is left out, since the manifest does not name it.");
    }

    void picturesKeepTheirIndicesUnderANewPalette() {
        const SourceFolder folder;
        writeText(
            folder / "grey.pal", "JASC-PAL\n0100\n256\n" + [] {
                QString rows;
                for (int level = 255; level >= 0; --level)
                    rows += QString("%1 %1 %1\n").arg(level);
                return rows;
            }());
        mustRun({"import", folder.at(), folder.at("grey.pal")});
        QCOMPARE(folder.open().definitions().palette[0].red, 255);
        QVERIFY(folder.open().set().swap == sampleSet().swap);
    }

    void aRelativeBaseOutlivesTheFolderThatWasUnpacked() {
        const SourceFolder folder;
        writeSetFiles(sampleSet(), folder / "game");
        writeSetFiles({sampleMaps()}, folder / "deep/mod");
        writeText(folder / "deep/mod/wolfwright.json", R"({"base": "../../game"})");
        mustRun({"unpack", folder.at("deep/mod"), folder.at("own"), "--own"});
        std::filesystem::remove_all(folder / "deep");
        QCOMPARE(folder.change(setsWall(0, {3, 3}, 9), "own"), "maps/00.txt");
        QCOMPARE(folder.change([](Project& mod) { mod.settings().title = "T"; }, "own"), "wolfwright.json");
        QVERIFY(folder.open("own").set().swap == sampleSet().swap);
    }

    void sourcesCanBeABaseGameAndAreThenNeverWritten() {
        const SourceFolder folder;
        Project mod = folder.open();
        setsWall(0, {3, 3}, 9)(mod);
        must(mod.saveAsMod(folder / "mod"));
        QVERIFY(folder.open("mod").set().swap == sampleSet().swap);
        const FileContents before = folder.files();
        QCOMPARE(runCli({"copy", folder.at("mod"), folder.at()}).status, 2);
        QCOMPARE(runCli({"render", folder.at("mod"), "--map", "0", "-o", folder.at("src/walls/000.png")}).status, 2);
        QCOMPARE(runCli({"export", folder.at(), "--map", "1", "-o", folder.at("src/maps/00.txt")}).status, 2);
        QCOMPARE(differences(before, folder.files()), "");
    }

    void changesFromOutsideAreMergedAndBackupsRestore() {
        const SourceFolder folder;
        Project mine = folder.open();
        setsWall(0, {3, 3}, 9)(mine);
        folder.change(setsWall(0, {4, 3}, 8));
        QCOMPARE(mine.changedOnDisk(), std::vector<std::string>{"maps/00.txt"});
        must(mine.save());
        QCOMPARE(wallOf(folder.open(), 0, {3, 3}), 9);
        QCOMPARE(wallOf(folder.open(), 0, {4, 3}), 8);
        must(mine.restore(mine.backups().back()));
        QVERIFY(folder.open().set().maps == sampleMaps(3));
    }

    void aMistakeInTheSourcesIsNamedAndNeverSavedOver() {
        const SourceFolder folder;
        Project mine = folder.open();
        setsWall(0, {3, 3}, 9)(mine);
        folder.replaceIn("src/maps/01.txt", "plane 1", "<<<<<<< HEAD\nplane 1");
        const FileContents before = folder.files();
        QVERIFY(errorOf(Project::open(folder / "src")).contains("01.txt, line 71"));
        QVERIFY(errorOf(mine.save()).contains("a conflict from a merge is still marked here"));
        QCOMPARE(differences(before, folder.files()), "");
        must(mine.save({.overwrite = true}));
        QCOMPARE(wallOf(folder.open(), 0, {3, 3}), 9);
        QVERIFY(readText(mine.backups().front().folder / "maps/01.txt").contains("<<<<<<<"));
    }

    void aJournalFromElsewhereCannotReachIntoGit() {
        const SourceFolder folder;
        std::filesystem::create_directories(folder / "src/.wolfwright/saving/.git");
        writeText(folder / "src/.wolfwright/saving/.git/config", "theirs");
        writeText(folder / "src/.wolfwright/journal", "wolfwright journal 1\nput .git/config\n");
        QVERIFY(errorOf(Project::open(folder / "src")).contains("cannot be understood"));
        QVERIFY(!std::filesystem::exists(folder / "src/.git"));
    }

    void randomEditsComeBackAsSaved() {
        std::mt19937 random(13);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the test must be repeatable.
        const auto below = [&](std::size_t count) { return static_cast<int>(random() % count); };
        const SourceFolder folder;
        Project project = folder.open();
        for (int round = 0; round < 30; ++round) {
            for (int edit = 0; edit < 3; ++edit) {
                auto& pages = project.set().swap->wallPages;
                const std::vector<int> used = project.set().usedSlots();
                const int slot = used[below(used.size())];
                const int other = below(6);
                switch (below(7)) {
                case 0: insertWall(project, below(pages.size()), below(4)); break;
                case 1: pages.erase(pages.begin(), pages.begin() + (pages.size() > 3 ? 1 : 0)); break;
                case 2: std::swap(pages.front(), pages[below(pages.size())]); break;
                case 3: project.set().maps->set(other, *project.set().findMap(slot)); break;
                case 4: std::swap(*project.set().findMap(slot), *project.set().findMap(used.front())); break;
                case 5:
                    project.set().graphics->chunks.at(2) =
                        must(GraphicsChunk::fromPicture(sampleImage(8 + 4 * other, 4, round)));
                    break;
                default: setsWall(slot, {other, 5}, static_cast<Code>(round))(project);
                }
            }
            const ModContent wanted = project.content();
            must(project.save());
            QVERIFY2(compareContent(wanted, folder.open().content()).empty(), qPrintable(QString::number(round)));
            QVERIFY(folder.open().set().report.notes.empty());
        }
    }

    void everyCommandTakesThem() {
        const Scratch scratch;
        const auto at = [&](std::string_view name) { return pathText(scratch / name); };
        mustRun({"new", at("game")});
        mustRun({"unpack", at("game"), at("src")});
        for (const QStringList& command : {QStringList{"check"}, {"stats", "--json"}, {"solve", "--map", "0"}})
            QCOMPARE(runCli(command + QStringList{at("src")}).out, runCli(command + QStringList{at("game")}).out);
        mustRun({"release", at("src"), "-o", at("src.zip")});
        mustRun({"diff", at("src.zip"), at("game")});

        for (const auto& [side, tile] : {std::pair{"ours", "0,0"}, {"theirs", "1,0"}}) {
            mustRun({"copy", at("src"), at(side)});
            mustRun({"put", at(side), "--map", "0", "--plane", "0", "--at", tile, "--code", "9"});
        }
        mustRun({"merge", at("src"), at("ours"), at("theirs"), "-o", at("ours")});
        QCOMPARE(differences(must(readSourceFiles(scratch / "src")), must(readSourceFiles(scratch / "ours"))),
                 "maps/00.txt");
        QVERIFY(runCli({"diff", at("src"), at("ours")}).out.contains("2 cells changed"));
        QCOMPARE(runCli({"merge", at("src"), at("ours"), at("theirs"), "-o", at("theirs")}).status, 2);
    }
};

WW_TEST(InPlaceTest)

}  // namespace ww::test

#include "in_place_test.moc"
