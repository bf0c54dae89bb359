#include "tools/analysis/patrol_timeline.h"

#include "engine/sim/simulation.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// How long past the end the level runs on, to tell a jam from a wait for someone to pass.
constexpr int kJamPatienceTics = 20 * kTicsPerSecond;

struct WatchedPatroller {
    ActorSlot slot = 0;
    Direction heading = Direction::None;  ///< The last that it had.
    std::optional<int> stoppedAtTics;
};

PatrolTimeline::Frame frameOf(const GameState& level, const std::vector<WatchedPatroller>& watched) {
    PatrolTimeline::Frame frame;
    frame.poses.reserve(watched.size());
    for (const WatchedPatroller& patroller : watched) {
        const Actor& actor = level.actorPool[patroller.slot];
        frame.poses.push_back({actor.position, actor.direction, actor.state});
    }
    for (const Door& door : level.doors) {
        if (door.phase != DoorPhase::Closed)
            frame.openDoors.push_back(door.tile);
    }
    return frame;
}

Obstacle causeOfJam(const Definitions& definitions, PatrolGround& ground, const GameState& level, const Actor& actor,
                    Direction heading) {
    if (!level.objects.contains(actor.goal))
        return {Obstacle::Kind::MapEdge, actor.goal, false};
    const ObjectDef& object = definitions.object(level.objects[actor.goal]);
    const Direction wanted = object.kind == ObjectKind::TurnPoint ? object.facing : heading;
    const Obstacle queue{Obstacle::Kind::Enemy, actor.goal + stepOf(wanted), false};
    return ground.obstacleTo(actor.kind, actor.goal, wanted).value_or(queue);
}

}  // namespace

void runPatrolFrame(const Definitions& definitions, GameState& level) {
    Events events;
    for (int tic = 0; tic < kPatrolFrameTics; ++tic)
        stepWithoutPlayer(definitions, level, 1, events);
}

int PatrolTimeline::lengthInTics() const {
    return (static_cast<int>(frames.size()) - 1) * kPatrolFrameTics;
}

const PatrolTimeline::Frame& PatrolTimeline::frameAt(int tics) const {
    return frames[std::clamp(tics, 0, lengthInTics()) / kPatrolFrameTics];
}

std::string PatrolTimeline::describe(const Jam& jam) const {
    const Patroller& who = patrollers[jam.patroller];
    const bool queues = jam.obstacle.kind == Obstacle::Kind::Enemy;
    return fmt::format("{} from {},{} jams at {},{}, where {}", who.name, who.start.x, who.start.y, jam.tile.x,
                       jam.tile.y, queues ? "another enemy is in the way" : jam.obstacle.describe());
}

std::optional<PatrolTimeline> simulatePatrols(const Definitions& definitions, GameState level, int tics,
                                              const std::function<bool()>& isStale) {
    PatrolGround ground(definitions, level);
    PatrolTimeline timeline;
    std::vector<WatchedPatroller> watched;
    for (const ActorSlot slot : level.actors) {
        if (const Actor& actor = level.actorPool[slot]; isPatrolling(actor)) {
            watched.push_back({slot, actor.direction, std::nullopt});
            timeline.patrollers.push_back({actor.origin, definitions.of(actor.kind).name});
        }
    }

    for (int now = 0; now <= tics + kJamPatienceTics; now += kPatrolFrameTics) {
        if (isStale && isStale())
            return std::nullopt;
        if (now <= tics)
            timeline.frames.push_back(frameOf(level, watched));
        runPatrolFrame(definitions, level);
        for (WatchedPatroller& patroller : watched) {
            const Direction direction = level.actorPool[patroller.slot].direction;
            if (direction != Direction::None)
                patroller = {patroller.slot, direction, std::nullopt};
            else if (!patroller.stoppedAtTics)
                patroller.stoppedAtTics = now + kPatrolFrameTics;
        }
    }

    for (std::size_t index = 0; index < watched.size(); ++index) {
        const WatchedPatroller& patroller = watched[index];
        const Actor& actor = level.actorPool[patroller.slot];
        if (patroller.stoppedAtTics && *patroller.stoppedAtTics <= tics) {
            timeline.jams.push_back({index, actor.goal, *patroller.stoppedAtTics,
                                     causeOfJam(definitions, ground, level, actor, patroller.heading)});
        }
    }
    std::ranges::sort(timeline.jams, {}, [](const Jam& jam) { return std::pair(jam.tics, jam.patroller); });
    return timeline;
}

}  // namespace ww
