#pragma once

#include "editor/definitions/definitions_editor.h"
#include "editor/workbench/actions.h"
#include "tools/definitions/entry_edits.h"

#include <QMainWindow>

class QLineEdit;
class QListWidget;

namespace ww {

class EntryPane;
class EntryTable;

/// The lists of a mod's definitions, the entries of one, and the commands that add and delete them. Like the
/// browsers it has no parent, so that the map can come in front of it.
class DefinitionsWindow : public QMainWindow {
public:
    using MakeEntry = std::function<Result<NewEntry>(const DefinitionsFile&, const CodeUses&)>;

    DefinitionsWindow(Workbench& workbench, const DefinitionsNeeds& needs);
    ~DefinitionsWindow() override;

    /// A code need not be defined.
    void showEntry(const EntryKey& key);
    void showUnknownCodes(const std::optional<EntryKey>& key = {});
    /// Shows the new entry, and gives the left button its code.
    void addEntry(const QString& label, const MakeEntry& make);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void buildPanes();
    void buildToolbar(const QList<QAction*>& shared);
    QAction* addCommand(const ActionSpec& spec, const std::function<void()>& run);
    void followDocument();
    [[nodiscard]] bool showsUnknownCodes() const;
    [[nodiscard]] std::vector<EntryKey> keysOf(EntryList list) const;
    void chooseList(int row);
    void refresh();
    void listEntries();
    void search();
    void showSelected();
    void addLikeSelected();
    void deleteSelected();
    /// Returns whether it has a code.
    bool takeUp(const EntryKey& key);

    Workbench& m_workbench;
    const MapTools& m_tools;
    std::optional<DefinitionsFile> m_file;
    CodeUses m_uses;
    bool m_areUsesStale = true;
    /// Those listed as unknown. They stay once they are explained, until another list is chosen.
    std::vector<EntryKey> m_unknown;
    std::optional<EntryKey> m_soughtCode;  ///< Listed even if it has no definition.
    QListWidget* m_lists;
    QLineEdit* m_search;
    EntryTable* m_table;
    EntryPane* m_pane;
    QToolBar* m_toolbar;
    QAction* m_new = nullptr;
    QAction* m_delete = nullptr;
    QAction* m_paint = nullptr;
};

}  // namespace ww
