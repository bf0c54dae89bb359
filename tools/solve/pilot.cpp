#include "tools/solve/pilot.h"

namespace ww::solve {

Pilot::Pilot(const Definitions& definitions, const Map& map, const LevelOptions& options, int travel, bool savesAmmo)
    : m_definitions(&definitions), m_travel(travel), m_savesAmmo(savesAmmo), m_recording{options} {
    Events events;
    m_state = startLevel(definitions, map, options, events);
    m_route.push_back(player().position);
    for (const Door& door : m_state.doors)
        m_doorStartedSolid.push_back(m_state.occupants[door.tile].obstructs());
}

bool Pilot::hasAmmoToSpare() const {
    constexpr int kRoundsForABoss = 80;
    return m_state.inventory.ammo > (m_savesAmmo ? kRoundsForABoss : 0);
}

bool Pilot::canEnter(TilePos tile) const {
    if (!m_state.walls.contains(tile))
        return false;
    const bool obstructed = m_state.occupants[tile].obstructs();
    const WallCell cell = m_state.walls[tile];
    if (cell.kind != WallCell::Kind::Door)
        return !obstructed;
    const int keys = definitions().tile(m_state.doors[cell.value].code).keys;
    const bool opens = (m_state.inventory.keys & keys) == keys &&
                       definitions().object(m_state.objects[tile]).kind != ObjectKind::Pushwall;
    return opens || (!obstructed && !m_doorStartedSolid[cell.value]);
}

const Door* Pilot::doorBlocking(TilePos tile) const {
    const WallCell cell = m_state.walls[tile];
    if (cell.kind != WallCell::Kind::Door)
        return nullptr;
    const Door& door = m_state.doors[cell.value];
    // A waiting enemy's mark takes the place of the barrier, but to slip through then would be luck.
    const bool stillOpening = door.phase == DoorPhase::Opening && m_doorStartedSolid[cell.value];
    return m_state.occupants[tile].obstructs() || stillOpening ? &door : nullptr;
}

void Pilot::steer(int angle, Units distance, std::uint8_t buttons) {
    constexpr int kFastestTurn = 100;
    constexpr int kRunningPace = 70;
    const int tics = nextFrameTics();
    const int degrees = wrapDegrees(player().angle - angle + 180) - 180;
    // Rounding away from zero makes sure that the whole angle is turned.
    const int wanted = degrees == 0 ? 0 : degrees * kTurnPerDegree - player().turnRemainder;
    const int turn = (wanted + (wanted < 0 ? 1 - tics : tics - 1)) / tics;
    const int pace = std::abs(turn) > kFastestTurn ? 0 : std::min(kRunningPace, distance / (kUnitsPerMove * tics));
    const Input input{buttons, static_cast<std::int8_t>(std::clamp(turn, -kFastestTurn, kFastestTurn)),
                      static_cast<std::int8_t>(-pace)};

    Events events;
    const bool hadControl = hasControl();
    step(definitions(), m_state, input, tics, events);
    m_recording.frames.push_back({input, tics});
    if (hadControl && m_state.finale != Finale::DeathCamera && player().position != m_route.back())
        m_route.push_back(player().position);
}

std::uint8_t Pilot::tap(std::uint8_t button) const {
    return (player().heldButtons & button) == 0 ? button : 0;
}

int Pilot::nextFrameTics() const {
    // A wall goes its third tile only if a frame ends with its count on exactly two tiles' worth.
    const int untilTwoTiles = kShortTravel * kPushTicsPerTile - m_state.pushwall.progress;
    const bool decidesTravel = m_state.pushwall.moving && untilTwoTiles > 0 && untilTwoTiles <= kDemoFrameTics;
    if (!decidesTravel)
        return kDemoFrameTics;
    return m_travel == kLongTravel ? untilTwoTiles : std::max(kDemoFrameTics, untilTwoTiles + 1);
}

}  // namespace ww::solve
