#pragma once

namespace ww {

class MapTools;
class RouteWatch;
class Workbench;

/// The tools that work on whole rooms, and the prefabs.
void installRooms(Workbench& workbench, MapTools& tools, RouteWatch& routes);

}  // namespace ww
