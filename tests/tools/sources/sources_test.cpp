#include "formats/exchange/png.h"
#include "tests/support/open_set.h"
#include "tests/tools/exchange/helpers.h"
#include "tools/content/difference.h"
#include "tools/project/packing.h"

namespace ww::test {

class SourcesTest : public QObject {
    Q_OBJECT

    /// A small set in "set", unpacked to "src".
    struct Unpacked : Scratch {
        explicit Unpacked(const GameSet& set = walledSet()) {
            writeSetFiles(set, *this / "set");
            mustRun({"unpack", at("set"), at("src")});
        }
        [[nodiscard]] QString at(std::string_view name) const { return pathText(*this / name); }
        [[nodiscard]] ProgramRun pack() const { return runCli({"pack", at("src"), at("out")}); }
        void edit(std::string_view name, const QString& from, const QString& to) const {
            QString content = readText(*this / name);
            if (!content.contains(from))
                throw std::runtime_error("There is no " + from.toStdString());
            writeText(*this / name, content.replace(content.indexOf(from), from.size(), to));
        }
    };

    static const Palette& palette() { return Definitions::builtIn(Edition::Registered).palette; }

private slots:
    void givesBackEveryRealSet_data() {
        QTest::addColumn<QString>("folder");
        for (const char* name : {"../shareware", "shareware-1.0", "spear-demo", "xmas", "end-of-destiny", "scoot-hard",
                                 "scoot-hard-2013", "subpar", "gunfight"})
            QTest::newRow(name) << name;
    }
    void givesBackEveryRealSet() {
        WW_NEED_DATA();
        QFETCH(QString, folder);
        const Scratch scratch;
        const Project project = must(Project::open(dataPath("data/wild/" + folder.toStdString())));
        must(writeSources({}, scratch / "src", must(unpackSet(project, project.set(), {}))));
        must(packSources(must(readSources(scratch / "src")), scratch / "out"));
        const Project packed = must(Project::open(scratch / "out"));
        const GameSet& was = project.set();
        const GameSet& is = packed.set();
        QVERIFY(is.maps == was.maps && is.swap == was.swap && is.graphics == was.graphics && is.audio == was.audio);
        QVERIFY(!was.swap || is.swap->storedSoundPages == was.swap->storedSoundPages);
        QVERIFY(packed.location()->fileNames == project.location()->fileNames);
        QVERIFY(packed.definitions() == project.definitions());
        if (folder == "../shareware")
            QCOMPARE(differences(contentsOf(scratch / "out"), contentsOf(project.location()->container)), "");
    }

    void packsTheSameBytesAndTakesInEdits() {
        const Unpacked folder;
        QCOMPARE(folder.pack().status, 0);
        QCOMPARE(differences(contentsOf(folder / "out"), contentsOf(folder / "set")), "");

        const IndexedImage wall = sampleImage(64, 64, 99);
        must(writeFile(folder / "src/walls/000.png", must(encodePng(wall, palette()))));
        folder.edit("src/maps/01.txt", "walls\n  1", "walls\n 12");
        QCOMPARE(folder.pack().status, 0);
        const GameSet packed = must(openGameSet(folder / "out"));
        QVERIFY(packed.swap->wall(0) == wall);
        const Difference difference = compareSets(walledSet(), packed);
        QVERIFY(difference.assets == std::vector<AssetChange>({{AssetKind::Wall, 0, Change::Changed}}));
        QVERIFY(difference.maps.at(0).cells == std::vector<CellDifference>({{0, {0, 0}, 1, 12}}));
        QCOMPARE(runCli({"diff", folder.at("src"), folder.at("out")}).status, 0);
    }

    void keepsOddBytesUntilTheirPictureIsEdited() {
        GameSet set = walledSet();
        Bytes padded(set.swap->spritePages[0].view().begin(), set.swap->spritePages[0].view().end());
        padded.insert(padded.end(), {1, 2, 3});
        set.swap->spritePages[0] = Blob(padded);
        set.swap->wallPages[2] = Blob(asBytes("not a wall"));
        const Unpacked folder(set);
        QCOMPARE(folder.pack().status, 0);
        QVERIFY(must(openGameSet(folder / "out")).swap == set.swap);

        must(writeFile(folder / "src/sprites/000.png", must(encodePng(sampleSprite(64, 77), palette()))));
        QCOMPARE(folder.pack().status, 0);
        QVERIFY(must(openGameSet(folder / "out")).swap->sprite(0) == sampleSprite(64, 77));
    }

    void reportsAMistakeAndWritesNothing_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        QTest::newRow("cell") << "maps/00.txt" << "walls\n  1" << "walls\n  x"
                              << "00.txt, line 6, column 3: expected a code";
        QTest::newRow("comma") << "manifest.json" << "1," << "1" << "manifest.json, line 3, column";
        QTest::newRow("parent") << "manifest.json" << "maps/00.txt" << "../set/00.txt"
                                << "maps[0].file must be a name inside";
        QTest::newRow("absolute") << "manifest.json" << "walls/000.png" << "/000.png"
                                  << "walls[0] must be a name inside";
        QTest::newRow("extension") << "manifest.json" << "\"WL6\"" << "\"/../x\""
                                   << "extension must be the end of a file's name";
        QTest::newRow("data file") << "manifest.json" << "VSWAP.WL6" << "VSWAP./../x"
                                   << "must be the name of one of the game's files";
        QTest::newRow("companion") << "manifest.json" << "[]" << "[\"../x.wmc\"]" << "companions[0] must be";
        QTest::newRow("missing") << "manifest.json" << "walls/000.png" << "walls/new.png" << "new.png: cannot be read";
    }
    void reportsAMistakeAndWritesNothing() {
        QFETCH(QString, file);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        const Unpacked folder;
        folder.edit("src/" + file.toStdString(), from, to);
        const ProgramRun run = folder.pack();
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
        QVERIFY(!exists(folder / "out"));
    }

    void followsNoLinkOutOfTheFolder() {
        if (kIsWindows)
            WW_SKIP(kNoLinks);
        const Unpacked folder;
        rename(folder / "src/maps", folder / "elsewhere");
        create_directory_symlink(folder / "elsewhere", folder / "src/maps");
        QVERIFY(folder.pack().err.contains("is a link that leads outside its folder"));
        QVERIFY(runCli({"unpack", folder.at("set"), folder.at("src")}).err.contains("is a link that leads outside"));
    }

    void unpackingAgainRemovesOnlyItsOwnFiles() {
        const Unpacked folder;
        writeText(folder / "src/maps/ideas.txt", "a bigger armoury");
        GameSet set = walledSet();
        set.maps->set(1, std::nullopt);
        mustRun({"unpack", pathText(writeSetFiles(set, folder / "fewer")), folder.at("src")});
        QVERIFY(!exists(folder / "src/maps/01.txt"));
        QCOMPARE(folder.pack().err, "warning: maps/ideas.txt is left out, since the manifest does not name it.\n");

        writeText(folder / "src/manifest.json", "{\"name\": \"another program's\"}");
        QCOMPARE(runCli({"unpack", folder.at("set"), folder.at("src")}).status, 2);
        QVERIFY(readText(folder / "src/manifest.json").contains("another program's"));
    }
};

WW_TEST(SourcesTest)

}  // namespace ww::test

#include "sources_test.moc"
