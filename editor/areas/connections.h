#pragma once

#include <QPointF>
#include <QString>

#include <map>
#include <vector>

namespace ww {

class AreaFocus;
class Definitions;

/// The areas in use and the doors between them, as the graph and the matrix show them.
struct Connections {
    struct Node {
        int area = 0;
        int rooms = 1;
        QPointF place;        ///< Of its largest room, in tiles.
        bool silent = false;  ///< A shot is being previewed, and is not heard here.
        QString tip;
    };

    struct Link {
        int doors = 0;
        int open = 0;
        bool locked = true;  ///< Every one of its doors.
        QString tip;
    };

    std::vector<Node> nodes;
    std::map<std::pair<int, int>, Link> links;  ///< By the indexes of two nodes, lower first.

    [[nodiscard]] static Connections of(const Definitions& definitions, AreaFocus& focus);
};

}  // namespace ww
