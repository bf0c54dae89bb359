#pragma once

#include "formats/base/files.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

#include <map>

namespace ww {

class Workbench;

/// Reloads linked assets, as one undo step, when their files change and when a set is opened.
class LinkWatcher : public QObject {
public:
    explicit LinkWatcher(Workbench& workbench);

private:
    void reloadChanged();

    Workbench& m_workbench;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    /// The time and size of each file when it was last read, so that undoing a reload does not bring on another.
    std::map<Path, std::pair<QDateTime, qint64>> m_read;
};

}  // namespace ww
