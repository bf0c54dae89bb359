#pragma once

#include "editor/document/document.h"
#include "tools/edit/replace.h"

#include <QWidget>

#include <memory>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace ww {

class CodeBox;
class Workbench;

/// Finds a code in the map, the selection or the whole set, marks it on the map, and replaces it.
class ReplacePanel : public QWidget {
    Q_OBJECT

public:
    explicit ReplacePanel(Workbench& bench);

    /// Looks for what is on the one selected tile or, if nothing is sought yet, for the left button's brush.
    void beginSearch();
    /// Goes to the next or previous match, through the maps and round again.
    void step(bool forwards);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Scope : std::uint8_t { ThisMap, Selection, AllMaps };
    class Marks;

    void buildLayout();
    void listCodes();
    [[nodiscard]] std::optional<TileQuery> query() const;
    [[nodiscard]] Scope scope() const;
    /// The maps that have any, in the order of their slots.
    [[nodiscard]] std::vector<std::pair<MapId, TileList>> matches() const;
    void refresh();
    void visit(MapId map, TilePos tile);
    void replaceOne();
    void replaceAll();
    void selectMatches();

    Workbench& m_bench;
    QComboBox* m_plane;
    QComboBox* m_scope;
    CodeBox* m_find;
    CodeBox* m_replacement;
    QCheckBox* m_anyVariant;
    QLabel* m_summary;
    QTreeWidget* m_maps;
    std::vector<QPushButton*> m_findButtons;
    std::vector<QPushButton*> m_replaceButtons;
    std::shared_ptr<Marks> m_marks;
};

}  // namespace ww
