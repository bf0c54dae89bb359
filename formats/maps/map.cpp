#include "formats/maps/map.h"

namespace ww {

Map Map::blank(std::string name, int width, int height, int planeCount) {
    return {std::move(name), std::vector<Grid<Code>>(planeCount, Grid<Code>(width, height))};
}

}  // namespace ww
