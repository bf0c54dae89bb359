#include "editor/files/set_files.h"

#include "editor/files/conflicts.h"
#include "editor/files/opening.h"
#include "editor/workbench/dropping.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "formats/gameset/installed_games.h"
#include "formats/storage/backups.h"
#include "tools/bundled/sample_mod.h"
#include "tools/bundled/starter_set.h"
#include "tools/edit/whole_map.h"

#include <QDropEvent>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>

namespace ww {
namespace {

constexpr const char* kRecentSetsKey = "recentSets";
constexpr int kRecentSetCount = 9;

/// Adds the one map that a document needs.
void giveFirstMap(Project& project) {
    MapSet& maps = project.set().maps ? *project.set().maps : project.set().maps.emplace();
    const int side = project.definitions().limits.mapSize > 0 ? project.definitions().limits.mapSize : Limits().mapSize;
    maps.set(0, newMap(project.definitions(), "New map", side, side, maps.variant.planeCount));
}

QString changedElsewhere(const QString& names) {
    return SetFiles::tr("Another program has changed %1 since it was read.").arg(names);
}

}  // namespace

SetFiles::SetFiles(Workbench& workbench)
    : QObject(&workbench), m_workbench(workbench), m_document(workbench.document()) {
    addCommands();
    workbench.window().setAcceptDrops(true);
    workbench.window().installEventFilter(this);
    for (const auto signal : {&Document::shownMapChanged, &Document::modifiedChanged, &Document::saved})
        connect(&m_document, signal, this, &SetFiles::showTitle);
    for (const auto signal : {&Document::projectReplaced, &Document::saved})
        connect(&m_document, signal, this, &SetFiles::noteRecent);
    showTitle();
    noteRecent();
}

void SetFiles::addCommands() {
    Actions& actions = m_workbench.actions();
    m_commands.newMod = actions.add({.id = "file.new",
                                     .text = tr("&New Mod"),
                                     .menu = "File",
                                     .group = 5,
                                     .icon = "file-earmark",
                                     .shortcut = "Ctrl+N",
                                     .help = tr("Start a mod as a copy of the starter game.")},
                                    [this] { createSet(); });
    m_commands.sampleMod =
        actions.add({.id = "file.sample",
                     .text = tr("New From the Sample Mod"),
                     .menu = "File",
                     .group = 5,
                     .icon = "stars",
                     .help = tr("Start from a mod that has an enemy, a weapon and teleporters of its own.")},
                    [this] { openSample(); });
    m_commands.open = actions.add({.id = "file.open",
                                   .text = tr("&Open…"),
                                   .menu = "File",
                                   .group = 5,
                                   .icon = "folder2-open",
                                   .shortcut = "Ctrl+O",
                                   .toolbar = Toolbar::File,
                                   .help = tr("Open a game or mod by any one of its data files, or by its zip.")},
                                  [this] { chooseAndOpen(false); });
    actions.add({.id = "file.openFolder",
                 .text = tr("Open &Folder…"),
                 .menu = "File",
                 .group = 5,
                 .icon = "folder2",
                 .shortcut = "Ctrl+Shift+O",
                 .help = tr("Open a game or mod by its folder.")},
                [this] { chooseAndOpen(true); });
    QMenu* recent = actions.menu("File/Open &Recent", 5);
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    m_commands.save = actions.add({.id = "file.save",
                                   .text = tr("&Save"),
                                   .menu = "File",
                                   .group = 10,
                                   .icon = "save",
                                   .shortcut = "Ctrl+S",
                                   .toolbar = Toolbar::File,
                                   .help = tr("Write the files that have changed.")},
                                  [this] { save(); });
    actions.add({.id = "file.saveAs",
                 .text = tr("Save &As…"),
                 .menu = "File",
                 .group = 10,
                 .shortcut = "Ctrl+Shift+S",
                 .help = tr("Write the set to another folder, and go on editing it there.")},
                [this] { saveAs(); });
    actions.add({.id = "file.quit",
                 .text = tr("&Quit"),
                 .menu = "File",
                 .group = 99,
                 .icon = "box-arrow-right",
                 .shortcut = "Ctrl+Q"},
                [this] { m_workbench.window().close(); });
}

void SetFiles::createSet() {
    if (!mayDiscardChanges())
        return;
    m_document.replaceProject(starterProject());
    m_workbench.showStatus(tr("This new mod is a copy of the starter game. Saving it asks for a folder."));
}

void SetFiles::openSample() {
    if (!mayDiscardChanges())
        return;
    m_document.replaceProject(sampleMod());
    m_workbench.mapView().fitMap(boundsOfRooms(m_document.currentMap(), m_document.definitions()).grown(2));
    m_workbench.showStatus(
        tr("This mod has an enemy, a weapon and teleporters of its own. Press F5, and destroy the core."));
}

void SetFiles::chooseAndOpen(bool folder) {
    if (const auto path = browseForSet(m_workbench, folder, startFolder()))
        open(*path);
}

bool SetFiles::open(const Path& path) {
    return mayDiscardChanges() && load(path);
}

bool SetFiles::reload() {
    const QString changed = shortList(m_document.project().changedOnDisk());
    const auto report =
        withWaitCursor([&] { return Project(m_document.project()).takeChangesOnDisk(MergeSide::Ours); });
    if (!report)
        return open(m_document.project().location()->path());
    const auto winner = askWhoWins(m_workbench.prompts(), changedElsewhere(changed), *report);
    if (!winner)
        return false;
    const Result<> taken = withWaitCursor([&] { return m_document.takeChangesOnDisk(*winner); });
    if (taken)
        m_workbench.showStatus(tr("Took in the changes to %1.").arg(changed));
    else
        m_workbench.prompts().showError(tr("The changes could not be taken in."), taken.error());
    return taken.has_value();
}

bool SetFiles::load(const Path& path) {
    std::optional<Project> project = loadProject(m_workbench, path);
    if (!project)
        return false;
    if (project->set().usedSlots().empty()) {
        const Question question{tr("Open a Set"),
                                tr("%1 has no maps.").arg(toQString(project->name())),
                                {},
                                {tr("Add a Map"), tr("Cancel")}};
        if (m_workbench.prompts().ask(question) != 0)
            return false;
        giveFirstMap(*project);
    }
    m_document.replaceProject(std::move(*project));
    const GameSet& set = m_document.project().set();
    const QString note = set.report.notes.empty() ? QString() : ' ' + toQString(set.report.notes.back());
    const QString caveat =
        m_document.project().ecWolfMod() ? ' ' + tr("Play here is close to ECWolf's, but not exact.") : QString();
    m_workbench.showStatus(tr("Opened %1.").arg(toQString(set.release.name)) + caveat + note);
    return true;
}

bool SetFiles::save() {
    const Project& project = m_document.project();
    if (!project.canSaveInPlace())
        return saveAs();
    Prompts& prompts = m_workbench.prompts();
    if (m_document.isModified() && project.backups().empty() && isInstalledGame(*project.location())) {
        const int choice = prompts.ask(
            {tr("Installed Game"),
             tr("This is an installed game. Save your changes as a mod instead?"),
             tr("A mod folder gets only the files that you changed, and takes the rest from the game. Changes to the "
                "game itself are lost when its shop updates or repairs it."),
             {tr("Save as a Mod…"), tr("Change the Game"), tr("Cancel")}});
        if (choice != 1)
            return choice == 0 && saveElsewhere(tr("Choose a Folder for the Mod"), &Project::saveAsMod);
    }
    return saveInPlace();
}

bool SetFiles::saveInPlace() {
    m_document.endStroke();
    SaveOptions options;
    const QString changed = toQStrings(m_document.project().changedOnDisk()).join(", ");
    const auto report =
        withWaitCursor([&] { return Project(m_document.project()).takeChangesOnDisk(MergeSide::Ours); });
    if (!report) {
        const int choice = m_workbench.prompts().ask(
            {tr("Save"),
             changedElsewhere(changed),
             tr("Its changes cannot be joined with yours: %1\n\nIf you overwrite them, they are kept as a backup.")
                 .arg(toQString(report.error().describe())),
             {tr("Save Elsewhere…"), tr("Overwrite"), tr("Cancel")}});
        if (choice != 1)
            return choice == 0 && saveAs();
        options.overwrite = true;
    } else if (report->conflictCount() > 0) {
        options.winner = askWhoWins(m_workbench.prompts(), changedElsewhere(changed), *report);
        if (!options.winner)
            return false;
    }
    if (!write([&](Project& saved) { return saved.save(options); }))
        return false;
    if (!changed.isEmpty() && !options.overwrite)
        m_workbench.showStatus(tr("Saved, together with another program's changes to %1.").arg(changed));
    return true;
}

bool SetFiles::saveAs() {
    return saveElsewhere(tr("Save the Set in a Folder"), &Project::saveAs);
}

bool SetFiles::saveElsewhere(const QString& title, SaveInFolder how) {
    const auto folder = m_workbench.prompts().choosePath({FileRequest::Kind::Folder, title, {}, startFolder()});
    if (!folder)
        return false;
    const auto inTheWay = m_document.project().filesInTheWay(*folder);
    if (!inTheWay) {
        m_workbench.prompts().showError(tr("The set could not be saved. Your changes are still here."),
                                        inTheWay.error());
        return false;
    }
    // Its own folder is an ordinary save, however it is reached.
    const Project& project = m_document.project();
    if (how == &Project::saveAs && project.canSaveInPlace() && isSameFile(project.location()->container, *folder))
        return saveInPlace();
    const QStringList names = toQStrings(*inTheWay);
    const Question question{tr("Save As"),
                            tr("%1 already holds a set.").arg(pathToQString(*folder)),
                            tr("%1 will be backed up, and replaced where this set has its own.").arg(names.join(", ")),
                            {tr("Replace"), tr("Cancel")}};
    if (!names.isEmpty() && m_workbench.prompts().ask(question) != 0)
        return false;
    return write([&](Project& saved) { return (saved.*how)(*folder, {.overwrite = !names.isEmpty()}); });
}

bool SetFiles::write(const Document::ProjectChange& how) {
    const Result<> written = withWaitCursor([&] { return m_document.save(how); });
    if (written)
        m_workbench.showStatus(tr("Saved in %1.").arg(pathToQString(m_document.project().location()->container)));
    else
        m_workbench.prompts().showError(tr("The set could not be saved. Your changes are still here."),
                                        written.error());
    return written.has_value();
}

bool SetFiles::mayDiscardChanges() {
    m_document.endStroke();
    if (!m_document.isModified())
        return true;
    const int choice =
        m_workbench.prompts().ask({tr("Unsaved Changes"),
                                   tr("Save the changes to %1?").arg(toQString(m_document.project().name())),
                                   tr("They will be lost otherwise."),
                                   {tr("Save"), tr("Discard"), tr("Cancel")}});
    if (choice == 1)
        emit discarded();
    return choice == 1 || (choice == 0 && save());
}

Path SetFiles::startFolder() const {
    if (const SetLocation* location = m_document.project().location())
        return location->folder();
    return toPath(QSettings().value(kRecentSetsKey).toStringList().value(0)).parent_path();
}

bool SetFiles::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Close && !mayDiscardChanges()) {
        event->ignore();
        return true;
    }
    if (event->type() == QEvent::DragEnter || event->type() == QEvent::Drop) {
        auto& drop = *static_cast<QDropEvent*>(event);
        if (const auto paths = droppedFiles(drop); !paths.empty()) {
            acceptAsCopy(drop);
            // Later, because the program that it came from waits for as long as this takes.
            if (event->type() == QEvent::Drop)
                QMetaObject::invokeMethod(this, [this, paths] { open(paths.front()); }, Qt::QueuedConnection);
            return true;
        }
    }
    return QObject::eventFilter(watched, event);
}

void SetFiles::showTitle() {
    const std::string& name = m_document.currentMap().name;
    const QString map = toQString(name.empty() ? m_document.definitions().slotName(m_document.currentSlot()) : name);
    QString title = map + (m_document.isModified() ? "* - " : " - ") + toQString(m_document.project().name());
    m_workbench.window().setWindowTitle(title.replace("[*]", "[*][*]") + " - Wolfwright");
}

void SetFiles::noteRecent() {
    const SetLocation* location = m_document.project().location();
    if (!location)
        return;
    QSettings settings;
    QStringList paths = settings.value(kRecentSetsKey).toStringList();
    paths.prepend(pathToQString(location->path()));
    paths.removeDuplicates();
    settings.setValue(kRecentSetsKey, paths.mid(0, kRecentSetCount));
}

void SetFiles::fillRecentMenu(QMenu& menu) {
    menu.clear();
    const QStringList paths = QSettings().value(kRecentSetsKey).toStringList();
    for (int index = 0; index < paths.size(); ++index) {
        const QString text = QString("&%1  ").arg(index + 1) + withoutMnemonics(paths[index]);
        menu.addAction(text, this, [this, path = toPath(paths[index])] { open(path); });
    }
    menu.addSeparator();
    menu.addAction(tr("&Clear List"), this, [] { QSettings().remove(kRecentSetsKey); })->setEnabled(!paths.isEmpty());
}

SetFiles& installSetFiles(Workbench& workbench) {
    return *new SetFiles(workbench);
}

}  // namespace ww
