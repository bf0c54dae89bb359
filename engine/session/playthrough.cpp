#include "engine/session/playthrough.h"

#include "engine/sim/items.h"

#include <utility>

namespace ww {
namespace {

/// Of the locks that some object opens.
int keysOfLocks(const Definitions& definitions) {
    int keys = 0;
    for (const Code code : definitions.objectCodes())
        keys |= definitions.of(definitions.object(code).pickup).keys;
    return keys;
}

Inventory withAids(const Definitions& definitions, Inventory inventory, Aids aids) {
    if (aids.weapons) {
        inventory.weapons = definitions.cast.everyWeapon();
        inventory.ammo = definitions.cast.fullLoad();
    }
    if (aids.keys)
        inventory.keys |= keysOfLocks(definitions);
    return inventory;
}

LevelOptions withAids(const Definitions& definitions, LevelOptions options, Aids aids) {
    options.cheats = {aids.god, aids.noClipping};
    options.inventory = withAids(definitions, options.inventory, aids);
    return options;
}

/// The weapon and key aids that are on in `aids` and off in `others`.
Aids giftsOnlyIn(Aids aids, Aids others) {
    return {.weapons = aids.weapons && !others.weapons, .keys = aids.keys && !others.keys};
}

}  // namespace

Playthrough::Playthrough(const Definitions& definitions, MapSource maps, const LevelOptions& options, Aids aids,
                         Events& events)
    : m_definitions(definitions),
      m_maps(std::move(maps)),
      m_present{m_maps(options.slot), aids, options.quirks},
      m_state(startLevel(definitions, *m_present.map, withAids(definitions, options, aids), events)),
      m_timeline(m_state),
      m_chapters{{0, 0, options, m_present, std::nullopt}} {
    m_log.addStart(0, m_state);
}

void Playthrough::step(RecordedFrame frame, Events& events) {
    branch(events);
    ww::step(m_definitions, m_state, frame.input, frame.tics, events);
    m_timeline.addFrame(frame, m_state);
    m_log.addFrame(++m_moment, m_state, events);
}

std::optional<LevelOptions> Playthrough::nextLevel() const {
    GameState unaided = m_state;
    unaided.inventory = withoutAids(m_state.inventory, m_present.aids);
    auto next = levelAfter(m_definitions, unaided, chapter().began);
    if (!next || !m_maps(next->slot))
        return std::nullopt;
    next->quirks = m_present.quirks;
    return next;
}

void Playthrough::enterLevel(const LevelOptions& options, Events& events) {
    Events ofLevelLeft;
    branch(ofLevelLeft);
    std::optional<Tally> tally;
    if (m_state.outcome == Outcome::Elevator || m_state.outcome == Outcome::SecretElevator)
        tally = tallyOf(m_definitions, m_state);

    m_present.map = m_maps(options.slot);
    m_state = startLevel(m_definitions, *m_present.map, withAids(m_definitions, options, m_present.aids), events);
    m_timeline.addChange(m_state);
    m_log.addStart(++m_moment, m_state);
    m_chapters.push_back({m_moment, m_moment, options, m_present, tally});
}

void Playthrough::seek(Moment moment) {
    m_moment = std::clamp(moment, 0, m_timeline.last());
    m_state = m_timeline.stateAt(m_definitions, m_moment);
    m_asRecorded.reset();
    reloadMap();
}

void Playthrough::setAids(Aids aids) {
    m_present.aids = aids;
    bringUpToDate();
}

void Playthrough::setQuirks(Quirks quirks) {
    m_present.quirks = quirks;
    bringUpToDate();
}

bool Playthrough::reloadMap() {
    const auto map = m_maps(m_state.slot);
    const auto before = std::exchange(m_present.map, map ? map : chapter().conditions.map);
    bringUpToDate();
    return before != m_present.map && before->planes != m_present.map->planes;
}

Result<Recording> Playthrough::recording() const {
    const auto frames = m_timeline.framesBetween(levelStart(), m_moment);
    if (!frames)
        return fail("the map, a cheat or a quirk was changed during this run, and a recording holds only the controls");
    return Recording{withAids(m_definitions, chapter().began, chapter().conditions.aids), *frames};
}

std::vector<Tally> Playthrough::tallies() const {
    std::vector<Tally> tallies;
    for (const Chapter& each : m_chapters) {
        if (each.first <= m_moment && each.tallyBefore)
            tallies.push_back(*each.tallyBefore);
    }
    return tallies;
}

const Playthrough::Chapter& Playthrough::chapter() const {
    return *std::prev(std::ranges::upper_bound(m_chapters, m_moment, {}, &Chapter::first));
}

Inventory Playthrough::withoutAids(Inventory inventory, Aids aids) const {
    Inventory earned = chapter().began.inventory;
    equip(earned, m_definitions.level(m_state.slot).equipment);
    for (const RunLog::Find& find : entriesBetween(m_log.finds, levelStart(), m_moment)) {
        earned.keys |= m_definitions.of(find.pickup).keys;
        earned.weapons |= m_definitions.of(find.pickup).weapons;
    }
    if (aids.keys)
        inventory.keys = earned.keys;
    if (aids.weapons) {
        inventory.weapons = earned.weapons;
        for (Weapon* weapon : {&inventory.chosen, &inventory.inHand})
            *weapon = earned.has(*weapon) ? *weapon : lastOf(earned.weapons);
    }
    return inventory;
}

void Playthrough::bringUpToDate() {
    if (m_asRecorded)
        m_state = *std::exchange(m_asRecorded, std::nullopt);
    m_faultsOfChange.clear();
    const Conditions& then = chapter().conditions;
    const bool sameMap = then.map == m_present.map || then.map->planes == m_present.map->planes;
    if (sameMap && then.aids == m_present.aids && then.quirks == m_present.quirks)
        return;

    m_asRecorded = m_state;
    if (!sameMap) {
        Events events;
        applyMapChange(m_definitions, m_state, *then.map, *m_present.map, events);
        m_faultsOfChange = std::move(events.faults);
    }
    m_state.quirks = m_present.quirks;
    m_state.cheats = {m_present.aids.god, m_present.aids.noClipping};
    m_state.inventory = withAids(m_definitions, withoutAids(m_state.inventory, giftsOnlyIn(then.aids, m_present.aids)),
                                 giftsOnlyIn(m_present.aids, then.aids));
}

void Playthrough::branch(Events& events) {
    if (m_moment < m_timeline.last()) {
        m_timeline.cutAfter(m_moment);
        m_log.cutAfter(m_moment);
        std::erase_if(m_chapters, [&](const Chapter& each) { return each.first > m_moment; });
    }
    if (!m_asRecorded)
        return;
    m_asRecorded.reset();
    m_timeline.addChange(m_state);
    m_chapters.push_back({m_moment + 1, levelStart(), chapter().began, m_present, std::nullopt});
    ++m_moment;
    events.faults.insert(events.faults.end(), m_faultsOfChange.begin(), m_faultsOfChange.end());
}

}  // namespace ww
