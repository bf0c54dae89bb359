#pragma once

#include "editor/document/document.h"

#include <QObject>
#include <QTimer>

#include <memory>

class QJsonObject;

namespace ww {

class SetFiles;
class Workbench;

/// Keeps a copy of unsaved work in the user's data folder, and offers back what a killed editor left there.
/// Each editor has a folder of its own, which it holds a lock on and removes when it ends.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Workbench& workbench, SetFiles& files);
    ~Recovery() override;

    /// Asks about each copy whose editor has gone, until one is restored. Returns whether one was.
    bool offer();

    /// The folder that holds every editor's.
    [[nodiscard]] static QString rootFolder();

    /// Whether a kill would lose nothing now.
    [[nodiscard]] bool isUpToDate() const;

private:
    class Folder;

    void noteChange();
    void copy();
    void drop();
    /// Removes the copies that were restored or, unless their work is saved or discarded, leaves them for next time.
    void letGoOfRestored(bool isSettled);
    /// False if the user thinks better of it.
    [[nodiscard]] Result<bool> restore(const Folder& folder, const QJsonObject& note);

    Workbench& m_workbench;
    Document& m_document;
    QTimer m_delay;
    std::shared_ptr<Folder> m_folder;
    std::vector<std::shared_ptr<Folder>> m_restored;
    bool m_isDiscarded = false;
    bool m_warned = false;
};

Recovery& installRecovery(Workbench& workbench, SetFiles& files);

}  // namespace ww
