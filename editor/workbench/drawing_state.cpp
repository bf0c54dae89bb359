#include "editor/workbench/drawing_state.h"

namespace ww {

void DrawingState::setBrush(Qt::MouseButton button, const Brush& brush) {
    if (std::exchange(m_brushes[indexOf(button)], brush) != brush)
        emit brushChanged(button == Qt::RightButton ? Qt::RightButton : Qt::LeftButton);
}

void DrawingState::setSelection(std::set<TilePos> tiles) {
    if (tiles == m_selection)
        return;
    m_selection = std::move(tiles);
    emit selectionChanged();
}

}  // namespace ww
