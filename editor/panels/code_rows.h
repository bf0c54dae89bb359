#pragma once

#include "formats/maps/cell_part.h"

#include <QWidget>

class QGridLayout;
class QSpinBox;

namespace ww {

class Workbench;

/// A row for each plane, which shows and changes the code of the selected tiles, or either of its bytes.
class CodeRows : public QWidget {
    Q_OBJECT

public:
    explicit CodeRows(Workbench& bench);

    void refresh();

private:
    struct Field {
        Plane plane = Plane::Walls;
        CellPart part = CellPart::Whole;
        QSpinBox* box = nullptr;
    };

    void addRow(Plane plane);
    void change(Plane plane, CellPart part, int code);

    Workbench& m_bench;
    QGridLayout* m_grid;
    std::vector<QWidget*> m_titles;
    std::vector<Field> m_fields;
};

}  // namespace ww
