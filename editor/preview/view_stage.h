#pragma once

#include "editor/preview/preview_view.h"

class QAction;

namespace ww {

class Workbench;

/// The 3D view in the place of the map, where a click always edits.
class ViewStage final : public QWidget {
public:
    /// `toggle` is checked while it is shown.
    ViewStage(Workbench& workbench, PreviewModel& model, QAction& toggle);

    /// Looks at the tile, if there is one.
    void enter(std::optional<TilePos> tile);
    /// Goes back to the map, at the tile that was pointed at or else at the camera.
    void leave();

protected:
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Workbench& m_workbench;
    PreviewModel& m_model;
    QAction& m_toggle;
    PreviewView* m_view;
};

}  // namespace ww
