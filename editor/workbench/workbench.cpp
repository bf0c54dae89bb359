#include "editor/workbench/workbench.h"

#include "editor/workbench/beacon.h"
#include "editor/workbench/elided_label.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

namespace ww {
namespace {

QToolBar* addFixedToolBar(QMainWindow& window, const QString& name, const QString& title) {
    auto* bar = new QToolBar(title, &window);
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->toggleViewAction()->setVisible(false);
    return bar;
}

QWidget* makeToolStrip(const ActionSpec& spec, QWidget* options) {
    auto* strip = new QWidget;
    auto* layout = new QHBoxLayout(strip);
    layout->setContentsMargins(8, 0, 8, 0);
    layout->setSpacing(12);
    auto* name = new QLabel(plainLabel(spec.text));
    QFont bold = name->font();
    bold.setBold(true);
    name->setFont(bold);
    layout->addWidget(name);
    if (options) {
        if (options->layout())
            options->layout()->setContentsMargins(0, 0, 0, 0);
        layout->addWidget(options);
    }
    auto* help = new ElidedLabel(spec.help);
    help->setForegroundRole(QPalette::PlaceholderText);
    help->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(help, 1);
    return strip;
}

}  // namespace

Workbench::Workbench(QMainWindow& window, Document& document, Prompts& prompts)
    : m_window(window),
      m_document(document),
      m_prompts(prompts),
      m_mainBar(addFixedToolBar(window, "mainToolBar", tr("Main toolbar"))),
      m_toolColumn(addFixedToolBar(window, "toolColumn", tr("Tools"))),
      m_mapView(new MapView(document)),
      m_toolGroup(new QActionGroup(&window)),
      m_actions(window, *m_mainBar, *m_toolColumn),
      m_panels(window, m_actions) {
    window.addToolBar(m_mainBar);
    buildCentre();
    connect(&document, &Document::currentMapChanged, this, [this] { m_drawing.setSelection({}); });
    connect(&document, &Document::shownMapChanged, this, [this] {
        const auto isOutside = [&map = m_document.currentMap()](TilePos pos) { return !map.contains(pos); };
        if (std::ranges::any_of(m_drawing.selection(), isOutside)) {
            std::set<TilePos> kept = m_drawing.selection();
            std::erase_if(kept, isOutside);
            m_drawing.setSelection(std::move(kept));
        }
    });
}

Workbench::~Workbench() {
    m_mapView->setTool(nullptr);
    // Hiding sends widgets their last focus and visibility events while the features are still there.
    m_window.hide();
    m_document.disconnect();
    while (!children().isEmpty())
        delete children().last();
    qDeleteAll(m_window.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete m_window.takeCentralWidget();
}

void Workbench::buildCentre() {
    m_toolColumn->setOrientation(Qt::Vertical);
    m_toolStrips = new QStackedWidget;
    m_toolStrips->setObjectName("toolStrip");
    // The strip keeps its size whatever the tool, so that the map never jumps.
    m_toolStrips->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_toolStrips->setFixedHeight(m_toolStrips->fontMetrics().height() + 16);

    m_mapPane = new QWidget;
    auto* layout = new QGridLayout(m_mapPane);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_toolColumn, 0, 0, 2, 1);
    layout->addWidget(m_toolStrips, 0, 1);
    layout->addWidget(m_mapView, 1, 1);

    m_splitter = new QSplitter;
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_mapPane);
    m_window.setCentralWidget(m_splitter);
    m_mapView->setFocus();
}

QAction* Workbench::addTool(ActionSpec spec, std::shared_ptr<MapTool> tool, QWidget* options) {
    if (spec.menu.isEmpty())
        spec.menu = "Tools";
    spec.toolbar = Toolbar::Tools;
    QWidget* strip = makeToolStrip(spec, options);
    m_toolStrips->addWidget(strip);
    QAction* action = m_actions.addToggle(spec, false, [this, tool = tool.get(), strip](bool checked) {
        if (!checked)
            return;
        m_toolStrips->setCurrentWidget(strip);
        m_mapView->setTool(tool);
        emit toolChanged();
    });
    action->setIconVisibleInMenu(true);
    m_toolGroup->addAction(action);
    m_tools.push_back(std::move(tool));
    if (m_tools.size() == 1)
        action->setChecked(true);
    return action;
}

QAction* Workbench::activeTool() const {
    return m_toolGroup->checkedAction();
}

void Workbench::setStage(QWidget* widget, StageMode mode) {
    const bool wasBeside = m_splitter->indexOf(widget) >= 0 && !widget->isHidden() && !m_mapPane->isHidden();
    if (m_splitter->indexOf(widget) < 0)
        m_splitter->addWidget(widget);
    QWidget* other = stage() == widget ? nullptr : stage();
    widget->setVisible(mode != StageMode::Hidden);
    if (other && mode == StageMode::Hidden)
        return;
    if (other)
        other->hide();
    m_mapPane->setVisible(mode != StageMode::InsteadOfMap);
    if (mode == StageMode::BesideMap && !wasBeside)
        m_splitter->setSizes(QList<int>(m_splitter->count(), m_splitter->width()));
    if (mode == StageMode::Hidden)
        m_mapView->setFocus();
}

QWidget* Workbench::stage() const {
    for (int index = 0; index < m_splitter->count(); ++index) {
        if (QWidget* widget = m_splitter->widget(index); widget != m_mapPane && !widget->isHidden())
            return widget;
    }
    return nullptr;
}

void Workbench::goTo(MapId map, std::optional<TilePos> tile) {
    m_document.setCurrent(map);
    if (tile && m_document.currentId() == map && m_document.currentMap().contains(*tile)) {
        m_mapView->reveal(*tile);
        flashTile(*m_mapView, *tile);
    }
}

void Workbench::showStatus(const QString& message) {
    constexpr int kShownMs = 6000;
    m_window.statusBar()->showMessage(message, kShownMs);
    emit statusShown(message);
}

}  // namespace ww
