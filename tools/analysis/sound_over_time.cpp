#include "tools/analysis/sound_over_time.h"

#include "engine/sim/actor_turn.h"
#include "engine/sim/senses.h"
#include "engine/sim/simulation.h"
#include "tools/analysis/patrol_timeline.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr int kKeptEveryTics = 300 * kPatrolFrameTics;

void runUntil(const Definitions& definitions, GameState& level, int tics) {
    while (level.tics + kPatrolFrameTics <= tics)
        runPatrolFrame(definitions, level);
}

std::string minutesAndSeconds(int tics) {
    return fmt::format("{}:{:02}", tics / kTicsPerSecond / 60, tics / kTicsPerSecond % 60);
}

/// The game's noise lasts one frame, which a patroller in a pause of his stride would miss. This outlasts the pause.
void soundShot(const Definitions& definitions, GameState& level) {
    constexpr int kEchoTics = 24;
    Events events;
    sim::World world{definitions, level, events, kPatrolFrameTics};
    world.makeNoise();
    for (int tics = 0; tics < kEchoTics; tics += kPatrolFrameTics) {
        sim::runActors(world);
        level.tics += kPatrolFrameTics;
    }
}

}  // namespace

GameState levelAfter(const Definitions& definitions, GameState level, int tics) {
    runUntil(definitions, level, tics);
    return level;
}

GameState LevelClock::at(int tics) {
    const auto before = static_cast<std::size_t>(tics / kKeptEveryTics);
    while (m_kept.size() <= before)
        m_kept.push_back(levelAfter(m_definitions, m_kept.back(), m_kept.back().tics + kKeptEveryTics));
    return levelAfter(m_definitions, m_kept[before], tics);
}

std::optional<std::vector<std::vector<TicSpan>>> whenShotIsHeard(const Definitions& definitions, const Survey& survey,
                                                                 const Shot& shot, int tics,
                                                                 const std::function<bool()>& isStale) {
    GameState level = survey.level;
    const std::vector<ActorSlot> enemies = enemySlots(definitions, level);
    std::vector<std::vector<TicSpan>> spans(enemies.size());
    decltype(level.links) links;
    AreaSet earshot;
    for (int now = 0; now < tics; now += kPatrolFrameTics) {
        if (isStale && isStale())
            return std::nullopt;
        runUntil(definitions, level, now);
        if (now == 0 || level.links != links) {
            links = level.links;
            GameState fired = level;
            takeUpPosition(definitions, fired, shot);
            earshot = fired.connected;
        }
        for (std::size_t index = 0; index < enemies.size(); ++index) {
            const Actor& actor = level.actorPool[enemies[index]];
            if (!earshot[actor.area] || actor.ambusher || survey.areas.enemies[index].role == Role::Ghost)
                continue;
            if (spans[index].empty() || spans[index].back().end != now)
                spans[index].push_back({now, now});
            spans[index].back().end = std::min(now + kPatrolFrameTics, tics);
        }
    }
    return spans;
}

std::string describeSpans(const std::vector<TicSpan>& spans, int tics) {
    constexpr std::size_t kMostNamed = 2;
    int total = 0;
    std::vector<std::string> named;
    for (const TicSpan& span : spans) {
        total += span.end - span.begin;
        if (named.size() < kMostNamed)
            named.push_back(minutesAndSeconds(span.begin) + "-" + minutesAndSeconds(span.end + kTicsPerSecond - 1));
    }
    if (total == 0 || total == tics)
        return total == 0 ? "never" : "always";
    const std::string more = spans.size() > kMostNamed ? fmt::format(" and {} more", spans.size() - kMostNamed) : "";
    return fmt::format("{}{}, {}% of the time", fmt::join(named, ", "), more, std::clamp(100 * total / tics, 1, 99));
}

Grid<Alarm> whereShotWakes(const Definitions& definitions, const Survey& survey, GameState level, std::size_t enemy,
                           const std::set<TilePos>& openDoors) {
    const Actor actor = level.actorPool[enemySlots(definitions, survey.level)[enemy]];
    takeUpPosition(definitions, level, {actor.origin, openDoors});
    Grid<Alarm> alarms(level.walls.width(), level.walls.height());
    for (const TilePos tile : alarms.tiles()) {
        if (level.walls[tile].kind != WallCell::Kind::Empty || actor.area == kNoArea)
            continue;
        teleportPlayer(definitions, level, {centreOf(tile), 0});
        level.noise = false;
        const Alarm unprovoked = alarmFor(level, actor);
        level.noise = true;
        alarms[tile] = unprovoked != Alarm::None ? unprovoked : alarmFor(level, actor);
    }
    return alarms;
}

std::vector<Chase> playShotOut(const Definitions& definitions, const Survey& survey, GameState level,
                               const Shot& shot) {
    const std::vector<ActorSlot> enemies = enemySlots(definitions, survey.level);
    std::vector<Chase> chases;
    for (const ActorSlot slot : enemies)
        chases.push_back({chases.size(), -1, std::nullopt, {level.actorPool[slot].position}});
    level.cheats.god = true;
    takeUpPosition(definitions, level, shot);
    const int firedAt = level.tics;
    soundShot(definitions, level);

    for (int now = level.tics - firedAt; now <= kChaseTics && level.outcome == Outcome::Playing;) {
        for (Chase& chase : chases) {
            const Actor& actor = level.actorPool[enemies[chase.enemy]];
            if (chase.arrivalTics)
                continue;
            chase.path.resize(now / kChasePointTics + 1, actor.position);
            if (actor.alerted && chase.wokeAtTics < 0)
                chase.wokeAtTics = now;
            if (actor.alerted && level.connected[actor.area] && hasLineToPlayer(level, actor.position))
                chase.arrivalTics = now;
        }
        Events events;
        step(definitions, level, {}, kPatrolFrameTics, events);
        now += kPatrolFrameTics;
    }
    std::erase_if(chases, [](const Chase& chase) { return chase.wokeAtTics < 0; });
    std::ranges::stable_sort(chases, {}, [](const Chase& chase) { return chase.arrivalTics.value_or(2 * kChaseTics); });
    return chases;
}

std::string describe(const Chase& chase) {
    if (!chase.arrivalTics)
        return fmt::format("wakes, but does not get there within {} s", kChaseTics / kTicsPerSecond);
    return fmt::format("has the player in its line of fire after {:.1f} s", 1.0 * *chase.arrivalTics / kTicsPerSecond);
}

}  // namespace ww
