#pragma once

#include "editor/document/document.h"

#include <QObject>
#include <QTimer>

#include <memory>

namespace ww {

class Workbench;

/// Keeps a copy of unsaved work in the user's data folder, and offers back what a killed editor left there.
/// Each editor has a folder of its own, which it holds a lock on and removes when it ends.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Workbench& workbench);

    /// Asks about each copy whose editor has gone, until one is restored. Returns whether one was.
    bool offer();

    /// The folder that holds every editor's.
    [[nodiscard]] static QString rootFolder();

signals:
    /// The copy on disk has caught up.
    void copied();

private:
    class Folder;

    void noteChange();
    void copy();
    void drop();
    [[nodiscard]] Project unsavedPart() const;
    [[nodiscard]] Result<> restore(const QString& copyFolder, const QString& original, int slot);

    Workbench& m_workbench;
    Document& m_document;
    QTimer m_delay;
    GameSet m_savedSet;
    std::shared_ptr<Folder> m_folder;
    std::shared_ptr<Folder> m_restoredFolder;  ///< Kept until this editor has a copy of its own.
    bool m_warned = false;
};

void installRecovery(Workbench& workbench);

}  // namespace ww
