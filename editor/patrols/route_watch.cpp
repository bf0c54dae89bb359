#include "editor/patrols/route_watch.h"

#include "editor/workbench/map_card.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"

#include <QPushButton>

namespace ww {

RouteWatch::RouteWatch(Workbench& workbench) : QObject(&workbench), m_workbench(workbench) {
    constexpr int kDelayMs = 80;
    Document& document = workbench.document();
    m_delay.setSingleShot(true);
    m_delay.setInterval(kDelayMs);
    connect(&m_delay, &QTimer::timeout, this, &RouteWatch::look);
    connect(&document, &Document::currentMapChanged, this, &RouteWatch::startAfresh);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, [this](int index) {
        if (index < std::exchange(m_undoIndex, index))
            startAfresh();
        else
            m_delay.start();
    });
    startAfresh();
}

void RouteWatch::startAfresh() {
    m_whole = m_workbench.document().strokeBase();
    m_moved.clear();
    if (m_card)
        m_card->hide();
}

void RouteWatch::look() {
    const Document& document = m_workbench.document();
    if (document.isStroking()) {
        m_delay.start();
        return;
    }
    const bool isResized = m_whole.tiles() != document.currentMap().tiles();
    const RouteRepair repair =
        isResized ? RouteRepair{} : repairRoutes(document.playedDefinitions(), m_whole, document.currentMap(), m_moved);
    if (repair.cut.empty())
        startAfresh();
    else
        offer(repair);
}

void RouteWatch::offer(const RouteRepair& repair) {
    if (!m_card) {
        m_card = new MapCard("cutPatrol");
        m_lay = m_card->addButton("layAgain", tr("Lay It Again"), themedIcon("arrow-repeat"), [this] { layAgain(); });
        connect(m_card, &MapCard::dismissed, this, &RouteWatch::startAfresh);
        m_workbench.mapView().addCard(m_card);
    }
    QString text = toQString(describe(repair.cut.front())) + '.';
    if (!repair.edit)
        text += "\n\n" + tr("It cannot be laid again. %1").arg(sentenceOf(repair.edit.error()));
    m_card->setTexts(repair.cut.size() == 1 ? tr("A patrol is cut") : tr("%1 patrols are cut").arg(repair.cut.size()),
                     text);
    m_lay->setVisible(repair.edit.has_value());
    m_card->show();
}

void RouteWatch::layAgain() {
    Document& document = m_workbench.document();
    document.endStroke();
    if (m_whole.tiles() == document.currentMap().tiles()) {
        const RouteRepair repair = repairRoutes(document.playedDefinitions(), m_whole, document.currentMap(), m_moved);
        document.apply(repair.edit.value_or(Edit()), tr("Lay a patrol again"));
    }
    look();
    m_workbench.mapView().setFocus();
}

}  // namespace ww
