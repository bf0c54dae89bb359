#include "editor/files/recovery.h"

#include "editor/files/conflicts.h"
#include "editor/files/set_files.h"
#include "editor/workbench/text.h"
#include "editor/workbench/user_folder.h"
#include "editor/workbench/workbench.h"
#include "formats/base/disk.h"
#include "tools/project/unsaved_work.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QLockFile>
#include <QUuid>
#include <set>

namespace ww {
namespace {

constexpr int kRecoveryVersion = 2;
constexpr int kRecoveryDelayMs = 500;
constexpr const char* kRecoveryJob = "recovery";
constexpr const char* kRecoveryNote = "recovery.json";

QString restoringLabel() {
    return Recovery::tr("Restore unsaved work");
}

/// For work whose set has gone, or never had a folder.
Result<Project> standingAlone(const Project& edited) {
    ModContent content = edited.content();
    content.set = edited.ownSet();
    content.folder.clear();
    return Project::untitled(std::move(content), edited.extension());
}

}  // namespace

/// One editor's folder: numbered copies, and a note that names the newest whole one. Shared with the job that writes
/// it, so that it is removed only once that is done.
class Recovery::Folder {
public:
    explicit Folder(const QString& path) : m_directory(path), m_lock(path + ".lock") {
        // Only the death of its owner makes a lock stale, never its age.
        m_lock.setStaleLockTime(0);
        m_owned = QDir().mkpath(path) && m_lock.tryLock();
    }
    ~Folder() {
        if (m_owned)
            m_directory.removeRecursively();
    }

    [[nodiscard]] bool isOwned() const { return m_owned; }
    /// Leaves it for another time.
    void keep() { m_owned = false; }

    [[nodiscard]] QString name() const { return m_directory.dirName(); }
    [[nodiscard]] QString pathOf(const QString& name) const { return m_directory.filePath(name); }

    [[nodiscard]] QJsonObject note() const {
        const auto bytes = readFile(toPath(pathOf(kRecoveryNote)));
        return bytes ? QJsonDocument::fromJson(toQString(asText(*bytes)).toUtf8()).object() : QJsonObject();
    }

    [[nodiscard]] Result<> write(const Project& project, QJsonObject note) {
        const QString name = QString::number(++m_copies);
        const Result<> saved = writeUnsavedWork(project, toPath(pathOf(name)));
        note["copy"] = name;
        const Result<> noted = saved ? WriteGate().write(toPath(pathOf(kRecoveryNote)),
                                                         asBytes(QJsonDocument(note).toJson().toStdString()))
                                     : saved;
        const QString stale = noted ? std::exchange(m_newest, name) : name;
        if (!stale.isEmpty())
            QDir(pathOf(stale)).removeRecursively();
        return noted;
    }

private:
    QDir m_directory;
    QLockFile m_lock;
    bool m_owned = false;
    int m_copies = 0;
    QString m_newest;
};

Recovery::Recovery(Workbench& workbench, SetFiles& files)
    : QObject(&workbench), m_workbench(workbench), m_document(workbench.document()) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(kRecoveryDelayMs);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::copy);
    connect(&m_document.undoStack(), &QUndoStack::indexChanged, this, &Recovery::noteChange);
    connect(&m_document, &Document::modifiedChanged, this, &Recovery::noteChange);
    connect(&m_document, &Document::assetsChanged, this, &Recovery::noteChange);
    connect(&m_document, &Document::saved, this, [this] { letGoOfRestored(true); });
    connect(&m_document, &Document::projectReplaced, this, [this] { letGoOfRestored(m_isDiscarded); });
    connect(&files, &SetFiles::discarded, this, [this] { m_isDiscarded = true; });
}

Recovery::~Recovery() {
    letGoOfRestored(m_isDiscarded);
}

QString Recovery::rootFolder() {
    return userFolder() + "/recovery";
}

bool Recovery::isUpToDate() const {
    return !m_delay.isActive() && !m_workbench.jobs().isRunning(kRecoveryJob) && !m_warned;
}

void Recovery::noteChange() {
    if (!m_document.isModified())
        drop();
    else if (!m_delay.isActive())
        m_delay.start();
}

void Recovery::drop() {
    m_delay.stop();
    m_workbench.jobs().cancel(kRecoveryJob);
    m_folder.reset();
}

void Recovery::letGoOfRestored(bool isSettled) {
    for (const auto& folder : std::exchange(m_restored, {})) {
        if (!isSettled)
            folder->keep();
    }
    m_isDiscarded = false;
}

void Recovery::copy() {
    if (m_workbench.jobs().isRunning(kRecoveryJob)) {
        m_delay.start();
        return;
    }
    if (!m_folder)
        m_folder = std::make_shared<Folder>(rootFolder() + '/' + QUuid::createUuid().toString(QUuid::Id128));
    const Project& project = m_document.project();
    // While the step that restored other copies stands, this one holds their work too.
    QJsonArray included;
    for (const auto& folder : m_restored) {
        if (!m_document.project().location() ||
            (m_document.undoStack().index() > 0 && m_document.undoStack().text(0) == restoringLabel()))
            included.append(folder->name());
    }
    const QJsonObject note{{"version", kRecoveryVersion},
                           {"name", toQString(project.name())},
                           {"set", project.location() ? pathToQString(project.location()->path()) : QString()},
                           {"slot", m_document.currentSlot()},
                           {"time", QDateTime::currentSecsSinceEpoch()},
                           {"includes", included}};
    const auto write = [folder = m_folder, project, note](JobControl&) { return folder->write(project, note); };
    m_workbench.jobs().start(kRecoveryJob, {}, this, write, [this](const Result<>& written) {
        if (written) {
            m_warned = false;
        } else if (!std::exchange(m_warned, true)) {
            m_workbench.showStatus(tr("No recovery copy could be kept: %1").arg(toQString(written.error().describe())));
        }
    });
}

bool Recovery::offer() {
    // Whatever is not removed on purpose stays.
    std::vector<std::shared_ptr<Folder>> left;
    for (const QFileInfo& entry : QDir(rootFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const auto folder = std::make_shared<Folder>(entry.filePath());
        if (folder->isOwned() && QFile::exists(folder->pathOf(kRecoveryNote)))
            left.push_back(folder);
    }
    const auto includes = [](const Folder& folder, const Folder& other) {
        return folder.note()["includes"].toArray().contains(other.name());
    };
    std::set<std::shared_ptr<Folder>> settled;
    for (const auto& folder : left) {
        const QJsonObject note = folder->note();
        const int version = note["version"].toInt();
        if (!m_restored.empty() || version < 1 || version > kRecoveryVersion ||
            std::ranges::any_of(left, [&](const auto& other) { return other != folder && includes(*other, *folder); }))
            continue;
        const QDateTime time = QDateTime::fromSecsSinceEpoch(note["time"].toInteger());
        const int choice = m_workbench.prompts().ask(
            {tr("Unsaved Work"),
             tr("Wolfwright ended with unsaved changes to %1, last made on %2.")
                 .arg(note["name"].toString(), QLocale().toString(time, QLocale::ShortFormat)),
             tr("Restoring them changes no file until you save."),
             {tr("Restore"), tr("Discard"), tr("Ask Next Time")}});
        const Result<bool> restored = choice == 0 ? restore(*folder, note) : false;
        if (!restored)
            m_workbench.prompts().showError(tr("The changes could not be restored."), restored.error());
        for (const auto& other : left) {
            if ((choice != 1 && restored != true) || (other != folder && !includes(*folder, *other)))
                continue;
            settled.insert(other);
            if (choice == 0)
                m_restored.push_back(other);
        }
    }
    for (const auto& folder : left) {
        if (!settled.contains(folder))
            folder->keep();
    }
    return !m_restored.empty();
}

Result<bool> Recovery::restore(const Folder& folder, const QJsonObject& note) {
    const Path copyFolder = toPath(folder.pathOf(note["copy"].toString()));
    const Path original = toPath(note["set"].toString());
    auto opened = original.empty() ? Result<Project>(fail("")) : Project::open(original, {.salvage = true});
    const auto time = factsOf(toPath(folder.pathOf(kRecoveryNote))).modified;
    WW_TRY(const UnsavedWork work, note["version"].toInt() == 1
                                       ? readVersion1Work(copyFolder, opened ? &*opened : nullptr, time)
                                       : readUnsavedWork(copyFolder));
    if (work.edited.set().usedSlots().empty())
        return fail(toUtf8(copyFolder), "the copy has no maps");

    // On top of the set that it came from, the work is one step that can be undone.
    if (opened && work.saved && !opened->set().usedSlots().empty()) {
        WW_TRY(const MergeReport report, Project(*opened).merge(*work.saved, work.edited, {MergeSide::Theirs, true}));
        const auto chosen = askWhoWins(m_workbench.prompts(),
                                       tr("%1 has been changed since then.").arg(toQString(opened->name())), report);
        if (!chosen)
            return false;
        // The user's changes are the side that is merged in.
        const MergeRules rules{chosen == MergeSide::Ours ? MergeSide::Theirs : MergeSide::Ours, true};
        m_document.replaceProject(std::move(*opened));
        WW_CHECK(m_document.mergeIn(restoringLabel(), [&](Project& project) -> Result<> {
            WW_CHECK(project.merge(*work.saved, work.edited, rules));
            return {};
        }));
    } else {
        WW_TRY(Project alone, standingAlone(work.edited));
        m_document.replaceProject(std::move(alone));
        m_document.markUnsaved();
    }
    m_document.setCurrent(m_document.mapAt(note["slot"].toInt()));
    return true;
}

Recovery& installRecovery(Workbench& workbench, SetFiles& files) {
    return *new Recovery(workbench, files);
}

}  // namespace ww
