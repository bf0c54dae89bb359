#pragma once

#include "editor/document/document.h"

#include <QObject>

class QMenu;
class QAction;

namespace ww {

class Workbench;

/// Opens and saves sets, keeps the window's title and the recent sets, and asks before changes are lost.
/// Each function asks what it needs to, shows its own errors, and returns whether it went through.
class SetFiles : public QObject {
    Q_OBJECT

public:
    struct Commands {
        QAction* newMod = nullptr;
        QAction* sampleMod = nullptr;
        QAction* open = nullptr;
        QAction* save = nullptr;
    };

    explicit SetFiles(Workbench& workbench);

    [[nodiscard]] const Commands& commands() const { return m_commands; }

    /// `path` is a folder, a data file in it, or a zip.
    bool open(const Path& path);
    /// Like open, but discards any changes without asking.
    bool load(const Path& path);
    /// Takes in what another program has changed. Unsaved changes stay.
    bool reload();
    bool save();
    bool saveAs();
    /// Offers to save any changes. False if the user would rather keep editing.
    bool mayDiscardChanges();

    /// Where a file dialog should start.
    [[nodiscard]] Path startFolder() const;

signals:
    /// The user has chosen to give up the unsaved changes.
    void discarded();

protected:
    /// Handles the window's closing, and sets dropped on it.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using SaveInFolder = Result<> (Project::*)(const Path&, const SaveOptions&);

    void addCommands();
    void createSet();
    void openSample();
    void chooseAndOpen(bool folder);
    bool saveInPlace();
    bool saveElsewhere(const QString& title, SaveInFolder how);
    bool write(const Document::ProjectChange& how);
    void showTitle();
    void noteRecent();
    void fillRecentMenu(QMenu& menu);

    Workbench& m_workbench;
    Document& m_document;
    Commands m_commands;
};

SetFiles& installSetFiles(Workbench& workbench);

}  // namespace ww
