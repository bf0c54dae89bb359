#include "tools/analysis/sprite_load.h"
#include "tools/check/fixes.h"

#include <fmt/format.h>

namespace ww {
namespace {

void reportExcess(const CheckContext& context, int count, int Limits::* field, std::string_view what, Report& report) {
    const int limit = context.limits.*field;
    if (count <= limit)
        return;
    const bool mayHoldMore = context.setting.target.ownExecutable && limit == Limits{}.*field;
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

bool createsActors(const ObjectDef& object) {
    return object.kind == ObjectKind::Victory ||
           (object.kind == ObjectKind::Enemy &&
            (infoOf(object.actor).projectile != ActorKind::Smoke || object.actor == ActorKind::ArmouredHitler));
}

void checkActorHeadroom(const CheckContext& context, Report& report) {
    if (context.totals.actors != context.limits.actors)
        return;
    const auto creator =
        std::ranges::find_if(context.objects, [&](TilePos pos) { return createsActors(context.objectAt(pos)); });
    if (creator != context.objects.end())
        report.add(*creator, fmt::format("All {} places for actors are taken, and this needs one more. The game quits "
                                         "at the closing run, the first projectile or Hitler's second form.",
                                         context.limits.actors));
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
        needed &= ~infoOf(context.objectAt(pos).pickup).keys;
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
        measureSpriteLoad(context.survey().level, context.access().tiles, limit, context.options.cancelled);
    // One finding for each patch of floor with such a view, at its worst.
    Grid<std::uint8_t> reported(load.width(), load.height());
    for (const TilePos first : load.tiles()) {
        if (load[first].sprites <= limit || reported[first] != 0)
            continue;
        const auto patch = spreadFrom({first}, load.tiles(), [&](TilePos pos) { return load[pos].sprites > limit; });
        TilePos worst = first;
        for (const TilePos pos : load.tiles()) {
            reported[pos] |= patch[pos];
            if (patch[pos] != 0 && load[pos].sprites > load[worst].sprites)
                worst = pos;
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
        {"boss-key-drop-limit", Severity::Warning, checkBossKeyDropLimit, RuleCost::Local, RuleScope::EachSkill},
        {"static-drop-limit", Severity::Note, checkStaticDropLimit, RuleCost::Local, RuleScope::EachSkill},
        {"sprites-in-view", Severity::Warning, checkSpritesInView, RuleCost::Search},
    };
}

}  // namespace ww
