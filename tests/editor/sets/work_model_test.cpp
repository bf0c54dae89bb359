#include "tests/editor/support/editor_driver.h"
#include "tests/support/sets/sample_set.h"
#include "tools/definitions/definitions_text.h"

#include <random>
#include <set>

namespace ww::test {
namespace {

/// Each thing that anyone makes is a mark with a number of its own, so a mod's content is a set of numbers.
using Marks = std::set<int>;

constexpr int kFirstMark = 1000;
constexpr int kWallPages = 40;

Marks operator|(Marks a, const Marks& b) {
    a.insert(b.begin(), b.end());
    return a;
}

Marks operator-(Marks a, const Marks& b) {
    std::erase_if(a, [&](int mark) { return b.contains(mark); });
    return a;
}

QString listed(const Marks& marks) {
    QStringList numbers;
    for (const int mark : marks)
        numbers << QString::number(mark);
    return numbers.join(' ');
}

/// A mark in a map counts only in the map that it was made in, which its remainder by three names.
Marks marksIn(const Project& project) {
    Marks marks;
    const auto add = [&](int mark, const Map* map = nullptr) {
        if (mark >= kFirstMark)
            marks.insert(map == nullptr || map->name == std::to_string(mark % 3) ? mark : -mark);
    };
    for (const int slot : project.set().usedSlots()) {
        for (const Code code : project.set().findMap(slot)->plane(Plane::Flats).cells())
            add(code, project.set().findMap(slot));
    }
    for (const Blob& page : project.set().swap->wallPages)
        add(page.view()[0] * 256 + page.view()[1]);
    for (const Code code : project.definitions().objectCodes())
        add(code);
    for (const SilencedFinding& finding : project.settings().silenced)
        add(std::stoi(finding.rule), project.set().findMap(*finding.slot));
    for (const auto& [asset, source] : project.settings().links)
        add(std::stoi(source.substr(source.rfind('/') + 1)));
    return marks;
}

/// Puts each mark in a place of its own, so that no two conflict.
void makeMark(Project& project, int mark, int kind) {
    const int index = mark - kFirstMark;
    int slot = 0;
    while (project.set().findMap(slot) == nullptr || project.set().findMap(slot)->name != std::to_string(mark % 3))
        ++slot;
    if (kind == 0 && index < kWallPages) {
        Bytes page(4096);
        page[0] = static_cast<std::uint8_t>(mark / 256);
        page[1] = static_cast<std::uint8_t>(mark % 256);
        project.set().swap->wallPages[index] = Blob(std::move(page));
    } else if (kind == 1) {
        const CodeLists lists{.objects = {{static_cast<Code>(mark), {.name = "Mark"}}}};
        must(
            project.setDefinitionsJson(must(withListedCodes(project.definitionsJson(), project.definitions(), lists))));
    } else if (kind == 2) {
        project.settings().silenced.push_back({slot, std::to_string(mark), {}});
    } else if (kind == 3) {
        project.settings().links["spare/" + std::to_string(mark)] = "art/" + std::to_string(mark);
    } else {
        project.set().findMap(slot)->set(Plane::Flats, {index % 16, index / 16}, static_cast<Code>(mark));
    }
}

/// Works the editor and an outsider at random, and says after each step what the editor and the disk must hold.
class WorkModel {
public:
    explicit WorkModel(unsigned seed) : m_random(seed) {
        GameSet game{.maps = MapSet(), .swap = SwapFile{.wallPages = std::vector(kWallPages, Blob(Bytes(4096)))}};
        for (int slot = 0; slot < 3; ++slot) {
            Map map = sampleMap(std::to_string(slot), slot, 16);
            map.plane(Plane::Flats) = Grid<Code>(16, 16);
            game.maps->set(slot, map);
        }
        writeSetFiles(game, m_scratch / "base");
        Project mod = must(Project::open(writeSetFiles({game.maps}, m_folder)));
        must(mod.setBase(m_scratch / "base"));
        must(mod.save());
        m_base = contentsOf(m_scratch / "base");
        m_editor = std::make_unique<EditorDriver>(std::move(mod));
        prepareEditor();
    }

    /// Empty while all is as it should be.
    QString step() {
        using Step = void (WorkModel::*)();
        static constexpr std::pair<Step, const char*> kSteps[] = {{&WorkModel::edit, "edit"},
                                                                  {&WorkModel::edit, "edit"},
                                                                  {&WorkModel::edit, "edit"},
                                                                  {&WorkModel::moveMap, "move"},
                                                                  {&WorkModel::undo, "undo"},
                                                                  {&WorkModel::undo, "undo"},
                                                                  {&WorkModel::redo, "redo"},
                                                                  {&WorkModel::save, "save"},
                                                                  {&WorkModel::save, "save"},
                                                                  {&WorkModel::saveAs, "save-as"},
                                                                  {&WorkModel::editOutside, "outside"},
                                                                  {&WorkModel::editOutside, "outside"},
                                                                  {&WorkModel::moveOutside, "outside-move"},
                                                                  {&WorkModel::reload, "reload"},
                                                                  {&WorkModel::kill, "kill"},
                                                                  {&WorkModel::restoreBackup, "restore"},
                                                                  {&WorkModel::clash, "clash"}};
        const auto& [run, name] = kSteps[pick(std::size(kSteps))];
        m_story << name;
        (this->*run)();
        const QString fault = check();
        return fault.isEmpty() ? fault : fault + " after " + m_story.join(' ');
    }

private:
    /// What one step on the undo stack added and took away.
    struct History {
        Marks added;
        Marks removed;
    };

    int pick(std::size_t count) { return static_cast<int>(m_random() % count); }
    Document& document() { return m_editor->document(); }
    [[nodiscard]] Project onDisk() const { return must(Project::open(m_folder)); }

    void prepareEditor() {
        QCoreApplication::processEvents();
        m_editor->prompts().otherwise = [](const Question& question) {
            for (const char* answer : {"Keep Editing", "Keep Mine", "Replace", "Restore"}) {
                if (question.choices.contains(answer))
                    return QString(answer);
            }
            return QString();
        };
    }

    /// Runs something that changes the shown marks so, and notes whether it became a step.
    void perform(const History& change, const std::function<void()>& action) {
        const QUndoStack& stack = document().undoStack();
        const int before = stack.index();
        action();
        m_shown = (m_shown | change.added) - change.removed;
        if (stack.index() > before) {
            m_history.resize(before);
            m_history.push_back(change);
        }
    }

    void edit() {
        const int mark = m_nextMark++;
        const int kind = pick(6);
        perform({{mark}, {}}, [&] {
            Project changed = document().project();
            makeMark(changed, mark, kind);
            std::vector<std::pair<MapId, Edit>> strokes;
            for (const MapId id : document().mapIds())
                strokes.emplace_back(id,
                                     Edit::between(document().map(id), *changed.set().findMap(document().slotOf(id))));
            if (kind == 5)
                document().apply(strokes, "Paint");
            else
                must(document().changeProject("Edit", [&](Project& project) { return project = changed, Result<>(); }));
        });
    }

    void moveMap() {
        perform({}, [&] { document().moveMap(document().mapIds()[pick(3)], pick(5), "Move"); });
    }

    void undo() {
        if (const int index = document().undoStack().index(); index > 0) {
            m_shown = (m_shown - m_history[index - 1].added) | m_history[index - 1].removed;
            m_editor->press("Ctrl+Z");
        }
    }

    void redo() {
        if (const int index = document().undoStack().index(); index < document().undoStack().count()) {
            m_shown = (m_shown | m_history[index].added) - m_history[index].removed;
            m_editor->press("Ctrl+Y");
        }
    }

    void takeIn(const std::function<void()>& action) {
        perform({m_disk - m_known, m_known - m_disk}, action);
        m_known = m_disk;
    }

    void save() {
        takeIn([&] { m_editor->press("Ctrl+S"); });
        m_disk = m_known = m_shown;
    }

    void reload() {
        takeIn([&] { must(document().takeChangesOnDisk(MergeSide::Ours)); });
    }

    /// Into a new folder at another depth, which leaves the old one as it is.
    void saveAs() {
        m_left[m_folder] = m_disk;
        m_folder = m_scratch / (pick(2) == 0 ? "deep/er" : "near") / std::to_string(m_left.size());
        m_editor->prompts().willChoose(m_folder);
        m_editor->press("Ctrl+Shift+S");
        m_disk = m_known = m_shown;
    }

    void editOutside() {
        Project other = onDisk();
        makeMark(other, m_nextMark, pick(5));
        must(other.save());
        m_disk.insert(m_nextMark++);
    }

    void moveOutside() {
        Project other = onDisk();
        const std::vector<int> used = other.set().usedSlots();
        const int first = pick(3);
        must(other.moveMaps({{used[first], used[(first + 1) % 3]}, {used[(first + 1) % 3], used[first]}}));
        must(other.save());
    }

    /// Both change one setting. Ours stands, and theirs must be in a backup for ever.
    void clash() {
        const std::string theirs = std::to_string(m_nextMark++);
        Project other = onDisk();
        other.settings().title = theirs;
        must(other.save());
        perform({}, [&] {
            must(document().changeProject(
                "Title", [&](Project& project) { return project.settings().title = "Not " + theirs, Result<>(); }));
        });
        save();
        m_promised.emplace_back(onDisk().backups().front().folder, theirs);
    }

    /// The outsider may be at work before the editor is back.
    void kill() {
        const bool wasModified = document().isModified();
        killAndRestart(m_editor);
        prepareEditor();
        if (pick(2) == 0)
            editOutside();
        const History work{m_shown - m_known, m_known - m_shown};
        m_shown = m_known = m_disk;
        m_history.clear();
        if (!wasModified) {
            document().replaceProject(onDisk());
            return;
        }
        perform(work, [&] { answerRecovery(*m_editor, {}); });
        // Saving settles the copy, so that the next kill has only one to offer.
        save();
    }

    void restoreBackup() {
        save();
        Project project = document().project();
        const auto backups = project.backups();
        // The very first is from before the mod had a base game.
        if (backups.size() < 2)
            return;
        const Backup& backup = backups[pick(backups.size() - 1)];
        const Marks kept = marksIn(must(project.openBackup(backup)));
        must(project.restore(backup));
        if (kept != m_disk)
            m_replaced.push_back({project, project.backups().front(), m_disk});
        document().replaceProject(project);
        m_history.clear();
        m_shown = m_known = m_disk = kept;
    }

    QString check() {
        const auto compare = [](const QString& what, const Marks& held, const Marks& wanted) {
            return held == wanted ? QString()
                                  : QString("%1 lost [%2] and gained [%3]. ")
                                        .arg(what, listed(wanted - held), listed(held - wanted));
        };
        QString faults = m_editor->prompts().errors.join(' ') + differences(m_base, contentsOf(m_scratch / "base"));
        faults += compare("The editor", marksIn(document().project()), m_shown) +
                  compare("The disk", marksIn(onDisk()), m_disk);
        if (!document().isModified())
            faults += compare("An unmodified editor", m_shown, m_known);
        for (const auto& [folder, marks] : m_left)
            faults += compare("An earlier folder", marksIn(must(Project::open(folder))), marks);
        for (const auto& [project, backup, marks] : m_replaced)
            faults += compare("A backup", marksIn(must(project.openBackup(backup))), marks);
        for (const auto& [folder, title] : m_promised)
            faults += must(Project::open(folder)).settings().title == title ? "" : "A promised backup is wrong. ";
        return faults;
    }

    std::mt19937 m_random;
    Scratch m_scratch;
    Path m_folder = m_scratch / "mod";
    std::unique_ptr<EditorDriver> m_editor;
    QStringList m_story;
    int m_nextMark = kFirstMark;
    Marks m_shown;
    Marks m_disk;
    Marks m_known;  ///< What was on the disk when the editor last read or wrote it.
    std::vector<History> m_history;
    FileContents m_base;
    std::map<Path, Marks> m_left;
    std::vector<std::tuple<Project, Backup, Marks>> m_replaced;
    std::vector<std::pair<Path, std::string>> m_promised;
};

}  // namespace

class WorkModelTest : public QObject {
    Q_OBJECT

private slots:
    /// WOLFWRIGHT_TEST_SEEDS asks for a longer search.
    void nothingThatAnyoneMadeVanishes() {
        const int seeds = std::max(qEnvironmentVariableIntValue("WOLFWRIGHT_TEST_SEEDS"), 12);
        for (int seed = 0; seed < seeds; ++seed) {
            WorkModel model(seed);
            for (int step = 0; step < 50; ++step) {
                const QString fault = model.step();
                QVERIFY2(fault.isEmpty(), qPrintable(QString("Seed %1: %2").arg(seed).arg(fault)));
            }
        }
    }
};

WW_TEST(WorkModelTest)

}  // namespace ww::test

#include "work_model_test.moc"
