#include "tools/cli/map_changes.h"

#include "formats/exchange/level.h"
#include "tools/cli/output.h"

#include <fmt/format.h>

namespace ww::cli {
namespace {

std::string describedCode(const Project& project, int plane, Code code) {
    if (plane > 1)
        return std::to_string(code);
    const Definitions& definitions = project.definitions();
    return fmt::format("{} ({})", code,
                       printable(plane == 0 ? definitions.describeTile(code) : definitions.describeObject(code)));
}

}  // namespace

void printMapDetails(const Project& before, const Project& after, const MapChange& change) {
    const Map* was = before.set().findMap(change.slot);
    const Map* is = after.set().findMap(change.slot);
    if (was && is && was->name != is->name)
        fmt::print("  name: \"{}\" -> \"{}\"\n", printable(was->name), printable(is->name));
    if (was && is && was->tiles() != is->tiles())
        fmt::print("  size: {}x{} -> {}x{}\n", was->width(), was->height(), is->width(), is->height());
    for (const CellDifference& cell : change.cells) {
        fmt::print("  {} at {},{}: {} -> {}\n", layerName(cell.plane), cell.tile.x, cell.tile.y,
                   describedCode(before, cell.plane, cell.before), describedCode(after, cell.plane, cell.after));
    }
}

}  // namespace ww::cli
