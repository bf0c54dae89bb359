#pragma once

#include "editor/document/document.h"

#include <QObject>

class QMenu;

namespace ww {

class Workbench;

/// Opens and saves sets, keeps the window's title and the recent sets, and asks before changes are lost.
/// Each function asks what it needs to, shows its own errors, and returns whether it went through.
class SetFiles : public QObject {
    Q_OBJECT

public:
    explicit SetFiles(Workbench& workbench);

    /// `path` is a folder, a data file in it, or a zip.
    bool open(const Path& path);
    /// Like open, but discards any changes without asking.
    bool load(const Path& path);
    /// Loads the set again, and stays on the same slot.
    bool reload();
    bool save();
    bool saveAs();
    /// Offers to save any changes. False if the user would rather keep editing.
    bool mayDiscardChanges();

    /// Where a file dialog should start.
    [[nodiscard]] Path startFolder() const;

protected:
    /// Handles the window's closing, and sets dropped on it.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using SaveInFolder = Result<> (Project::*)(const Path&, const SaveOptions&);

    void addCommands();
    void createSet();
    void chooseAndOpen(bool folder);
    bool saveElsewhere(const QString& title, SaveInFolder how);
    bool write(const Document::ProjectChange& how);
    void showTitle();
    void noteRecent();
    void fillRecentMenu(QMenu& menu);

    Workbench& m_workbench;
    Document& m_document;
};

void installSetFiles(Workbench& workbench);

}  // namespace ww
