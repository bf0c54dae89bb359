#include "tools/edit/objects.h"

#include "formats/base/text.h"

#include <cmath>
#include <tuple>

namespace ww {
namespace {

constexpr int kCompassPoints = 8;

std::string enemyKindOf(const ObjectDef& enemy) {
    for (const std::string_view prefix : {"Standing ", "Patrolling "}) {
        if (enemy.name.size() > prefix.size() && enemy.name.starts_with(prefix))
            return capitalized(enemy.name.substr(prefix.size()));
    }
    return enemy.name;
}

bool behavesAlike(const ObjectDef& a, const ObjectDef& b) {
    return std::tie(a.kind, a.actor, a.state, a.leastSkill, a.pickup, a.blocking, a.sprite) ==
           std::tie(b.kind, b.actor, b.state, b.leastSkill, b.pickup, b.blocking, b.sprite);
}

}  // namespace

bool belongsOnWall(const ObjectDef& object) {
    return object.kind == ObjectKind::Pushwall || object.kind == ObjectKind::Switch ||
           object.kind == ObjectKind::Remote;
}

std::optional<Code> objectFacing(const Definitions& game, Code code, Direction facing) {
    const ObjectDef& object = game.object(code);
    if (object.facing == facing)
        return code;
    if (object.facing == Direction::None)
        return std::nullopt;

    // Imported definitions put the facing in the name, so the name only breaks ties.
    const auto distance = [&](Code other) {
        return std::pair(game.object(other).name != object.name, std::abs(other - code));
    };
    std::optional<Code> best;
    for (const Code other : game.objectCodes()) {
        const ObjectDef& candidate = game.object(other);
        if (candidate.facing == facing && behavesAlike(candidate, object) &&
            (!best || distance(other) < distance(*best)))
            best = other;
    }
    return best;
}

std::vector<Direction> facingsOf(const Definitions& game, Code code) {
    std::vector<Direction> facings;
    for (int eighths = 0; eighths < kCompassPoints; ++eighths) {
        const Direction facing = turned(Direction::East, eighths);
        if (objectFacing(game, code, facing))
            facings.push_back(facing);
    }
    return facings;
}

Code objectAimed(const Definitions& game, Code code, TilePos offset) {
    const std::vector<Direction> facings = facingsOf(game, code);
    if (facings.empty() || offset == TilePos{})
        return code;
    const auto alignment = [offset](Direction facing) {
        const TilePos step = stepOf(facing);
        return (step.x * offset.x + step.y * offset.y) / std::hypot(step.x, step.y);
    };
    return objectFacing(game, code, std::ranges::max(facings, {}, alignment)).value_or(code);
}

Code objectTurned(const Definitions& game, Code code, bool clockwise) {
    for (int eighths = 1; eighths < kCompassPoints; ++eighths) {
        const Direction facing = turned(game.object(code).facing, clockwise ? -eighths : eighths);
        if (const auto other = objectFacing(game, code, facing))
            return *other;
    }
    return code;
}

std::optional<Code> enemyCode(const Definitions& game, ActorKind actor, Direction facing, int leastSkill,
                              bool patrols) {
    return game.findObject([=](const ObjectDef& object) {
        return object.kind == ObjectKind::Enemy && object.actor == actor && object.facing == facing &&
               object.leastSkill == leastSkill && object.patrols() == patrols;
    });
}

bool canBeDeaf(const Definitions& game, const ObjectDef& object) {
    return object.kind == ObjectKind::Enemy && !object.patrols() && game.of(object.actor).role == Role::Regular;
}

std::vector<std::string> enemyKinds(const Definitions& game) {
    std::vector<Code> codes = game.objectCodes();
    std::erase_if(codes, [&](Code code) { return game.object(code).kind != ObjectKind::Enemy; });
    std::ranges::sort(codes, {}, [&](Code code) { return std::pair(game.of(game.object(code).actor).role, code); });
    std::vector<std::string> kinds;
    for (const Code code : codes) {
        std::string kind = enemyKindOf(game.object(code));
        if (std::ranges::find(kinds, kind) == kinds.end())
            kinds.push_back(std::move(kind));
    }
    return kinds;
}

std::optional<EnemyChoice> enemyOf(const Definitions& game, Code code, bool onAmbushFloor) {
    const ObjectDef& object = game.object(code);
    if (object.kind != ObjectKind::Enemy)
        return std::nullopt;
    EnemyChoice enemy{enemyKindOf(object), object.facing, object.leastSkill};
    if (object.patrols())
        enemy.mode = EnemyMode::Patrol;
    else if (onAmbushFloor && canBeDeaf(game, object))
        enemy.mode = EnemyMode::Deaf;
    return enemy;
}

std::optional<EnemyChoice> enemyAt(const Map& map, const Definitions& game, TilePos pos) {
    return enemyOf(game, map.at(Plane::Objects, pos), game.tile(map.at(Plane::Walls, pos)).kind == TileKind::Ambush);
}

std::vector<EnemyChoice> enemyChoices(const Definitions& game, const std::string& kind) {
    std::vector<EnemyChoice> choices;
    for (const Code code : game.objectCodes()) {
        const auto enemy = enemyOf(game, code);
        if (!enemy || enemy->kind != kind)
            continue;
        choices.push_back(*enemy);
        if (canBeDeaf(game, game.object(code)))
            choices.push_back({kind, enemy->facing, enemy->leastSkill, EnemyMode::Deaf});
    }
    return choices;
}

std::optional<Code> closestEnemyCode(const Definitions& game, const EnemyChoice& wanted) {
    const auto distance = [&](Code code) {
        const ObjectDef& object = game.object(code);
        return std::tuple(object.patrols() != (wanted.mode == EnemyMode::Patrol),
                          std::abs(object.leastSkill - wanted.leastSkill), object.facing != wanted.facing);
    };
    std::optional<Code> best;
    for (const Code code : game.objectCodes()) {
        const ObjectDef& object = game.object(code);
        if (object.kind == ObjectKind::Enemy && enemyKindOf(object) == wanted.kind &&
            (!best || distance(code) < distance(*best)))
            best = code;
    }
    return best;
}

}  // namespace ww
