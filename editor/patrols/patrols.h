#pragma once

namespace ww {

class MapSurvey;
class Workbench;

/// The tool that lays patrol routes, and the time slider that plays them.
void installPatrols(Workbench& workbench, MapSurvey& survey);

}  // namespace ww
