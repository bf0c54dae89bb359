#pragma once

#include "editor/assets/asset_commands.h"
#include "editor/assets/asset_tool.h"
#include "editor/workbench/actions.h"
#include "tools/assets/asset_uses.h"

#include <QMainWindow>
#include <QTimer>

class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QSplitter;

namespace ww {

class AssetPreview;
class SentenceLabel;
class ShelfView;
class UsesList;
struct BrowserNeeds;

/// A window on a run of shelves: their list, the assets of one, a preview, and the commands that they all share.
/// It has no parent, so that the map can come in front of it.
class AssetBrowser : public QMainWindow {
public:
    /// Takes ownership of the preview.
    AssetBrowser(Workbench& workbench, const BrowserNeeds& needs, Shelf first, Shelf last, AssetPreview* preview);
    ~AssetBrowser() override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildPanes();
    void buildToolbar(const QList<QAction*>& shared);
    void addArrangingCommands();
    void addTools(const std::vector<AssetTool>& tools);
    QAction* addCommand(const ActionSpec& spec, const std::function<void()>& run, QToolBar* bar = nullptr);
    void shareWidth();
    std::optional<AssetPlace> aimDrop(QDropEvent& event);
    void refresh();
    void findUses();
    void showCurrent();
    void reveal(std::optional<AssetPlace> place);
    [[nodiscard]] Shelf currentShelf() const;

    Workbench& m_workbench;
    std::vector<Shelf> m_shelves;
    AssetCommands m_commands;
    AssetPreview* m_preview;
    QListWidget* m_shelfList;
    QLineEdit* m_search;
    QCheckBox* m_onlyUnused;
    ShelfView* m_view;
    UsesList* m_usesList;
    QLabel* m_title;
    SentenceLabel* m_details;
    SentenceLabel* m_warnings;
    QPushButton* m_chooseBase;
    QSplitter* m_splitter;
    QToolBar* m_toolbar;
    std::vector<QAction*> m_needEntry;
    std::vector<std::pair<QAction*, std::function<bool(AssetPlace)>>> m_tools;
    std::map<int, AssetUses> m_uses;  ///< Of the current shelf.
    QTimer m_mapsSettling;
    QAction* m_unlink = nullptr;
    /// Shelves with few assets leave more room for the preview. The widths of the other layout are kept.
    bool m_showsFew = false;
    QList<int> m_otherWidths;
};

}  // namespace ww
