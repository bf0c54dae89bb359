#pragma once

#include "tools/assets/sheet_import.h"

#include <QImage>
#include <QWidget>

#include <functional>
#include <set>

namespace ww {

/// A sheet with its cells outlined and numbered from 1.
class SheetView : public QWidget {
public:
    /// The sheet must outlive the view.
    SheetView(const Sheet& sheet, std::function<void(int cell)> clicked);

    /// Any cell that is not used is dimmed.
    void showCells(std::set<int> used, std::optional<int> marked);
    [[nodiscard]] QRectF boxOf(const TileRect& part) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    const Sheet& m_sheet;
    std::function<void(int)> m_clicked;
    QImage m_picture;
    std::set<int> m_used;
    std::optional<int> m_marked;
};

}  // namespace ww
