#include "editor/ecwolf/script_watch.h"

#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "formats/base/text.h"

#include <QApplication>
#include <QMainWindow>

namespace ww {

ScriptWatch::ScriptWatch(Workbench& workbench) : QObject(&workbench), m_workbench(workbench) {
    // A text editor saves in several steps.
    constexpr int kSettlingMilliseconds = 150;
    m_settling.setSingleShot(true);
    m_settling.setInterval(kSettlingMilliseconds);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, &ScriptWatch::reload);
    for (const auto signal : {&Document::projectReplaced, &Document::saved})
        connect(&workbench.document(), signal, this, &ScriptWatch::watchFiles);
    workbench.window().installEventFilter(this);
    watchFiles();
}

bool ScriptWatch::eventFilter(QObject* watched, QEvent* event) {
    // Before the editor asks about files that changed on disk, which it does a moment later.
    if (event->type() == QEvent::WindowActivate && m_workbench.document().project().ecWolfMod())
        reload();
    return QObject::eventFilter(watched, event);
}

void ScriptWatch::watchFiles() {
    // Systems limit how many files can be watched. Scripts come first, and folders show most other changes.
    constexpr int kMostFiles = 500;
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    const Project& project = m_workbench.document().project();
    if (!project.ecWolfMod() || !project.canSaveInPlace())
        return;
    const SetLocation& location = *project.location();
    std::vector<std::string> names = location.sourceNames;
    std::ranges::stable_partition(names, [](const std::string& name) {
        return name.find('/') == std::string::npos || extensionOfFile(name) == "TXT";
    });
    QSet<QString> paths{pathToQString(location.container), pathToQString(location.folder())};
    for (int count = 0; const std::string& name : names) {
        const Path file = location.container / pathFromUtf8(name);
        paths << pathToQString(++count <= kMostFiles ? file : file.parent_path()) << pathToQString(file.parent_path());
    }
    m_watcher.addPaths(paths.values());
}

void ScriptWatch::reload() {
    Document& document = m_workbench.document();
    if (QApplication::activeModalWidget() != nullptr || document.isStroking()) {
        m_settling.start();
        return;
    }
    const QString changed = shortList(document.project().changedOnDisk());
    const auto trial = changed.isEmpty() ? fail("nothing has changed")
                                         : Project(document.project()).takeChangesOnDisk(MergeSide::Ours);
    if (trial && trial->conflictCount() == 0 && document.takeChangesOnDisk(MergeSide::Ours)) {
        const std::vector<Error>& mistakes = document.project().set().report.mistakes;
        m_workbench.showStatus(mistakes.empty() ? tr("Reloaded %1.").arg(changed)
                                                : tr("Reloaded %1, with %2: %3.")
                                                      .arg(changed, toQString(counted(mistakes.size(), "mistake")),
                                                           toQString(mistakes.front().describe())));
    }
    // A file that was replaced is no longer the one that was watched.
    watchFiles();
}

}  // namespace ww
