#pragma once

#include "tools/routes/upkeep.h"

#include <QObject>
#include <QTimer>

class QPushButton;

namespace ww {

class MapCard;
class Workbench;

/// Notices when an edit cuts a patrol that looped, and offers to lay it again.
class RouteWatch : public QObject {
    Q_OBJECT

public:
    explicit RouteWatch(Workbench& workbench);

    /// Tells it where objects go in the step that is about to be made, so that a route can follow its corners.
    void noteMoves(const Moves& moves) { appendMoves(m_moved, moves); }

private:
    void startAfresh();
    void look();
    void offer(const RouteRepair& repair);
    void layAgain();

    Workbench& m_workbench;
    Map m_whole;  ///< The map as it last was with no patrol cut.
    Moves m_moved;
    int m_undoIndex = 0;
    QTimer m_delay;
    MapCard* m_card = nullptr;
    QPushButton* m_lay = nullptr;
};

}  // namespace ww
