#include "editor/preview/preview_feature.h"

#include "editor/preview/view_editing.h"
#include "editor/preview/view_stage.h"
#include "editor/workbench/workbench.h"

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
                       .add({.id = "preview", .title = tr("3D Preview"), .icon = "box", .shortcut = "F4"},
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
        m_edits =
            actions.addToggle({.id = "preview.edit",
                               .text = tr("&Edit in 3D"),
                               .menu = menu,
                               .icon = "box",
                               .shortcut = "3",
                               .toolbar = Toolbar::View,
                               .help = tr("Swaps the map for the view from the tile under the pointer, and back.")},
                              false, [this](bool edits) { setEditing(edits); });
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
        view->setStatusTip(tr("Drag, or use W, A, S, D and the arrows, to fly. Click to select or paint."));
        connect(view, &PreviewView::clicked, this,
                [this](Pointed target, Qt::MouseButton button, Qt::KeyboardModifiers keys) {
                    if (keys.testFlag(Qt::ControlModifier))
                        pickPointed(m_workbench, target, button);
                    else if (m_paints->isChecked())
                        paintPointed(m_workbench, target, button);
                    else
                        selectPointed(m_workbench, target, keys.testFlag(Qt::ShiftModifier));
                });
        connect(view, &PreviewView::deletePressed, this,
                [this](Pointed target) { deletePointed(m_workbench, target); });
        return panel;
    }

    void setEditing(bool edits) {
        if (!edits) {
            if (m_stage)
                m_stage->leave();
        } else if (m_workbench.stage()) {
            m_workbench.showStatus(tr("Stop the game first."));
            m_edits->setChecked(false);
        } else {
            if (!m_stage)
                m_stage = new ViewStage(m_workbench, *m_model, *m_edits);
            m_stage->enter(m_workbench.mapView().tileUnderPointer());
        }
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
        m_model->lookAt(*tile);
        m_panel.show();
    }

    Workbench& m_workbench;
    PreviewModel* m_model;
    Panel& m_panel;
    std::shared_ptr<CameraMark> m_mark;
    ViewStage* m_stage = nullptr;
    QAction* m_edits = nullptr;
    QAction* m_paints = nullptr;
    QList<QAction*> m_buttons;
};

}  // namespace

void installPreview(Workbench& workbench) {
    new PreviewFeature(workbench);
}

}  // namespace ww
