#include "editor/overlays/map_survey.h"

#include "editor/workbench/workbench.h"

#include <QEvent>
#include <QTimer>

namespace ww {
namespace {

constexpr int kPanelRefreshDelayMs = 60;

class PanelRefresher final : public QObject {
public:
    PanelRefresher(MapSurvey& survey, QWidget& panel, std::function<void()> refresh)
        : QObject(&survey), m_panel(panel), m_refresh(std::move(refresh)) {
        m_delay.setSingleShot(true);
        m_delay.setInterval(kPanelRefreshDelayMs);
        connect(&m_delay, &QTimer::timeout, &panel, [this] { refreshIfSeen(); });
        connect(&survey, &MapSurvey::changed, this, &PanelRefresher::markStale);
        panel.installEventFilter(this);
    }

    void markStale() {
        m_stale = true;
        if (!m_delay.isActive())
            m_delay.start();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Show)
            refreshIfSeen();
        return false;
    }

private:
    void refreshIfSeen() {
        if (m_panel.isVisible() && std::exchange(m_stale, false))
            m_refresh();
    }

    QWidget& m_panel;
    std::function<void()> m_refresh;
    QTimer m_delay;
    bool m_stale = true;
};

}  // namespace

MapSurvey::MapSurvey(Workbench& workbench) : QObject(&workbench), m_document(workbench.document()) {
    connect(&m_document, &Document::shownMapChanged, this, [this] {
        m_facts.reset();
        m_clock.reset();
        emit changed();
    });
}

const MapFacts& MapSurvey::facts() {
    const Definitions& played = m_document.playedDefinitions();
    if (!m_facts)
        m_facts.emplace(played,
                        surveyMap(played, m_document.currentMap(), m_document.skill(), m_document.currentSlot()));
    return *m_facts;
}

void MapSurvey::setTics(int tics) {
    if (std::exchange(m_tics, tics) != tics)
        emit ticsChanged();
}

GameState MapSurvey::levelNow() {
    if (!m_clock)
        m_clock.emplace(m_document.playedDefinitions(), get().level);
    return m_clock->at(m_tics);
}

std::function<void()> MapSurvey::follow(QWidget& panel, std::function<void()> refresh) {
    auto* refresher = new PanelRefresher(*this, panel, std::move(refresh));
    return [refresher] { refresher->markStale(); };
}

}  // namespace ww
