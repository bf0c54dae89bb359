#pragma once

#include "tools/assets/sheet_import.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QPushButton;
class QTableWidget;

namespace ww {

class CopyChoice;
class CuttingBar;
class MatchingBar;
class SentenceLabel;
class SheetView;

/// Cuts a sheet, and shows each cell as the game will, in the place that it is to take.
class SheetDialog : public QDialog {
public:
    /// `place` is the asset that was current.
    SheetDialog(const Project& project, Sheet sheet, AssetPlace place, QWidget& parent);

    /// Gives the first place that it has changed.
    [[nodiscard]] Result<AssetPlace> applyTo(Project& project) const;

private:
    void listTargets();
    void buildLayout();
    /// Null if the cells go to assets in turn.
    [[nodiscard]] const Figure* figure() const;
    [[nodiscard]] ImportOptions options() const;
    [[nodiscard]] Result<std::vector<Import>> importsInOrder() const;

    void cut();
    void chooseTarget();
    void assignInOrder();
    /// Gives the current place of the table a cell, or none, and goes on to the next.
    void assign(std::optional<CellChoice> choice);
    void mirrorCurrent();
    void showResult();
    void fillTable(const std::vector<Import>& imports);
    void showUsedCells();

    const Project& m_project;
    Sheet m_sheet;
    AssetPlace m_place;
    std::vector<Figure> m_figures;
    CellChoices m_choices;
    std::optional<Error> m_cuttingError;
    CuttingBar* m_cutting;
    SheetView* m_view;
    QComboBox* m_target;
    QComboBox* m_views;
    QCheckBox* m_downColumns;
    QTableWidget* m_table;
    QWidget* m_figureBar;
    CopyChoice* m_copy;
    MatchingBar* m_matching;
    SentenceLabel* m_notes;
    SentenceLabel* m_warnings;
    QPushButton* m_accept = nullptr;
};

}  // namespace ww
