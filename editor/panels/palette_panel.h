#pragma once

#include "editor/maptools/drawing_options.h"
#include "tools/edit/adjust.h"
#include "tools/edit/catalogue.h"

#include <QWidget>

class QLineEdit;
class QTabBar;

namespace ww {

class CatalogueView;
class EnemyForm;
class MapTools;
class Workbench;

/// Where the mouse buttons get their brushes. It follows a pick on the map to the page that lists it.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    PalettePanel(Workbench& bench, const MapTools& tools, QAction& compact);

    void beginSearch();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// In the order of the tabs. Further has no tab: it lists the left brush's plane or byte when no other page does.
    enum class Page : std::uint8_t { Walls, Doors, Floors, Enemies, Objects, Flats, Further };

    void buildLayout(QAction& compact);
    [[nodiscard]] Page pageOf(const Brush& brush) const;
    void showPage(Page page);
    void refill();
    void refillInPlace();
    void listEntries();
    [[nodiscard]] std::vector<CatalogueEntry> entriesOfPage() const;
    void listMatches(const std::string& search);
    void choose(Brush brush, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void changeEnemy(const EnemyChange& change);
    void followBrush(Qt::MouseButton button);
    void updateEnemyForm();
    /// The button whose brush the enemy form changes, if either paints an enemy.
    [[nodiscard]] std::optional<Qt::MouseButton> enemyButton() const;

    Workbench& m_bench;
    const MapTools& m_tools;
    DrawingOptions& m_options;
    QLineEdit* m_search;
    QTabBar* m_tabs;
    CatalogueView* m_view;
    EnemyForm* m_enemyForm;
    QWidget* m_surfaceForm;
    QWidget* m_rawRow;

    /// The catalogues, kept between keystrokes because making them reads every map. Empty when stale.
    std::vector<CatalogueEntry> m_searchable;
    Page m_page = Page::Walls;
    Assistance m_listed = Assistance::Assisted;
    CellPart m_listedSurface = kFloorByte;
    /// Outlasts the kind, so that a guard chosen after a dog stands again.
    EnemyChoice m_wantedEnemy{.facing = Direction::South};
    bool m_choosing = false;
};

}  // namespace ww
