#include "editor/pixels/pixel_editor.h"

#include "editor/pixels/pixel_window.h"
#include "editor/workbench/workbench.h"

namespace ww {
namespace {

/// Builds the window when that is first wanted, and deletes it before the document goes.
class PixelWindowKeeper : public QObject {
public:
    PixelWindowKeeper(Workbench& workbench, QList<QAction*> shared)
        : QObject(&workbench), m_workbench(workbench), m_shared(std::move(shared)) {
        const auto close = [this] {
            if (m_window)
                m_window->close();
        };
        connect(&workbench, &Workbench::closing, this, close);
        connect(&workbench.document(), &Document::projectReplaced, this, close);
    }

    void open(AssetPlace place) {
        if (!m_window)
            m_window = std::make_unique<PixelWindow>(m_workbench, m_shared);
        m_window->open(place);
    }

private:
    Workbench& m_workbench;
    QList<QAction*> m_shared;
    std::unique_ptr<PixelWindow> m_window;
};

}  // namespace

AssetTool installPixelEditor(Workbench& workbench, const QList<QAction*>& shared) {
    auto* keeper = new PixelWindowKeeper(workbench, shared);
    return {{.id = "draw",
             .text = QObject::tr("Draw"),
             .icon = "brush",
             .shortcut = "F4",
             .help = QObject::tr("Open this asset in the pixel editor")},
            [&workbench](AssetPlace place) { return drawingAt(workbench.document().project(), {place}).has_value(); },
            [keeper](AssetPlace place, QWidget&) {
                keeper->open(place);
                return std::optional<AssetPlace>();
            }};
}

}  // namespace ww
