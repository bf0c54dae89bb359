#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QTreeWidget;

namespace ww {

class LiveMap;
class PlayController;
struct Actor;

/// One enemy of the running game: its figures, what woke it, and its chain of states with the timer.
class ActorPanel : public QWidget {
    Q_OBJECT

public:
    ActorPanel(PlayController& controller, LiveMap& liveMap);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void listEnemies();
    void showChain(const Actor& actor);

    PlayController& m_controller;
    LiveMap& m_liveMap;
    QComboBox* m_enemies;
    QLabel* m_facts;
    QTreeWidget* m_chain;
    std::vector<std::pair<int, QString>> m_listed;
};

}  // namespace ww
