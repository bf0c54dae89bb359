#include "tools/analysis/sprite_load.h"
#include "tools/check/fixes.h"

#include <fmt/format.h>
#include <utility>

namespace ww {
namespace {

void reportExcess(const CheckContext& context, int count, int Limits::* field, std::string_view what, Report& report) {
    const int limit = context.limits.*field;
    if (count <= limit)
        return;
    const bool mayHoldMore = context.game.engine.ownExecutable && limit == Limits{}.*field;
    report.add({}, fmt::format("There are {} {}, and room for {}. {}", count, what, limit,
                               mayHoldMore ? "If the mod's executable holds more, set the mod's own limits."
                                           : "The game quits while loading the map."));
}

void checkDoorLimit(const CheckContext& context, Report& report) {
    reportExcess(context, context.totals.doors, &Limits::doors, "doors", report);
}

void checkStaticLimit(const CheckContext& context, Report& report) {
    reportExcess(context, context.totals.statics, &Limits::statics, "statics", report);
}

void checkActorLimit(const CheckContext& context, Report& report) {
    reportExcess(context, context.totals.actors, &Limits::actors, "actors", report);
}

bool createsActors(const Cast& cast, const ObjectDef& object) {
    return object.kind == ObjectKind::Victory ||
           (object.kind == ObjectKind::Enemy && (cast.of(object.actor).projectile || cast.of(object.actor).becomes));
}

void checkActorHeadroom(const CheckContext& context, Report& report) {
    if (context.totals.actors != context.limits.actors)
        return;
    const auto creator = std::ranges::find_if(
        context.objects, [&](TilePos pos) { return createsActors(context.game.cast, context.objectAt(pos)); });
    if (creator != context.objects.end())
        report.add(*creator, fmt::format("All {} places for actors are taken, and this needs one more. The game quits "
                                         "at the closing run, the first projectile or Hitler's second form.",
                                         context.limits.actors));
}

/// How many projectiles of one enemy may be in the air, in a room of this length. It is an estimate: a fake Hitler's
/// fireballs come eight at a time and are slow, so the longer their way, the more there are.
int projectilesOf(const Cast& cast, const ObjectDef& enemy, int roomLength) {
    constexpr int kUsualMargin = 10;
    const auto projectile = cast.of(enemy.actor).projectile;
    if (enemy.kind != ObjectKind::Enemy || !projectile)
        return 0;
    return cast.of(*projectile).hasAction(Action::Fly) ? std::max(kUsualMargin, 2 * roomLength) : kUsualMargin;
}

void checkProjectileHeadroom(const CheckContext& context, Report& report) {
    const AreaMap& areas = context.survey.areas;
    std::map<int, int> byRoom;
    for (const TilePos pos : context.objects) {
        const int room = areas.roomAt[pos];
        if (room == kNoRoom || context.totals.actors >= context.limits.actors)
            continue;
        const TileRect bounds = areas.rooms[room].bounds;
        const int free = context.limits.actors - context.totals.actors;
        const int before = byRoom[room];
        byRoom[room] +=
            projectilesOf(context.game.cast, context.objectAt(pos), std::max(bounds.width(), bounds.height()));
        if (before <= free && byRoom[room] > free)
            report.add(pos, fmt::format("Only {} places for actors are free, and the projectiles in this room may need "
                                        "more. The game would then quit.",
                                        free));
    }
}

/// One more static fits in play than at load.
bool dropsOverflow(const CheckContext& context) {
    return context.totals.statics + context.totals.drops > context.limits.statics + 1;
}

/// The boss whose key a door needs, if no such key lies about.
std::optional<TilePos> soleKeyHolder(const CheckContext& context) {
    int needed = 0;
    for (const TilePos door : context.doors)
        needed |= context.tileAt(door).keys;
    for (const TilePos pos : context.objects)
        needed &= ~context.game.of(context.objectAt(pos).pickup).keys;
    const auto holder = std::ranges::find_if(context.objects,
                                             [&](TilePos pos) { return (context.terrain.at(pos).keys & needed) != 0; });
    return holder == context.objects.end() ? std::nullopt : std::optional(*holder);
}

std::string describeDrops(const CheckContext& context) {
    return fmt::format("{} statics and {} drops make more than {}.", context.totals.statics, context.totals.drops,
                       context.limits.statics + 1);
}

void checkBossKeyDropLimit(const CheckContext& context, Report& report) {
    if (const auto boss = dropsOverflow(context) ? soleKeyHolder(context) : std::nullopt)
        report.add(boss, describeDrops(context) +
                             " If the list is full when this boss dies, no key appears and the level is lost.");
}

void checkStaticDropLimit(const CheckContext& context, Report& report) {
    if (dropsOverflow(context) && context.totals.statics <= context.limits.statics && !soleKeyHolder(context))
        report.add({},
                   describeDrops(context) + " If the player picks up too little, enemies stop dropping ammunition.");
}

void checkSpritesInView(const CheckContext& context, Report& report) {
    const int limit = context.limits.spritesInView;
    const Grid<SpriteLoad> load =
        measureSpriteLoad(context.survey.level, context.access().tiles, limit, context.options.cancelled);
    // One finding for each patch of floor with such a view, at its worst.
    Grid<std::uint8_t> reported(load.width(), load.height());
    for (const TilePos first : load.tiles()) {
        if (load[first].sprites <= limit || reported[first] != 0)
            continue;
        TilePos worst = first;
        reported[first] = 1;
        for (std::vector<TilePos> pending{first}; !pending.empty();) {
            const TilePos pos = pending.back();
            pending.pop_back();
            if (load[pos].sprites > load[worst].sprites || (load[pos].sprites == load[worst].sprites && pos < worst))
                worst = pos;
            for (const Direction side : kCardinalDirections) {
                const TilePos next = pos + stepOf(side);
                if (load.valueOr(next, {}).sprites > limit && std::exchange(reported[next], 1) == 0)
                    pending.push_back(next);
            }
        }
        report.add(worst, fmt::format("Looking {} from here, {} sprites are in view and only {} are drawn. Enemies "
                                      "vanish first, however near.",
                                      nameOf(turned(Direction::East, (load[worst].angle + 22) / 45)),
                                      load[worst].sprites, limit));
    }
}

}  // namespace

std::vector<Rule> limitRules() {
    return {
        {"door-limit", Severity::Error, checkDoorLimit},
        {"static-limit", Severity::Error, checkStaticLimit, RuleCost::Local, RuleScope::EachSkill},
        {"actor-limit", Severity::Error, checkActorLimit, RuleCost::Local, RuleScope::EachSkill},
        {"actor-headroom", Severity::Error, checkActorHeadroom, RuleCost::Local, RuleScope::EachSkill},
        {"projectile-headroom", Severity::Warning, checkProjectileHeadroom, RuleCost::Local, RuleScope::EachSkill},
        {"boss-key-drop-limit", Severity::Warning, checkBossKeyDropLimit, RuleCost::Local, RuleScope::EachSkill},
        {"static-drop-limit", Severity::Note, checkStaticDropLimit, RuleCost::Local, RuleScope::EachSkill},
        {"sprites-in-view", Severity::Warning, checkSpritesInView, RuleCost::Search},
    };
}

}  // namespace ww
