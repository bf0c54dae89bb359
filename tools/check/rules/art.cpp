#include "tools/check/fixes.h"
#include "tools/edit/objects.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// The nearest ordinary wall that the set has a picture for.
std::optional<Fix> useNeighbouringWall(const CheckContext& context, TilePos pos) {
    const auto suits = [&](Code code) {
        const TileDef& tile = context.game.tile(code);
        return tile.kind == TileKind::Wall && tile.isDefined() && !tile.isSwitch &&
               context.setting.art.lookOf(code) == ArtStock::WallLook::Right;
    };
    constexpr int kFurthest = 4;
    const std::string label = "Use the neighbouring wall";
    for (int distance = 1; distance <= kFurthest; ++distance) {
        for (const TilePos other : TileRect{pos, pos}.grown(distance).clippedTo(context.map.tiles())) {
            if (const Code code = context.map.at(Plane::Walls, other); suits(code))
                return changeCell(context, label, Plane::Walls, pos, code);
        }
    }
    const std::vector<Code> codes = context.game.tileCodes();
    const auto any = std::ranges::find_if(codes, suits);
    return any == codes.end() ? std::nullopt : changeCell(context, "Use a plain wall", Plane::Walls, pos, *any);
}

void reportWalls(const CheckContext& context, ArtStock::WallLook look, std::string_view effect, Report& report) {
    std::map<Code, bool> hasLook;
    for (const TilePos pos : context.map.tiles()) {
        if (!context.terrain.at(pos).wall || !context.access().isExposed(pos))
            continue;
        const Code code = context.map.at(Plane::Walls, pos);
        if (context.isOpenInTarget(code))
            continue;
        if (!hasLook.contains(code))
            hasLook[code] = context.setting.art.lookOf(code) == look &&
                            (context.game.tile(code).isDefined() || !context.game.engine.ownExecutable);
        if (hasLook[code])
            report.add(pos, fmt::format("The set has no picture for wall {}. {}", code, effect),
                       {useNeighbouringWall(context, pos)});
    }
}

void checkWallTextureMissing(const CheckContext& context, Report& report) {
    reportWalls(context, ArtStock::WallLook::Missing, "The game quits when it comes into view.", report);
}

void checkWallTextureWrong(const CheckContext& context, Report& report) {
    reportWalls(context, ArtStock::WallLook::Noise, "It is drawn as coloured noise.", report);
    reportWalls(context, ArtStock::WallLook::Borrowed, "It is drawn as the wall whose code is 64 lower.", report);
}

void checkSpriteMissing(const CheckContext& context, Report& report) {
    const std::vector<PlacedEnemy>& enemies = context.survey.areas.enemies;
    for (std::size_t index = 0; index < enemies.size(); ++index) {
        const TilePos pos = enemies[index].tile;
        const ObjectDef& enemy = context.objectAt(pos);
        if (context.enemiesMet()[index] != Verdict::Yes || context.setting.art.canShow(enemy))
            continue;
        const Direction facing = enemy.facing == Direction::None ? Direction::South : enemy.facing;
        const auto guard = enemyCode(context.game, ActorKind::Guard, facing, enemy.leastSkill, enemy.patrols());
        report.add(pos,
                   fmt::format("The set has no sprites for this enemy ({}). The game quits when it comes into view.",
                               context.game.of(enemy.actor).name),
                   {changeCell(context, "Make it a guard", Plane::Objects, pos, guard)});
    }
}

}  // namespace

std::vector<Rule> artRules() {
    return {
        {"wall-texture-missing", Severity::Error, checkWallTextureMissing, RuleCost::Search, RuleScope::Hardest,
         SameCause::Message},
        {"wall-texture-wrong", Severity::Warning, checkWallTextureWrong, RuleCost::Search, RuleScope::Hardest,
         SameCause::Message},
        {"sprite-missing", Severity::Error, checkSpriteMissing, RuleCost::Search, RuleScope::Hardest,
         SameCause::Message},
    };
}

}  // namespace ww
