#include "editor/assets/link_watcher.h"

#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "tools/assets/links.h"

#include <QFileInfo>
#include <QSet>

namespace ww {

LinkWatcher::LinkWatcher(Workbench& workbench) : QObject(&workbench), m_workbench(workbench) {
    // A paint program may write a file in several goes.
    m_settling.setInterval(200);
    m_settling.setSingleShot(true);
    const auto lookSoon = [this] { m_settling.start(); };
    connect(&m_settling, &QTimer::timeout, this, &LinkWatcher::reloadChanged);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    connect(&workbench.document(), &Document::settingsChanged, this, lookSoon);
    connect(&workbench.document(), &Document::projectReplaced, this, [this] { m_read.clear(); });
    lookSoon();
}

void LinkWatcher::reloadChanged() {
    Document& document = m_workbench.document();
    if (document.isStroking()) {
        m_settling.start();
        return;
    }
    std::vector<SourceLink> changed;
    const auto earlier = m_read;
    QSet<QString> unwanted;
    for (const QString& path : m_watcher.files() + m_watcher.directories())
        unwanted.insert(path);
    for (const SourceLink& link : linksOf(document.project())) {
        const QFileInfo file(pathToQString(link.path));
        // Saving by renaming ends the watch on a file, and only its folder's notices.
        for (const QString& path : {file.filePath(), file.path()}) {
            if (!unwanted.remove(path) && QFileInfo::exists(path))
                m_watcher.addPath(path);
        }
        m_read[link.path] = {file.lastModified(), file.size()};
        if (file.isFile() && (!earlier.contains(link.path) || earlier.at(link.path) != m_read[link.path]))
            changed.push_back(link);
    }
    for (const QString& path : unwanted)
        m_watcher.removePath(path);
    if (changed.empty())
        return;

    QStringList news;
    std::ignore = document.changeProject(tr("Reload linked files"), [&](Project& project) -> Result<> {
        for (const SourceLink& link : changed) {
            if (const auto reloaded = reloadLink(project, link); !reloaded)
                news.prepend(tr("Could not reload %1.").arg(toQString(reloaded.error().describe())));
            else if (*reloaded)
                news << tr("Reloaded %1 from %2.")
                            .arg(toQString(describe(link.place)), pathToQString(link.path.filename()));
        }
        return {};
    });
    if (!news.isEmpty())
        m_workbench.showStatus(news.join(' '));
}

}  // namespace ww
