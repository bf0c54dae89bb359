#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace ww {

class Workbench;

/// Takes in an ECWolf mod's files as soon as another program saves them, unless that would need a question.
class ScriptWatch final : public QObject {
public:
    explicit ScriptWatch(Workbench& workbench);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void watchFiles();
    void reload();

    Workbench& m_workbench;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

}  // namespace ww
