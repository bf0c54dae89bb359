#include "tools/check/check_context.h"

namespace ww {
namespace {

/// A wall with a picture is taken for a wall, whether or not it has a name. A name alone explains no object.
bool isUnfamiliar(const Definitions& game, Code tileCode, Code objectCode) {
    const TileDef& tile = game.tile(tileCode);
    return (objectCode != 0 && game.object(objectCode).kind == ObjectKind::None) ||
           (tile.kind == TileKind::Wall && !tile.isDefined() && tile.page < 0);
}

}  // namespace

CheckContext::CheckContext(const CheckSetting& setting, const Map& map, int slot, const ReachOptions& options,
                           const CheckContext* harder)
    : setting(setting),
      game(*setting.definitions),
      limits(setting.target.limits),
      map(map),
      slot(slot),
      options(options),
      terrain(readTerrain(game, map, options.skill)),
      totals(countTotals(game, map, options.skill)),
      m_harder(harder) {
    for (const TilePos pos : map.tiles()) {
        if (const Code code = map.at(Plane::Objects, pos); code != 0 && game.object(code).leastSkill <= options.skill)
            objects.push_back(pos);
        if (const TileKind kind = tileAt(pos).kind; kind == TileKind::Door)
            doors.push_back(pos);
        else if (kind == TileKind::Ambush)
            ambushTiles.push_back(pos);
        if (setting.target.ownExecutable && !unfamiliar &&
            isUnfamiliar(game, map.at(Plane::Walls, pos), map.at(Plane::Objects, pos)))
            unfamiliar = pos;
    }
}

const ObjectDef& CheckContext::objectAt(TilePos pos) const {
    const ObjectDef& object = game.object(map.plane(Plane::Objects).valueOr(pos, 0));
    return object.leastSkill <= options.skill ? object : game.object(0);
}

bool CheckContext::isBackedByWall(TilePos pos) const {
    const TilePos last = map.tiles().last;
    if (pos.x <= 0 || pos.x >= last.x)
        return false;
    return (pos.y == 0 && terrain.at({pos.x - 1, last.y}).wall) || (pos.y == last.y && terrain.at({pos.x + 1, 0}).wall);
}

const Survey& CheckContext::survey() const {
    if (!m_survey)
        m_survey = surveyMap(game, map, options.skill);
    return *m_survey;
}

const std::shared_ptr<const Access>& CheckContext::sharedAccess() const {
    if (!m_access && m_harder != nullptr && m_harder->terrain == terrain)
        m_access = m_harder->sharedAccess();
    if (!m_access) {
        Access found = findAccess(terrain, options, setting.target.longTravel);
        if (unfamiliar)
            found.withdrawProofs();
        m_access = std::make_shared<Access>(std::move(found));
    }
    return m_access;
}

const Blockers& CheckContext::blockers() const {
    if (!m_blockers)
        m_blockers.emplace(game, map, terrain, access().tiles);
    return *m_blockers;
}

const std::vector<Verdict>& CheckContext::enemiesMet() const {
    if (!m_enemiesMet)
        m_enemiesMet = canMeetEnemies(access(), survey());
    return *m_enemiesMet;
}

}  // namespace ww
