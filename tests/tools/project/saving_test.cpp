#include "formats/storage/backups.h"
#include "tests/support/open_set.h"
#include "tests/support/sets/sample_set.h"
#include "tests/support/test.h"
#include "tools/project/packing.h"
#include "tools/project/project.h"

#include <thread>

#include <set>

using namespace ww;
using namespace ww::test;

namespace {

/// The real disk, until operation `failAt`. A write that fails leaves half of its bytes behind.
class FailingDisk final : public FileOperations {
public:
    enum Mode {
        Killed,  ///< Nothing more happens.
        Glitch,  ///< Only that one fails.
        Full,    ///< From then on, files can be moved and removed but not created.
    };

    FailingDisk(Mode mode, int failAt) : m_mode(mode), m_failAt(failAt) {}

    [[nodiscard]] bool wasReached() const { return m_count > m_failAt; }

    Result<> makeFolder(const Path& folder) const override {
        return fails(true) ? refusal() : FileOperations::makeFolder(folder);
    }
    Result<> move(const Path& from, const Path& to) const override {
        return fails() ? refusal() : FileOperations::move(from, to);
    }
    Result<> remove(const Path& path) const override { return fails() ? refusal() : FileOperations::remove(path); }
    Result<> sync(const Path&) const override { return fails() ? refusal() : Result<>(); }
    Result<> write(const Path& file, ByteView bytes) const override {
        const bool isDead = m_mode == Killed && wasReached();
        const bool isTorn = fails(true);
        if (!isDead)
            WW_CHECK(writeFile(file, isTorn ? bytes.first(bytes.size() / 2) : bytes));
        return isTorn ? refusal() : Result<>();
    }

private:
    static Result<> refusal() { return fail("disk", "refused"); }
    bool fails(bool takesSpace = false) const {
        const int step = m_count++;
        return m_mode == Glitch ? step == m_failAt : step >= m_failAt && (m_mode == Killed || takesSpace);
    }

    Mode m_mode;
    int m_failAt;
    mutable int m_count = 0;
};

/// Permissions mean nothing to root, so they are simulated.
class ReadOnlyPath final : public FileOperations {
public:
    explicit ReadOnlyPath(Path path) : m_path(std::move(path)) {}
    Result<> checkWritable(const Path& path) const override {
        return path == m_path ? fail(toUtf8(path), "read-only") : Result<>();
    }

private:
    Path m_path;
};

GameSet tinySet() {
    GameSet set = sampleSet();
    set.maps = MapSet{{sampleMap("Old", 0, 8), sampleMap("Second", 1, 8)}};
    set.swap.reset();
    return set;
}

/// Changes files that must agree, adds one and removes one.
Project editedProject(const Path& folder) {
    writeSetFiles(tinySet(), folder);
    must(writeFile(folder / kSettingsFileName, asBytes(R"({"target": "ecwolf"})")));
    Project project = must(Project::open(folder));
    project.set().maps->set(0, sampleMap("New", 7, 12));
    project.set().graphics->chunks.at(2) = must(GraphicsChunk::fromPicture(sampleImage(32, 4, 9)));
    project.set().swap = SwapFile{.wallPages = {Blob(Bytes(4096))}};
    project.settings() = {};
    return project;
}

}  // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const Scratch scratch;
        Project project = editedProject(scratch.path());
        m_old = contentsOf(scratch.path());
        must(project.save());
        m_new = contentsOf(scratch.path());
        QCOMPARE(differences(m_old, m_new),
                 "GAMEMAPS.WL6 MAPHEAD.WL6 VGAGRAPH.WL6 VGAHEAD.WL6 VSWAP.WL6 wolfwright.json");
    }

    void aKilledSaveOfSourcesLeavesTheOldOnesOrTheNew() {
        const Project untitled = Project::untitled(GameSet{.maps = tinySet().maps});
        std::set<bool> outcomes;
        for (int step = 0;; ++step) {
            const Scratch scratch;
            must(writeSources({}, scratch.path(), must(unpackSet(untitled, untitled.set(), {}))));
            Project project = must(Project::open(scratch.path()));
            project.set().maps->set(0, std::nullopt);
            project.set().maps->set(2, sampleMap("New", 7, 12));
            project.set().swap = SwapFile{.wallPages = {Blob(Bytes(4096))}};
            const GameSet wanted = project.set();
            const FailingDisk disk(FailingDisk::Killed, step);
            std::ignore = project.save({.operations = &disk});
            if (!disk.wasReached())
                break;
            const GameSet found = must(Project::open(scratch.path())).set();
            QVERIFY(found.maps == (found.swap ? wanted.maps : untitled.set().maps) && found.report.notes.empty());
            outcomes.insert(found.swap.has_value());
        }
        QCOMPARE(outcomes.size(), 2U);
    }

    void aFailureAtAnyStepLeavesTheOldSetOrTheNew_data() {
        QTest::addColumn<int>("mode");
        QTest::newRow("killed") << int(FailingDisk::Killed);
        QTest::newRow("one operation fails") << int(FailingDisk::Glitch);
        QTest::newRow("disk full") << int(FailingDisk::Full);
    }
    void aFailureAtAnyStepLeavesTheOldSetOrTheNew() {
        QFETCH(int, mode);
        std::set<bool> outcomes;
        for (int step = 0;; ++step) {
            const Scratch scratch;
            Project project = editedProject(scratch.path());
            const FailingDisk disk(static_cast<FailingDisk::Mode>(mode), step);
            const bool saved = project.save({.operations = &disk}).has_value();
            if (!disk.wasReached())
                break;

            const Project reopened = must(Project::open(scratch.path()));
            const bool isNew = reopened.set().findMap(0)->name == "New";
            QVERIFY(isNew || !saved);
            QCOMPARE(differences(contentsOf(scratch.path()), isNew ? m_new : m_old), "");
            for (const Backup& backup : reopened.backups())
                QCOMPARE(differences(contentsOf(backup.folder), m_old), "");
            QVERIFY(!isNew || !reopened.backups().empty());
            outcomes.insert(isNew);

            const FailingDisk mended(FailingDisk::Glitch, -1);
            must(project.save({.operations = &mended}));
            QCOMPARE(differences(contentsOf(scratch.path()), m_new), "");
        }
        QCOMPARE(outcomes.size(), 2U);
    }

    void anInterruptedSaveReadsAsCompleteWhereItCannotBeCompleted() {
        bool sawHalfDone = false;
        for (int step = 0; !sawHalfDone; ++step) {
            const Scratch scratch;
            const FailingDisk disk(FailingDisk::Killed, step);
            QVERIFY(!editedProject(scratch.path()).save({.operations = &disk}));
            sawHalfDone = contentsOf(scratch.path()) != m_old;

            const FailingDisk readOnly(FailingDisk::Killed, 0);
            FileContents seen;
            for (const auto& [name, path] : must(LockedFolder(scratch.path(), readOnly).files()))
                seen[name] = Blob(must(readFile(path)));
            QVERIFY(seen == m_new || (seen == m_old && !sawHalfDone));
        }
    }

    void aReadOnlyFolderOrFileIsRefusedBeforeAnythingIsWritten() {
        const Scratch scratch;
        Project project = editedProject(scratch.path());
        for (const Path& path : {scratch.path(), scratch / "VGAHEAD.WL6"}) {
            const ReadOnlyPath disk(path);
            QCOMPARE(errorOf(project.save({.operations = &disk})), pathText(path) + ": read-only");
            QCOMPARE(differences(contentsOf(scratch.path()), m_old), "");
            QVERIFY(!std::filesystem::exists(scratch / kPrivateFolderName));
        }
    }

    void contentThatDoesNotFitIsRefusedBeforeAnythingIsWritten() {
        const Scratch scratch;
        Project project = editedProject(scratch.path());
        project.set().findMap(1)->name = "A name that is far too long";
        QCOMPARE(errorOf(project.saveAs(scratch / "out")),
                 "GAMEMAPS.WL6: cannot be saved: map 1 has a name of 27 bytes, and this kind of file holds 16");
        project.set().findMap(1)->name = "Short";
        project.set().swap->spritePages = {Blob(Bytes(70'000, 1))};
        QCOMPARE(errorOf(project.save()), "VSWAP.WL6: cannot be saved, since its format cannot hold this content");
        QCOMPARE(entriesOf(scratch.path()).size(), m_old.size());
        QCOMPARE(differences(contentsOf(scratch.path()), m_old), "");
    }

    void filesThatDidNotChangeAreNotRewritten() {
        const Scratch scratch;
        Project project = editedProject(scratch.path());
        std::filesystem::create_hard_link(scratch / "AUDIOT.WL6", scratch / "witness");
        must(project.save());
        QVERIFY(std::filesystem::equivalent(scratch / "AUDIOT.WL6", scratch / "witness"));
        must(project.save());
        QCOMPARE(project.backups().size(), 1U);
    }

    void joinsAnotherProgramsChangesAndRefusesOnlyAConflict() {
        const Scratch scratch;
        Project project = editedProject(scratch.path());
        QVERIFY(project.changedOnDisk().empty());
        const auto renameFromOutside = [&](const char* name) {
            Project other = must(Project::open(scratch.path()));
            other.set().findMap(1)->name = name;
            must(other.save());
        };
        renameFromOutside("Theirs");
        QCOMPARE(project.changedOnDisk(), std::vector<std::string>{"GAMEMAPS.WL6"});
        must(project.save());
        const GameSet joined = must(openGameSet(scratch.path()));
        QCOMPARE(text(joined.findMap(0)->name + joined.findMap(1)->name), "NewTheirs");
        QVERIFY(project.set().maps == joined.maps);

        renameFromOutside("Again");
        project.set().findMap(1)->name = "Mine";
        QVERIFY(errorOf(project.save()).endsWith("in the same place: the name of map 1"));
        must(project.save({.winner = MergeSide::Ours}));
        const Path kept = project.backups().front().folder;
        for (int save = 0; save < kRecentBackupCount + 2; ++save) {
            project.set().findMap(0)->name = std::to_string(save);
            must(project.save());
        }
        QCOMPARE(text(must(openGameSet(kept)).findMap(1)->name), "Again");
    }

    void savesOfDifferentCellsAtOnceAllLand() {
        const Scratch scratch;
        std::vector projects(6, must(Project::open(writeSetFiles(tinySet(), scratch.path()))));
        std::vector<std::jthread> threads;
        for (Project& project : projects) {
            project.set().findMap(1)->set(Plane::Flats, {static_cast<int>(threads.size()), 0}, 777);
            threads.emplace_back([&] { std::ignore = project.save(); });
        }
        threads.clear();
        QCOMPARE(std::ranges::count(must(openGameSet(scratch.path())).findMap(1)->plane(Plane::Flats).cells(), 777), 6);
    }

    void aSaveThroughLinksSurvivesAKillAtAnyStep() {
        if (kIsWindows)
            WW_SKIP(kNoLinks);
        for (int step = 0;; ++step) {
            const Scratch scratch;
            Project project = editedProject(scratch / "mod");
            std::filesystem::create_directory(scratch / "store");
            std::filesystem::rename(scratch / "mod/GAMEMAPS.WL6", scratch / "store/GAMEMAPS.WL6");
            std::filesystem::create_symlink("../store/GAMEMAPS.WL6", scratch / "mod/GAMEMAPS.WL6");
            const FailingDisk disk(FailingDisk::Killed, step);
            std::ignore = project.save({.operations = &disk});

            Project reopened = must(Project::open(scratch / "mod"));
            QCOMPARE(reopened.set().swap.has_value(), reopened.set().findMap(0)->name == "New");
            reopened.set().findMap(1)->name = "Later";
            must(reopened.save());
            QVERIFY(std::filesystem::is_symlink(scratch / "mod/GAMEMAPS.WL6"));
            QVERIFY(must(openGameSet(scratch / "mod")).maps == reopened.set().maps);
            if (!disk.wasReached())
                break;
        }
    }

    void openingAFolderNeverWritesThroughItsLinks() {
        if (kIsWindows)
            WW_SKIP(kNoLinks);
        const Scratch scratch;
        const Path folder = writeSetFiles(tinySet(), scratch / "set");
        must(writeFile(scratch / "precious", asBytes("x")));
        std::filesystem::create_symlink(scratch / "precious", folder / "bait");
        std::filesystem::create_directories(folder / ".wolfwright/saving");
        must(writeFile(folder / ".wolfwright/saving/bait", asBytes("y")));
        must(writeFile(folder / ".wolfwright/journal", asBytes("wolfwright journal 1\nput bait\nfollow bait\n")));
        Project project = must(Project::open(folder));
        project.set().findMap(1)->name = "Edited";
        QVERIFY(errorOf(project.save()).contains("is no file of a set"));
        QCOMPARE(text(asText(must(readFile(scratch / "precious")))), "x");
    }

    void ofSeveralSavesAtOnceExactlyOneSucceeds() {
        const Scratch scratch;
        std::vector projects(4, editedProject(scratch.path()));
        std::atomic<int> saved = 0;
        std::vector<std::jthread> threads;
        for (Project& project : projects) {
            project.set().findMap(1)->name = std::to_string(threads.size());
            threads.emplace_back([&] { saved += project.save() ? 1 : 0; });
        }
        threads.clear();
        QCOMPARE(saved.load(), 1);
        QCOMPARE(must(openGameSet(scratch.path())).findMap(1)->name.size(), 1U);
    }

    void savingIntoAnotherSetsFolderNeedsConsentAndKeepsItsSpelling() {
        const Scratch scratch;
        const Path game = writeSetFiles(sampleSet(), scratch / "game");
        respell(game / "GAMEMAPS.WL6", "gamemaps.wl6");
        const FileContents before = contentsOf(game);
        Project project = Project::untitled({sampleMaps(3)});
        QCOMPARE(must(project.filesInTheWay(game)).size(), 8U);
        QVERIFY(errorOf(project.saveAs(game)).contains("already holds"));
        must(project.saveAs(game, {.overwrite = true}));
        QCOMPARE(differences(before, contentsOf(game)), "MAPHEAD.WL6 gamemaps.wl6");
        QVERIFY(project.changedOnDisk().empty());
    }

    void keepsTheFirstBackupAndTheTenLatestAndRestoresAny() {
        const Scratch scratch;
        Project project = editedProject(scratch.path());
        for (int save = 0; save < 13; ++save) {
            project.set().findMap(1)->name = std::to_string(save);
            must(project.save());
        }
        std::vector<int> numbers;
        for (const Backup& backup : project.backups())
            numbers.push_back(backup.number);
        QCOMPARE(numbers, (std::vector{13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 1}));

        const FileContents latest = contentsOf(scratch.path());
        must(project.restore(project.backups().back()));
        QCOMPARE(differences(contentsOf(scratch.path()), m_old), "");
        QCOMPARE(text(project.set().findMap(0)->name), "Old");
        must(project.restore(project.backups().front()));
        QCOMPARE(differences(contentsOf(scratch.path()), latest), "");
    }

    void aDamagedSetIsNeverSavedOverAndItsSalvageIsWhole() {
        const Scratch scratch;
        const Path folder = writeSetFiles(tinySet(), scratch / "set");
        std::filesystem::resize_file(folder / "GAMEMAPS.WL6", std::filesystem::file_size(folder / "GAMEMAPS.WL6") - 20);
        std::filesystem::resize_file(folder / "VGADICT.WL6", 3);
        QVERIFY(errorOf(Project::open(folder)).contains("the header of map 1 lies past the end"));
        Project project = must(Project::open(folder, {.salvage = true}));
        QVERIFY(errorOf(project.save({.overwrite = true})).contains("never saved over"));
        QVERIFY(errorOf(project.saveAs(folder / "../set/", {.overwrite = true})).contains("never saved over"));
        must(project.saveAs(scratch / "rescued"));
        QVERIFY(project.canSaveInPlace());
        const GameSet rescued = must(openGameSet(scratch / "rescued"));
        QVERIFY(rescued.usedSlots() == std::vector{0} && rescued.audio == sampleAudio() && !rescued.graphics);
    }

    void aJournalCannotReachOutsideItsFolder() {
        const Scratch scratch;
        const Path folder = writeSetFiles(tinySet(), scratch / "set");
        must(writeFile(scratch / "precious", asBytes("x")));
        std::filesystem::create_directory(folder / kPrivateFolderName);
        must(writeFile(folder / kPrivateFolderName / "journal", asBytes("wolfwright journal 1\nremove ../precious\n")));
        QVERIFY(errorOf(Project::open(folder)).contains("journal, line 2"));
        QVERIFY(std::filesystem::exists(scratch / "precious"));
    }

private:
    FileContents m_old;
    FileContents m_new;
};

WW_TEST(SavingTest)
#include "saving_test.moc"
