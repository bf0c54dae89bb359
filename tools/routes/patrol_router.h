#pragma once

#include "tools/analysis/survey.h"

namespace ww {

/// A patrol that is still to be given turn points.
struct PatrolRequest {
    ActorKind kind = ActorKind::Guard;
    TilePos post;
    std::vector<TilePos> waypoints;          ///< At least one.
    std::optional<std::size_t> loopsBackTo;  ///< The waypoint that follows the last, if not the post.
    bool hasPost = true;                     ///< If not, nobody stands on `post`, and it is the loop's first corner.
};

/// Finds a walk through the waypoints and round again that turn points can bring about: the shortest, with the fewest
/// turns, that keeps off other routes where it can. `survey` is of `map`, in which the post is empty.
/// The steps are as in PatrolRoute, with onTurnPoint wherever the walk turns. The last repeats the one that it rejoins.
[[nodiscard]] Result<std::vector<RouteStep>> routePatrol(const Definitions& definitions, const Map& map,
                                                         const Survey& survey, const PatrolRequest& request);

}  // namespace ww
