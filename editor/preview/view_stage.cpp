#include "editor/preview/view_stage.h"

#include "editor/preview/view_editing.h"
#include "editor/workbench/elided_label.h"
#include "editor/workbench/workbench.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QToolButton>

namespace ww {

ViewStage::ViewStage(Workbench& workbench, PreviewModel& model, QAction& toggle)
    : m_workbench(workbench), m_model(model), m_toggle(toggle), m_view(new PreviewView(model)) {
    setObjectName("viewStage");
    auto* back = new QToolButton;
    back->setObjectName("backToMap");
    back->setIcon(themedIcon("map"));
    back->setText(tr("Map"));
    back->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    back->setAutoRaise(true);
    auto* help = new ElidedLabel(tr("Click paints, Ctrl+click picks, Shift+click deletes. Drag or W, A, S, D flies."));
    help->setForegroundRole(QPalette::PlaceholderText);
    help->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* pointed = new ElidedLabel;
    pointed->setObjectName("pointedInView");
    pointed->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    pointed->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* strip = new QHBoxLayout;
    strip->setContentsMargins(2, 2, 8, 2);
    strip->setSpacing(10);
    strip->addWidget(back);
    strip->addWidget(help, 2);
    strip->addWidget(pointed, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(strip);
    layout->addWidget(m_view, 1);

    const auto describe = [this, pointed] {
        const auto target = isVisible() ? m_view->pointed() : std::nullopt;
        pointed->setText(target ? describePointed(m_workbench, *target) : QString());
    };
    connect(m_view, &PreviewView::pointedChanged, this, describe);
    connect(&model, &PreviewModel::changed, this, describe);
    connect(back, &QToolButton::clicked, this, [this] { m_toggle.setChecked(false); });
    connect(m_view, &PreviewView::deletePressed, this, [this](Pointed target) { deletePointed(m_workbench, target); });
    connect(m_view, &PreviewView::clicked, this,
            [this](Pointed target, Qt::MouseButton button, Qt::KeyboardModifiers keys) {
                if (keys.testFlag(Qt::ControlModifier))
                    pickPointed(m_workbench, target, button);
                else if (keys.testFlag(Qt::ShiftModifier))
                    deletePointed(m_workbench, target);
                else
                    paintPointed(m_workbench, target, button);
            });
    // Choosing a brush gives the map the keyboard, which would then not fly.
    connect(
        &workbench.drawing(), &DrawingState::brushChanged, this,
        [this] {
            if (isVisible())
                m_view->setFocus();
        },
        Qt::QueuedConnection);
}

void ViewStage::enter(std::optional<TilePos> tile) {
    if (tile)
        m_model.lookAt(*tile);
    m_workbench.setStage(this, StageMode::InsteadOfMap);
    m_view->setFocus();
}

void ViewStage::leave() {
    if (m_workbench.stage() != this)
        return;
    const auto target = m_view->pointed();
    const Camera camera = m_model.camera();
    m_workbench.setStage(this, StageMode::Hidden);
    m_workbench.goTo(m_workbench.document().currentId(),
                     target ? target->tile : TilePos{static_cast<int>(camera.x), static_cast<int>(camera.y)});
}

void ViewStage::hideEvent(QHideEvent* /*event*/) {
    // The game has taken its place.
    if (isHidden())
        m_toggle.setChecked(false);
}

void ViewStage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        m_toggle.setChecked(false);
    else
        QWidget::keyPressEvent(event);
}

}  // namespace ww
