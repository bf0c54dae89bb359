#include "tools/project/project.h"
#include "tests/support/sets/sample_set.h"
#include "tests/support/test.h"

using namespace ww;
using namespace ww::test;

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_base = writeSetFiles(sampleSet(), *m_scratch / "base", "SOD");
        m_mod = writeSetFiles({sampleMaps(1)}, *m_scratch / "mod", "MOD");
    }

    void aModTakesWhatItLacksAndItsGameFromItsBase() {
        QVERIFY(must(Project::open(m_mod)).definitions().edition() == Edition::Registered);
        const Project project = must(Project::open(m_mod, {.base = m_base}));
        QCOMPARE(project.set().usedSlots().size(), 1U);
        QVERIFY(project.set().swap == sampleSwap());
        QVERIFY(!project.ownSet().swap);
        QVERIFY(project.definitions().edition() == Edition::Spear);
    }

    void aFamilyBecomesTheModsOwnOnceItDiffers() {
        const FileContents base = contentsOf(m_base);
        const FileContents before = contentsOf(m_mod);
        Project project = must(Project::open(m_mod, {.base = m_base}));
        must(project.save());
        QCOMPARE(entriesOf(m_mod).size(), 2U);
        must(project.set().swap->setWall(1, sampleImage(64, 64, 1)));
        must(project.save());
        QCOMPARE(differences(before, contentsOf(m_mod)), "VSWAP.MOD");
        QCOMPARE(differences(base, contentsOf(m_base)), "");
    }

    void partOfAFamilyIsCompletedFromTheBase() {
        for (const char* stem : {"VGAHEAD", "VGAGRAPH"})
            std::filesystem::copy(m_base / (stem + std::string(".SOD")), m_mod / (stem + std::string(".MOD")));
        Project project = must(Project::open(m_mod));
        QVERIFY(!project.set().graphics);
        QVERIFY(text(project.set().report.notes.at(0)).contains("without VGADICT.MOD"));
        must(project.saveAs(*m_scratch / "copy"));
        QCOMPARE(differences(contentsOf(m_mod), contentsOf(*m_scratch / "copy")), "");
        must(project.setBase(m_base));
        QCOMPARE(project.ownSet().graphics->pictureCount(), 3);
    }

    void aMissionUsesTheSpearFilesBesideIt() {
        writeSetFiles({.maps = sampleMaps(3), .swap = sampleSwap()}, m_base, "SD2");
        const Project mission = must(Project::open(m_base / "VSWAP.SD2"));
        QCOMPARE(mission.set().usedSlots().size(), 3U);
        QVERIFY(mission.set().audio && !mission.ownSet().audio);
    }

    void choosingABaseKeepsEditsAndIsRemembered() {
        Project project = must(Project::open(m_mod));
        project.set().findMap(0)->name = "Edited";
        must(project.setBase(m_base));
        must(project.save());
        Project again = must(Project::open(m_mod));
        QCOMPARE(text(again.set().findMap(0)->name), "Edited");
        QVERIFY(again.set().swap);

        must(again.setBase(std::nullopt));
        QVERIFY(!again.set().swap);
        must(again.save());
        QVERIFY(!std::filesystem::exists(m_mod / kSettingsFileName));
        QVERIFY(errorOf(again.setBase(m_mod)).contains("its own base"));
    }

    void aBaseThatIsNotHereIsANoteUnlessItWasAskedFor() {
        writeSettings(R"({"base": "C:/Games/Wolf"})");
        QVERIFY(text(must(Project::open(m_mod)).set().report.notes.at(0)).startsWith("The base game is not used"));
        QVERIFY(errorOf(Project::open(m_mod, {.base = *m_scratch / "none"})).contains("no such file"));
    }

    void aModInItsGamesFolderLeavesThatGameWithoutABase() {
        writeSetFiles({sampleMaps(1)}, m_base, "MOD");
        Project mod = must(Project::open(m_base / "MAPHEAD.MOD"));
        must(mod.setBase(m_base / "VSWAP.SOD"));
        must(mod.save());
        QVERIFY(must(Project::open(m_base / "MAPHEAD.MOD")).set().swap);
        QVERIFY(!must(Project::open(m_base / "VSWAP.SOD")).base());
    }

    void basesInACircleStillOpen() {
        writeSettings(R"({"base": "../base"})");
        must(writeFile(m_base / kSettingsFileName, asBytes(R"({"base": "../mod"})")));
        QVERIFY(must(Project::open(m_mod)).set().swap);
    }

    void relativePathsFollowTheModToAnotherFolder() {
        writeSettings(R"({"base": "../base", "links": {"wall/0": "art/w.png"}})");
        must(must(Project::open(m_mod)).saveAs(*m_scratch / "deep/er"));
        const Project moved = must(Project::open(*m_scratch / "deep/er"));
        QVERIFY(moved.set().swap);
        QCOMPARE(text(moved.settings().links.at("wall/0")), "../../mod/art/w.png");
    }

    void savingAsAModWritesOnlyWhatChanged() {
        const FileContents base = contentsOf(m_base);
        Project project = must(Project::open(m_base));
        project.set().findMap(1)->name = "Mine";
        must(project.saveAsMod(*m_scratch / "new"));
        QCOMPARE(differences({}, contentsOf(*m_scratch / "new")), "GAMEMAPS.SOD MAPHEAD.SOD wolfwright.json");
        QCOMPARE(differences(base, contentsOf(m_base)), "");
        QVERIFY(must(Project::open(*m_scratch / "new")).set().audio == sampleAudio());
    }

    void anUntitledSetGetsItsGamesExtension() {
        Project project = Project::untitled({.maps = sampleMaps(), .release = {.shareware = true}});
        QVERIFY(!project.save());
        must(project.saveAs(*m_scratch / "fresh"));
        QCOMPARE(entriesOf(*m_scratch / "fresh"),
                 (std::vector{*m_scratch / "fresh/GAMEMAPS.WL1", *m_scratch / "fresh/MAPHEAD.WL1"}));
    }

    void theModsDefinitionsAndEditionAreSavedWithIt() {
        Project project = must(Project::open(m_mod));
        QVERIFY(!project.setDefinitionsJson("{"));
        QVERIFY(project.definitionsJson().empty());
        must(project.setDefinitionsJson(R"({"version": 1, "limits": {"doors": 200}})"));
        must(project.setEdition(Edition::Spear));
        must(project.save());
        const Project again = must(Project::open(m_mod));
        QCOMPARE(again.definitions().limits.doors, 200);
        QVERIFY(again.definitions().edition() == Edition::Spear);
    }

    void settingsRoundTripAndKeepUnknownFields() {
        ProjectSettings settings =
            must(parseSettings("\xEF\xBB\xBF{\r\n\"later\": [1], // mine\r\n\"target\": \"ecwolf\"}", "s"));
        settings.silenced = {{3, "border-open", TilePos{1, 2}}, {std::nullopt, "no-exit"}};
        const std::string json = formatSettings(settings);
        QVERIFY(must(parseSettings(json, "s")) == settings);
        QVERIFY(text(json).contains("\"version\": 1") && text(json).contains("\"later\""));
        QVERIFY(settings.isSilenced(3, "border-open", TilePos{1, 2}) &&
                settings.isSilenced(9, "no-exit", std::nullopt));
        QVERIFY(!settings.isSilenced(3, "border-open", TilePos{2, 2}) &&
                !settings.isSilenced(4, "border-open", TilePos{1, 2}));
    }

    void rejectsBadSettings_data() {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("message");
        QTest::newRow("syntax") << "{\n  \"base\": ,\n}" << "s, line 2, column 11: this is not valid JSON";
        QTest::newRow("array") << "[]" << "s: the settings must be a JSON object";
        QTest::newRow("type") << R"({"base": 3})" << "s: \"base\" cannot be this number";
        QTest::newRow("newer") << R"({"version": 2})" << "s: version 2 needs a newer Wolfwright";
        QTest::newRow("huge") << R"({"version": 4294967297})" << "s: \"version\" is out of range";
        QTest::newRow("no rule") << R"({"silenced": [{}]})" << "s: each entry of \"silenced\" needs a \"rule\"";
        QTest::newRow("deep") << QString(5000, '[') + QString(5000, ']') << "s: nests its values too deeply";
    }
    void rejectsBadSettings() {
        QFETCH(QString, json);
        QTEST(errorOf(parseSettings(json.toStdString(), "s")), "message");
    }

private:
    void writeSettings(std::string_view json) const { must(writeFile(m_mod / kSettingsFileName, asBytes(json))); }

    std::unique_ptr<Scratch> m_scratch;
    Path m_base;
    Path m_mod;
};

WW_TEST(ProjectTest)
#include "project_test.moc"
