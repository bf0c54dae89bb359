#include "tests/tools/sources/source_folder.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace ww::test {

/// With real git, in a repository whose sources are in a subfolder.
class GitTest : public QObject {
    Q_OBJECT

    std::unique_ptr<SourceFolder> m_folder;

    [[nodiscard]] ProgramRun tryGit(const QStringList& arguments) const {
        auto environment = QProcessEnvironment::systemEnvironment();
        for (const QString& name : environment.keys().filter(QRegularExpression("^GIT_")))
            environment.remove(name);
        environment.insert("GIT_CONFIG_GLOBAL", m_folder->at("no-config"));
        environment.insert("GIT_CONFIG_NOSYSTEM", "1");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(
            "git",
            QStringList{"-C", m_folder->at(""), "-c", "user.name=Test", "-c", "user.email=test@invalid"} + arguments);
        return {process.waitForFinished() ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }
    QString git(const QStringList& arguments) const {
        const ProgramRun run = tryGit(arguments);
        if (run.status != 0)
            throw std::runtime_error((arguments.join(' ') + ": " + run.out + run.err).toStdString());
        return run.out;
    }
    void commit(const std::function<void(Project&)>& change) const {
        m_folder->change(change);
        git({"add", "-A"});
        git({"commit", "-m", "Edit"});
    }
    [[nodiscard]] ProgramRun merge(const std::function<void(Project&)>& ours,
                                   const std::function<void(Project&)>& theirs) const {
        git({"checkout", "-b", "theirs"});
        commit(theirs);
        git({"checkout", "main"});
        commit(ours);
        return tryGit({"merge", "--no-edit", "theirs"});
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("autocrlf");
        QTest::newRow("LF") << false;
        QTest::newRow("autocrlf") << true;
    }

    void initTestCase() {
        if (QStandardPaths::findExecutable("git").isEmpty())
            WW_SKIP("git is not installed");
    }

    void init() {
        QFETCH_GLOBAL(bool, autocrlf);
        m_folder = std::make_unique<SourceFolder>();
        git({"init", "-b", "main"});
        git({"config", "core.autocrlf", autocrlf ? "true" : "false"});
        mustRun({"git-setup", m_folder->at()});
        commit([](Project& mod) {
            mod.settings().title = "Title";
            must(mod.setDefinitionsJson("{\"version\": 1, \"objects\": []}\n"));
        });
        std::filesystem::remove_all(*m_folder / "src");
        git({"checkout", "."});
        QCOMPARE(readText(*m_folder / "src/maps/00.txt").contains("\r\n"), autocrlf);
    }

    void aCheckoutIsTheModAndASaveShowsAsItsCells() {
        const Scratch packed;
        const GameSet wanted = must(Project::open(writeSetFiles(SourceFolder::threeMaps(), packed.path()))).set();
        const Project project = m_folder->open();
        const GameSet& set = project.set();
        QVERIFY(set.maps == wanted.maps && set.swap == wanted.swap && set.graphics == wanted.graphics &&
                set.audio == wanted.audio);
        m_folder->change(setsWall(1, {0, 0}, 90));
        QCOMPARE(git({"status", "--porcelain"}), " M src/maps/01.txt\n");
        const QString shown = git({"diff"});
        QVERIFY2(QRegularExpression(R"(^src/maps/01.txt: changed\n  walls at 0,0: \d+ \(.*\) -> 90 \(Door.*\)\n$)")
                     .match(shown)
                     .hasMatch(),
                 qPrintable(shown));
        m_folder->change([](Project& mod) { must(mod.moveMaps({{2, std::nullopt}})); });
        QVERIFY(git({"diff"}).contains("src/maps/02.txt: removed\n"));
    }

    void editsToOneRowAreBothKept() {
        const auto theirs = [&](Project& mod) {
            setsWall(0, {4, 3}, 8)(mod);
            m_folder->replaceIn("src/maps/00.txt", "plane 1", "# Their note\nplane 1");
        };
        QCOMPARE(merge(setsWall(0, {3, 3}, 9), theirs).status, 0);
        QCOMPARE(wallOf(m_folder->open(), 0, {3, 3}), 9);
        QCOMPARE(wallOf(m_folder->open(), 0, {4, 3}), 8);
        QCOMPARE(readText(*m_folder / "src/maps/00.txt").count("# Their note"), 1);
        QCOMPARE(git({"status", "--porcelain"}), "");
    }

    void aConflictIsNamedAndTheModStillOpens() {
        const auto theirs = [](Project& mod) {
            setsWall(0, {3, 3}, 8)(mod);
            setsWall(0, {4, 3}, 8)(mod);
        };
        const ProgramRun run = merge(setsWall(0, {3, 3}, 9), theirs);
        QCOMPARE(run.status, 1);
        QVERIFY2(
            run.out.contains("conflict: src/maps/00.txt: walls at 3,3: base ") && run.out.contains("ours 9, theirs 8"),
            qPrintable(run.out));
        QCOMPARE(git({"status", "--porcelain"}), "UU src/maps/00.txt\n");
        QCOMPARE(wallOf(m_folder->open(), 0, {3, 3}), 9);
        QCOMPARE(wallOf(m_folder->open(), 0, {4, 3}), 8);
    }

    void anEditFollowsAMapThatTheOtherSideMoved() {
        QCOMPARE(merge([](Project& mod) { must(mod.moveMaps({{0, 2}, {2, 0}})); }, setsWall(0, {3, 3}, 77)).status, 0);
        QCOMPARE(wallOf(m_folder->open(), 2, {3, 3}), 77);
        QVERIFY(*m_folder->open().set().findMap(0) == *sampleMaps(3).find(2));
    }

    void bothSidesAddMapsSettingsAndDefinitions() {
        const auto adds = [](int slot) {
            return [slot](Project& mod) {
                mod.set().maps->set(slot, sampleMap("Added", 10 + slot));
                (slot == 3 ? mod.settings().author : mod.settings().target) = "mod";
                must(mod.setDefinitionsJson(R"({"version": 1, "objects": [{"name": "Gem", "code": 30)" +
                                            std::to_string(slot) + "}]}\n"));
            };
        };
        const ProgramRun run = merge(adds(3), adds(4));
        QVERIFY2(run.status == 0, qPrintable(run.out + run.err));
        const Project merged = m_folder->open();
        QCOMPARE(merged.set().usedSlots(), (std::vector{0, 1, 2, 3, 4}));
        QVERIFY(merged.settings().author == "mod" && merged.settings().target == "mod" &&
                merged.settings().title == "Title");
        QVERIFY(merged.definitions().object(303).isDefined() && merged.definitions().object(304).isDefined());
    }

    void twoMapsMovedToOneSlotAreBothKept() {
        const auto moves = [](int slot) { return [slot](Project& mod) { must(mod.moveMaps({{slot, 5}})); }; };
        QCOMPARE(merge(moves(0), moves(1)).status, 1);
        const Project merged = m_folder->open();
        QVERIFY(*merged.set().findMap(5) == *sampleMaps(3).find(0) &&
                *merged.set().findMap(0) == *sampleMaps(3).find(1));
    }

    void setUpAddsOnlyTheAttributesThatAreMissing() {
        writeText(*m_folder / "src/.gitattributes", "*.bin binary\n*.xcf binary");
        mustRun({"git-setup", m_folder->at()});
        const QString attributes = readText(*m_folder / "src/.gitattributes");
        QVERIFY(attributes.startsWith("*.bin binary\n*.xcf binary\n*.wlf binary\n") && attributes.count("*.bin") == 1);
        const SourceFolder elsewhere;
        QVERIFY(runCli({"git-setup", elsewhere.at()}).err.contains("git says"));
    }
};

WW_TEST(GitTest)

}  // namespace ww::test

#include "git_test.moc"
