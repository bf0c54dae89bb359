#include "tools/check/check_context.h"

#include "tools/analysis/doubts.h"

namespace ww {

CheckContext::CheckContext(const CheckSetting& setting, const Map& map, int slot, int skill,
                           const ReachOptions& options, const CheckContext* harder)
    : setting(setting),
      game(*setting.definitions),
      limits(setting.target.limits),
      map(map),
      slot(slot),
      skill(skill),
      options(options),
      survey(surveyMap(game, map, skill, slot)),
      terrain(readTerrain(game, survey.level)),
      totals(countTotals(game, survey.level)),
      m_harder(harder) {
    for (const TilePos pos : map.tiles()) {
        if (const Code code = map.at(Plane::Objects, pos); code != 0 && game.object(code).appearsOn(skill))
            objects.push_back(pos);
        if (const TileKind kind = tileAt(pos).kind; kind == TileKind::Door)
            doors.push_back(pos);
        else if (kind == TileKind::Ambush)
            ambushTiles.push_back(pos);
    }
    if (setting.target.traits.ownExecutable)
        unfamiliar = findUnfamiliarCode(game, map, skill);
    unfamiliar = unfamiliar ? unfamiliar : terrain.doubt;
}

const ObjectDef& CheckContext::objectAt(TilePos pos) const {
    const ObjectDef& object = game.object(map.plane(Plane::Objects).valueOr(pos, 0));
    return object.appearsOn(skill) ? object : game.object(0);
}

bool CheckContext::isOpenInTarget(Code wall) const {
    constexpr Code kEcWolfsExtraWall = 85;
    return setting.target.hasOnlyStockWalls && wall > PerGame{53, 63}.in(game.edition()) && wall != kEcWolfsExtraWall;
}

bool CheckContext::isBackedByWall(TilePos pos) const {
    const TilePos last = map.tiles().last;
    if (pos.x <= 0 || pos.x >= last.x)
        return false;
    return (pos.y == 0 && terrain.at({pos.x - 1, last.y}).wall) || (pos.y == last.y && terrain.at({pos.x + 1, 0}).wall);
}

const std::shared_ptr<const Access>& CheckContext::accessAlone() const {
    if (!m_accessAlone && m_harder != nullptr && m_harder->terrain == terrain && m_harder->unfamiliar == unfamiliar)
        m_accessAlone = m_harder->accessAlone();
    if (!m_accessAlone) {
        Access found = findAccess(terrain, options, setting.target.traits.longTravel);
        if (unfamiliar)
            found.withdrawProofs();
        m_accessAlone = std::make_shared<Access>(std::move(found));
    }
    return m_accessAlone;
}

const std::shared_ptr<const Access>& CheckContext::sharedAccess() const {
    if (!m_access) {
        auto helped = unfamiliar ? std::nullopt : withEnemiesHelp(*accessAlone(), survey, options);
        m_access = helped ? std::make_shared<Access>(std::move(*helped)) : accessAlone();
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
        m_enemiesMet = canMeetEnemies(access(), survey);
    return *m_enemiesMet;
}

}  // namespace ww
