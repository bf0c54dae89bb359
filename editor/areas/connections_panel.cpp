#include "editor/areas/connections_panel.h"

#include "editor/areas/area_focus.h"
#include "editor/areas/area_graph.h"
#include "editor/areas/area_matrix.h"
#include "editor/document/document.h"
#include "editor/overlays/map_survey.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QSplitter>

namespace ww {
namespace {

QWidget* withKey(QWidget* chart, const QString& key) {
    auto* label = new QLabel(key);
    label->setWordWrap(true);
    label->setMargin(3);
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(chart, 1);
    layout->addWidget(label);
    return pane;
}

}  // namespace

ConnectionsPanel::ConnectionsPanel(const Document& document, AreaFocus& focus) {
    auto* graph = new AreaGraph(focus);
    auto* matrix = new AreaMatrix(focus);
    graph->setAccessibleName(tr("Area graph"));
    matrix->setAccessibleName(tr("Connection matrix"));
    auto* scroller = new QScrollArea;
    scroller->setWidget(matrix);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);

    auto* splitter = new QSplitter;
    splitter->addWidget(
        withKey(graph, tr("Lines are doors: dashed if locked, thick while open. ×3: three rooms share the code.")));
    splitter->addWidget(withKey(scroller, tr("Doors between areas, framed while open.")));
    splitter->setSizes({3000, 2000});
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);

    const auto refresh = [&document, &focus, graph, matrix] {
        Connections connections = Connections::of(document.definitions(), focus);
        graph->setConnections(connections);
        matrix->setConnections(std::move(connections));
    };
    connect(&focus, &AreaFocus::shotChanged, this, focus.survey().follow(*this, refresh));
}

}  // namespace ww
