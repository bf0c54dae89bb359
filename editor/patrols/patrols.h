#pragma once

#include <functional>

namespace ww {

class MapSurvey;
class RouteWatch;
class Workbench;

struct Patrols {
    RouteWatch& watch;
    std::function<void(int)> showMoment;  ///< Opens the timeline at so many tics.
};

/// The tool and commands for patrol routes, and the time slider that plays them.
Patrols installPatrols(Workbench& workbench, MapSurvey& survey);

}  // namespace ww
