#pragma once

#include "editor/assets/asset_commands.h"

#include <QMainWindow>

class QLabel;
class QLineEdit;
class QListWidget;

namespace ww {

class AssetPreview;
class ShelfView;

/// A window on a run of shelves: their list, the assets of one, a preview, and the commands that they all share.
class AssetBrowser : public QMainWindow {
public:
    /// Takes ownership of the preview.
    AssetBrowser(Workbench& workbench, Shelf first, Shelf last, AssetPreview* preview);
    ~AssetBrowser() override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void buildPanes();
    void buildToolbar();
    QAction* addCommand(const ActionSpec& spec, const std::function<void()>& run);
    void refresh();
    void showCurrent();
    void reveal(std::optional<AssetPlace> place);
    [[nodiscard]] Shelf currentShelf() const;

    Workbench& m_workbench;
    std::vector<Shelf> m_shelves;
    AssetCommands m_commands;
    AssetPreview* m_preview;
    QListWidget* m_shelfList;
    QLineEdit* m_search;
    ShelfView* m_view;
    QLabel* m_title;
    QLabel* m_details;
    QLabel* m_warnings;
    QToolBar* m_toolbar;
    std::vector<QAction*> m_needEntry;
    QAction* m_unlink = nullptr;
};

}  // namespace ww
