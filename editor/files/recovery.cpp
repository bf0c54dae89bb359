#include "editor/files/recovery.h"

#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QLockFile>
#include <QStandardPaths>
#include <QUuid>

namespace ww {
namespace {

constexpr int kRecoveryVersion = 1;
constexpr int kRecoveryDelayMs = 1000;
constexpr const char* kRecoveryJob = "recovery";
constexpr const char* kRecoveryNote = "recovery.json";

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

    [[nodiscard]] QString pathOf(const QString& name) const { return m_directory.filePath(name); }

    [[nodiscard]] QJsonObject note() const {
        const auto bytes = readFile(toPath(pathOf(kRecoveryNote)));
        return bytes ? QJsonDocument::fromJson(toQString(asText(*bytes)).toUtf8()).object() : QJsonObject();
    }

    [[nodiscard]] Result<> write(Project project, QJsonObject note) {
        const QString name = QString::number(++m_copies);
        const Result<> saved = project.saveAs(toPath(pathOf(name)));
        note["copy"] = name;
        const Result<> noted =
            saved ? writeFile(toPath(pathOf(kRecoveryNote)), asBytes(QJsonDocument(note).toJson().toStdString()))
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

Recovery::Recovery(Workbench& workbench)
    : QObject(&workbench),
      m_workbench(workbench),
      m_document(workbench.document()),
      m_savedSet(m_document.project().set()) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(kRecoveryDelayMs);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::copy);
    connect(&m_document.undoStack(), &QUndoStack::indexChanged, this, &Recovery::noteChange);
    connect(&m_document, &Document::modifiedChanged, this, &Recovery::noteChange);
    connect(&m_document, &Document::assetsChanged, this, &Recovery::noteChange);
    for (const auto signal : {&Document::projectReplaced, &Document::saved})
        connect(&m_document, signal, this, [this] { m_savedSet = m_document.project().set(); });
}

QString Recovery::rootFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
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
    m_restoredFolder.reset();
}

Project Recovery::unsavedPart() const {
    const Project& project = m_document.project();
    GameSet set = project.set();
    if (project.canSaveInPlace()) {
        if (set.graphics == m_savedSet.graphics)
            set.graphics.reset();
        if (set.swap == m_savedSet.swap)
            set.swap.reset();
        if (set.audio == m_savedSet.audio)
            set.audio.reset();
    }
    set.report = {};
    Project part = Project::untitled(std::move(set));
    part.settings() = project.settings();
    part.settings().base.clear();
    return part;
}

void Recovery::copy() {
    if (m_workbench.jobs().isRunning(kRecoveryJob)) {
        m_delay.start();
        return;
    }
    if (!m_folder)
        m_folder = std::make_shared<Folder>(rootFolder() + '/' + QUuid::createUuid().toString(QUuid::Id128));
    const Project& project = m_document.project();
    const QJsonObject note{{"version", kRecoveryVersion},
                           {"name", toQString(project.name())},
                           {"set", project.location() ? pathToQString(project.location()->path()) : QString()},
                           {"slot", m_document.currentSlot()},
                           {"time", QDateTime::currentSecsSinceEpoch()}};
    const auto write = [folder = m_folder, part = unsavedPart(), json = project.definitionsJson(),
                        note](JobControl&) -> Result<> {
        Project whole = part;
        WW_CHECK(whole.setDefinitionsJson(json));
        return folder->write(std::move(whole), note);
    };
    m_workbench.jobs().start(kRecoveryJob, {}, this, write, [this](const Result<>& written) {
        if (written) {
            m_warned = false;
            m_restoredFolder.reset();
            emit copied();
        } else if (!std::exchange(m_warned, true)) {
            m_workbench.showStatus(tr("No recovery copy could be kept: %1").arg(toQString(written.error().describe())));
        }
    });
}

bool Recovery::offer() {
    for (const QFileInfo& entry : QDir(rootFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const auto folder = std::make_shared<Folder>(entry.filePath());
        if (!folder->isOwned() || !QFile::exists(folder->pathOf(kRecoveryNote)))
            continue;
        const QJsonObject note = folder->note();
        if (note["version"].toInt() != kRecoveryVersion) {
            folder->keep();
            continue;
        }
        const QDateTime time = QDateTime::fromSecsSinceEpoch(note["time"].toInteger());
        const int choice = m_workbench.prompts().ask(
            {tr("Unsaved Work"),
             tr("Wolfwright ended with unsaved changes to %1, last made on %2.")
                 .arg(note["name"].toString(), QLocale().toString(time, QLocale::ShortFormat)),
             tr("Restoring them changes no file until you save."),
             {tr("Restore"), tr("Discard"), tr("Ask Next Time")}});
        if (choice == 0) {
            const Result<> restored =
                restore(folder->pathOf(note["copy"].toString()), note["set"].toString(), note["slot"].toInt());
            if (restored) {
                m_restoredFolder = folder;
                return true;
            }
            m_workbench.prompts().showError(tr("The changes could not be restored."), restored.error());
        }
        if (choice != 1)
            folder->keep();
    }
    return false;
}

Result<> Recovery::restore(const QString& copyFolder, const QString& original, int slot) {
    WW_TRY(const Project recovered, Project::open(toPath(copyFolder)));
    if (recovered.set().usedSlots().empty())
        return fail(copyFolder.toStdString(), "the copy has no maps");
    const auto takeRecovered = [&recovered](Project& project) {
        const GameSet& from = recovered.set();
        GameSet& set = project.set();
        set.maps = from.maps;
        set.graphics = from.graphics ? from.graphics : set.graphics;
        set.swap = from.swap ? from.swap : set.swap;
        set.audio = from.audio ? from.audio : set.audio;
        const std::string base = project.settings().base;
        project.settings() = recovered.settings();
        project.settings().base = base;
        return project.setDefinitionsJson(recovered.definitionsJson());
    };

    // On top of the set that it came from, the work is one step that can be undone. If that set has gone, it stands
    // alone.
    auto opened = original.isEmpty() ? Result<Project>(fail("")) : Project::open(toPath(original), {.salvage = true});
    if (opened && !opened->set().usedSlots().empty()) {
        m_document.replaceProject(std::move(*opened));
        WW_CHECK(m_document.changeProject(tr("Restore unsaved work"), takeRecovered));
    } else {
        m_document.replaceProject(Project::untitled(recovered.set()));
        WW_CHECK(m_document.reviseProject(takeRecovered));
    }
    m_document.setCurrent(m_document.mapAt(slot));
    return {};
}

void installRecovery(Workbench& workbench) {
    new Recovery(workbench);
}

}  // namespace ww
