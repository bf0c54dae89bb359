#include "editor/play/actor_panel.h"

#include "editor/play/live_map.h"
#include "editor/play/play_controller.h"
#include "engine/session/actor_report.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace ww {

ActorPanel::ActorPanel(PlayController& controller, LiveMap& liveMap)
    : m_controller(controller),
      m_liveMap(liveMap),
      m_enemies(new QComboBox),
      m_facts(new QLabel),
      m_chain(new QTreeWidget) {
    m_enemies->setAccessibleName(tr("Enemy"));
    m_enemies->setPlaceholderText(tr("No enemy selected"));
    m_enemies->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_facts->setTextFormat(Qt::PlainText);
    m_facts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_chain->setHeaderLabels({tr("State"), tr("Tics"), tr("Does")});
    m_chain->setRootIsDecorated(false);
    m_chain->setFocusPolicy(Qt::NoFocus);
    m_chain->header()->resizeSection(0, fontMetrics().horizontalAdvance("patrol-1-pause") + 10);
    m_chain->header()->resizeSection(1, fontMetrics().horizontalAdvance("00 of 00") + 10);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(4);
    column->addWidget(m_enemies);
    column->addWidget(m_facts);
    column->addWidget(m_chain, 1);

    connect(m_enemies, &QComboBox::activated, this, [this](int row) { m_liveMap.selectActor(m_listed[row].first); });
    connect(&controller, &PlayController::changed, this, &ActorPanel::refresh);
    connect(&controller, &PlayController::stopped, this, &ActorPanel::refresh);
    connect(&liveMap, &LiveMap::selectionChanged, this, &ActorPanel::refresh);
}

void ActorPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ActorPanel::refresh() {
    if (!isVisible())
        return;
    listEnemies();
    const Session* session = m_controller.session();
    const Actor* actor = session ? findActor(session->state(), m_liveMap.selectedActor()) : nullptr;
    if (!actor) {
        m_facts->setText(session ? tr("Click an enemy on the map.") : tr("Play a map to watch its enemies."));
        m_chain->clear();
        return;
    }
    m_facts->setText(tr("Woken by: %1\nHealth %2, area %3, claims %4,%5")
                         .arg(QString::fromStdString(wakingOf(session->definitions(), session->state(), *actor)))
                         .arg(std::max(actor->hitPoints, 0))
                         .arg(actor->area == kNoArea ? tr("none") : QString::number(actor->area))
                         .arg(actor->goal.x)
                         .arg(actor->goal.y));
    showChain(*actor);
}

void ActorPanel::listEnemies() {
    std::vector<std::pair<int, QString>> enemies;
    if (const Session* session = m_controller.session()) {
        for (const ActorSlot slot : session->state().actors) {
            if (const Actor& actor = session->state().actorPool[slot];
                session->definitions().of(actor.kind).isEnemy()) {
                const QString kind = QString::fromStdString(session->definitions().of(actor.kind).name);
                enemies.emplace_back(actor.id, tr("%1 from %2,%3").arg(kind).arg(actor.origin.x).arg(actor.origin.y));
            }
        }
    }
    if (enemies != m_listed) {
        m_listed = std::move(enemies);
        m_enemies->clear();
        for (const auto& [id, name] : m_listed)
            m_enemies->addItem(name, id);
    }
    m_enemies->setCurrentIndex(m_enemies->findData(m_liveMap.selectedActor()));
}

void ActorPanel::showChain(const Actor& actor) {
    const Definitions& definitions = m_controller.session()->definitions();
    const auto chain = stateChainOf(definitions, actor);
    while (m_chain->topLevelItemCount() > std::ssize(chain))
        delete m_chain->takeTopLevelItem(0);
    while (m_chain->topLevelItemCount() < std::ssize(chain))
        new QTreeWidgetItem(m_chain);
    for (int index = 0; index < std::ssize(chain); ++index) {
        const StateRow& row = *chain[index];
        const bool current = row.id == actor.state;
        const QString length = row.tics == 0 ? tr("no limit") : QString::number(row.tics);
        QTreeWidgetItem* item = m_chain->topLevelItem(index);
        item->setText(0, QString::fromStdString(definitions.cast.nameOf(row.id)));
        item->setText(1, current && row.tics != 0 ? tr("%1 of %2").arg(actor.timer).arg(length) : length);
        item->setText(2, QString::fromStdString(behaviourOf(row)));
        item->setToolTip(2, item->text(2));
        if (current)
            m_chain->setCurrentItem(item);
    }
}

}  // namespace ww
