#include "tools/solve/pilot.h"

#include "tools/playtest/controls.h"
#include "tools/playtest/geometry.h"

namespace ww::solve {

Pilot::Pilot(const Definitions& definitions, const Map& map, const LevelOptions& options, int travel, bool savesAmmo,
             std::optional<ArtWatch> artWatch)
    : m_definitions(&definitions),
      m_travel(travel),
      m_savesAmmo(savesAmmo),
      m_run{{options}},
      m_artWatch(std::move(artWatch)) {
    Events events;
    m_state = startLevel(definitions, map, options, events);
    m_run.note(0, m_state, events, m_artWatch, true);
    for (const Door& door : m_state.doors)
        m_doorStartedSolid.push_back(m_state.occupants[door.tile].obstructs());
}

bool Pilot::hasAmmoToSpare() const {
    constexpr int kRoundsForABoss = 80;
    return m_state.inventory.ammo[kBullets] > (m_savesAmmo ? kRoundsForABoss : 0);
}

std::uint8_t Pilot::select(Weapon weapon) const {
    return playtest::buttonFor(weapon, definitions(), player(), m_state.inventory);
}

bool Pilot::canEnter(TilePos tile) const {
    if (!m_state.walls.contains(tile))
        return false;
    const bool obstructed = m_state.occupants[tile].obstructs();
    const WallCell cell = m_state.walls[tile];
    if (cell.kind != WallCell::Kind::Door)
        return !obstructed;
    if (const DoorControl control = m_state.doors[cell.value].control; control != DoorControl::ByHand)
        return control == DoorControl::HeldOpen || m_state.doors[cell.value].opening > 0;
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
    const int degrees = playtest::turnBetween(player().angle, angle);
    const int tics =
        nextFrameTics(buttons == 0 && distance == 0 ? std::abs(degrees) * kTurnPerDegree / kFastestTurn + 1 : 0);
    // Rounding away from zero makes sure that the whole angle is turned.
    const int wanted = degrees == 0 ? 0 : degrees * kTurnPerDegree - player().turnRemainder;
    const int turn = (wanted + (wanted < 0 ? 1 - tics : tics - 1)) / tics;
    const int pace = std::abs(turn) > kFastestTurn ? 0 : std::min(kRunningPace, distance / (kUnitsPerMove * tics));
    play({buttons, static_cast<std::int8_t>(std::clamp(turn, -kFastestTurn, kFastestTurn)),
          static_cast<std::int8_t>(-pace)},
         tics);
}

void Pilot::play(Input input, int tics) {
    Events events;
    const bool hadControl = hasControl();
    step(definitions(), m_state, input, tics, events);
    m_run.recording.frames.push_back({input, tics});
    m_run.note(static_cast<int>(m_run.recording.frames.size()), m_state, events, m_artWatch,
               hadControl && m_state.finale != Finale::DeathCamera);
}

void Pilot::waitForDoor() {
    play({}, nextFrameTics(kMaxFrameTics));
}

std::uint8_t Pilot::tap(std::uint8_t button) const {
    return playtest::tap(player(), button);
}

int Pilot::nextFrameTics(int wanted) const {
    if (!m_state.pushwall.moving)
        return m_state.isDemo ? kDemoFrameTics : std::clamp(wanted, kDemoFrameTics, kMaxFrameTics);
    // A wall goes its third tile only if a frame ends with its count on exactly two tiles' worth.
    const int untilTwoTiles = kShortTravel * kPushTicsPerTile - m_state.pushwall.progress;
    const bool decidesTravel = untilTwoTiles > 0 && untilTwoTiles <= kDemoFrameTics;
    if (!decidesTravel)
        return kDemoFrameTics;
    return m_travel == kLongTravel ? untilTwoTiles : std::max(kDemoFrameTics, untilTwoTiles + 1);
}

}  // namespace ww::solve
