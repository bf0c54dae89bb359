#include "editor/preview/preview_feature.h"

#include "editor/preview/preview_view.h"
#include "editor/workbench/workbench.h"
#include "tools/edit/brush.h"

#include <QDockWidget>
#include <QPainter>
#include <QToolBar>
#include <QVBoxLayout>

namespace ww {

namespace {

/// Marks the camera on the map while the panel is in view.
class CameraMark final : public Overlay {
public:
    CameraMark(PreviewModel& model, const Panel& panel) : m_model(model), m_panel(panel) {}

    [[nodiscard]] OverlayLevel level() const override { return OverlayLevel::Top; }

    void paint(const MapCanvas& canvas) override {
        if (!m_panel.isInView())
            return;
        constexpr int kHalfAngle = 36;
        const Camera camera = m_model.camera();
        const double reach = std::max(1.5 * canvas.geometry.tileSize, 24.0);
        QPainter& painter = canvas.painter;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(canvas.geometry.pointAt({camera.x, camera.y}));
        painter.rotate(-camera.degrees);
        painter.setPen(QPen(Qt::black, 1));
        painter.setBrush(QColor(255, 255, 255, 110));
        painter.drawPie(QRectF(-reach, -reach, 2 * reach, 2 * reach), -16 * kHalfAngle, 32 * kHalfAngle);
        painter.setBrush(Qt::white);
        painter.drawEllipse(QPointF(), 3.5, 3.5);
    }

private:
    PreviewModel& m_model;
    const Panel& m_panel;
};

class PreviewFeature final : public QObject {
public:
    explicit PreviewFeature(Workbench& workbench)
        : QObject(&workbench),
          m_workbench(workbench),
          m_model(new PreviewModel(workbench.document(), &workbench)),
          m_panel(*workbench.panels()
                       .add({.id = "preview", .title = tr("3D Preview"), .icon = "box", .open = true, .shortcut = "F4"},
                            [this] { return createPanel(); })
                       .panel),
          m_mark(std::make_shared<CameraMark>(*m_model, m_panel)) {
        addActions();
        workbench.mapView().addOverlay(m_mark);
        connect(&m_panel.dock(), &QDockWidget::visibilityChanged, &workbench.mapView(), &MapView::redraw);
        connect(m_model, &PreviewModel::changed, &workbench.mapView(), &MapView::redraw);
    }

    ~PreviewFeature() override { m_workbench.mapView().removeOverlay(m_mark.get()); }

private:
    void addActions() {
        Actions& actions = m_workbench.actions();
        const QString menu = "View/3D Previe&w";
        m_paints = actions.addToggle({.id = "preview.paint",
                                      .text = tr("&Paint in the Preview"),
                                      .menu = menu,
                                      .icon = "brush",
                                      .help = tr("A click paints with its button's tile, instead of selecting.")},
                                     false, [](bool) {});
        m_buttons << m_paints;
        m_buttons << actions.add({.id = "preview.here",
                                  .text = tr("Preview from &Here"),
                                  .menu = menu,
                                  .icon = "geo-alt",
                                  .shortcut = "Shift+F4",
                                  .help = tr("Puts the camera on the tile under the pointer, or on the selection.")},
                                 [this] { lookFromHere(); });
        m_buttons << actions.add({.id = "preview.start",
                                  .text = tr("Preview from the &Start"),
                                  .menu = menu,
                                  .icon = "house",
                                  .help = tr("Puts the camera where the player starts.")},
                                 [this] {
                                     m_model->returnToStart();
                                     m_panel.show();
                                 });
        m_buttons << actions.addSetting({.id = "preview.flats",
                                         .text = tr("&Floor and Ceiling Textures in the Preview"),
                                         .menu = menu,
                                         .icon = "grid-3x3",
                                         .help = tr("Reads them from the third plane, as some ports do.")},
                                        true, [this](bool shown) { m_model->setShowsFlats(shown); });
    }

    QWidget* createPanel() {
        auto* const panel = new QWidget;
        auto* const bar = new QToolBar;
        bar->setIconSize({16, 16});
        bar->addActions(m_buttons);
        auto* const view = new PreviewView(*m_model);
        auto* const layout = new QVBoxLayout(panel);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(bar);
        layout->addWidget(view);
        panel->setFocusProxy(view);
        connect(view, &PreviewView::wallClicked, this, &PreviewFeature::useWall);
        connect(view, &PreviewView::flatClicked, this, &PreviewFeature::useFlat);
        return panel;
    }

    void lookFromHere() {
        const std::set<TilePos>& selection = m_workbench.drawing().selection();
        std::optional<TilePos> tile = m_workbench.mapView().tileUnderPointer();
        if (!tile && !selection.empty())
            tile = *selection.begin();
        if (!tile) {
            m_workbench.showStatus(tr("Point at a tile or select one, and the preview will look from there."));
            return;
        }
        m_model->setCamera({tile->x + 0.5, tile->y + 0.5, m_model->camera().degrees});
        m_panel.show();
    }

    void useWall(PickedWall wall, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
        Document& document = m_workbench.document();
        const Map& map = document.currentMap();
        const Definitions& definitions = document.definitions();
        DrawingState& drawing = m_workbench.drawing();
        if (modifiers.testFlag(Qt::ControlModifier)) {
            drawing.setBrush(button, brushAt(map, definitions, Plane::Walls, wall.tile));
        } else if (m_paints->isChecked()) {
            const Brush& brush = drawing.brush(button);
            const TilePos tile = tileForFace(definitions, brush, wall.tile, wall.face);
            document.apply(paintTiles(map, definitions, brush, {tile}), tr("Paint in the preview"));
        } else {
            std::set<TilePos> selection =
                modifiers.testFlag(Qt::ShiftModifier) ? drawing.selection() : std::set<TilePos>();
            selection.insert(wall.tile);
            drawing.setSelection(std::move(selection));
            m_workbench.goTo(document.currentId(), wall.tile);
            const std::string name = definitions.describeTile(map.at(Plane::Walls, wall.tile));
            m_workbench.showStatus(tr("%1,%2: %3").arg(wall.tile.x).arg(wall.tile.y).arg(QString::fromStdString(name)));
        }
    }

    /// A flat goes on the floor or the ceiling, whichever is clicked.
    void useFlat(PickedFlat flat, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
        Document& document = m_workbench.document();
        const Map& map = document.currentMap();
        if (!map.contains(flat.tile) || map.planeCount() <= static_cast<int>(Plane::Flats))
            return;
        const Brush there =
            brushAt(map, document.definitions(), Plane::Flats, flat.tile, flat.isCeiling ? kCeilingByte : kFloorByte);
        Brush held = m_workbench.drawing().brush(button);
        if (modifiers.testFlag(Qt::ControlModifier)) {
            if (there.code != 0 || held.paintsFlats())
                m_workbench.drawing().setBrush(button, there);
        } else if (m_paints->isChecked() && held.paintsFlats()) {
            held.part = there.part;
            document.apply(paintTiles(map, document.definitions(), held, {flat.tile}), tr("Paint in the preview"));
        }
    }

    Workbench& m_workbench;
    PreviewModel* m_model;
    Panel& m_panel;
    std::shared_ptr<CameraMark> m_mark;
    QAction* m_paints = nullptr;
    QList<QAction*> m_buttons;
};

}  // namespace

void installPreview(Workbench& workbench) {
    new PreviewFeature(workbench);
}

}  // namespace ww
