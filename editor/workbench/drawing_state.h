#pragma once

#include "tools/edit/brush.h"

#include <QObject>

#include <array>
#include <set>

namespace ww {

/// The brushes and the selection, which tools and panels share.
class DrawingState : public QObject {
    Q_OBJECT

public:
    /// Any button but the right one has the left one's brush.
    [[nodiscard]] const Brush& brush(Qt::MouseButton button) const { return m_brushes[indexOf(button)]; }
    void setBrush(Qt::MouseButton button, const Brush& brush);

    /// Tiles of the current map. Emptied when another map becomes current, and clipped when the map shrinks.
    [[nodiscard]] const std::set<TilePos>& selection() const { return m_selection; }
    void setSelection(std::set<TilePos> tiles);

signals:
    void brushChanged(Qt::MouseButton button);
    void selectionChanged();

private:
    [[nodiscard]] static std::size_t indexOf(Qt::MouseButton button) { return button == Qt::RightButton ? 1 : 0; }

    std::array<Brush, 2> m_brushes;
    std::set<TilePos> m_selection;
};

}  // namespace ww
