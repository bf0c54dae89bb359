#include "tools/cli/shot_arguments.h"

#include "tools/cli/arguments.h"

#include <fmt/format.h>

namespace ww::cli {

Argument ShotArguments::from() {
    return {"--from", &m_from, "The tile X,Y that a shot is fired from", false, {}};
}

Argument ShotArguments::open() {
    return {"--open", &m_open, "A door X,Y that stands open for the shot, or all; may be repeated", false, {}};
}

Result<std::optional<Hearing>> ShotArguments::hear(const Definitions& definitions, const Map& map,
                                                   const Survey& survey) const {
    std::set<TilePos> openDoors;
    for (const std::string& text : m_open) {
        if (text == "all") {
            openDoors = survey.areas.doorTiles();
            continue;
        }
        WW_TRY(const TilePos tile, parseTile(text, map));
        if (!survey.areas.doorAt(tile))
            return fail(fmt::format("--open {},{}: there is no door on that tile", tile.x, tile.y));
        openDoors.insert(tile);
    }
    if (m_from.empty())
        return std::nullopt;
    WW_TRY(const TilePos source, parseTile(m_from, map));
    return hearShot(definitions, survey, source, openDoors);
}

}  // namespace ww::cli
