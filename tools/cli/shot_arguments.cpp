#include "tools/cli/shot_arguments.h"

#include "tools/analysis/sound_over_time.h"
#include "tools/cli/arguments.h"

#include <fmt/format.h>

#include <QByteArray>

#include <cmath>

namespace ww::cli {
namespace {

constexpr int kLatestShotSeconds = 3600;

}  // namespace

Argument ShotArguments::from() {
    return {"--from", &m_from, "The tile X,Y that a shot is fired from", false, {}};
}

Argument ShotArguments::open() {
    return {"--open", &m_open, "A door X,Y that stands open for the shot, or all; may be repeated", false, {}};
}

Argument ShotArguments::at() {
    return {
        "--at", &m_at, "The seconds into the level at which it is fired, with patrols where they then are", false, {}};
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
        return m_at.empty() ? Result<std::optional<Hearing>>() : fail("--at needs a shot: give --from too");
    bool isNumber = true;
    const double seconds = m_at.empty() ? 0 : QByteArray::fromStdString(m_at).toDouble(&isNumber);
    if (!isNumber || std::isnan(seconds) || seconds < 0 || seconds > kLatestShotSeconds)
        return fail(fmt::format("--at must be a number of seconds from 0 to {}, not \"{}\"", kLatestShotSeconds, m_at));
    WW_TRY(const TilePos source, parseTile(m_from, map));
    const auto tics = static_cast<int>(std::lround(seconds * kTicsPerSecond));
    return hearShotIn(definitions, survey, levelAfter(definitions, survey.level, tics), {source, openDoors});
}

}  // namespace ww::cli
