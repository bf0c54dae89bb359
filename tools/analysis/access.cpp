#include "tools/analysis/access.h"

#include "tools/analysis/doubts.h"

#include <utility>

namespace ww {

std::vector<const Reach*> Access::searches() const {
    return longTravelCounts ? std::vector{&shortTravel, &longTravel} : std::vector{&shortTravel};
}

bool Access::isComplete() const {
    return std::ranges::all_of(searches(), &Reach::complete);
}

Verdict Access::canReach(TilePos tile) const {
    return tiles[tile].reached ? Verdict::Yes : tiles[tile].undecided ? Verdict::Undecided : Verdict::No;
}

Verdict Access::canPush(TilePos tile) const {
    return tiles[tile].pushed ? Verdict::Yes : tiles[tile].undecided ? Verdict::Undecided : Verdict::No;
}

bool Access::isExposed(TilePos tile) const {
    if (!terrain.tiles[tile].wall)
        return tiles[tile].exposed;
    return std::ranges::any_of(kCardinalDirections,
                               [&](Direction side) { return tiles.valueOr(tile + stepOf(side), {}).exposed; });
}

void Access::withdrawProofs() {
    for (Reach* reach : {&shortTravel, &longTravel}) {
        reach->complete = false;
        reach->exit = std::max(reach->exit, Verdict::Undecided);
        reach->traps.clear();
    }
    for (Grid<TileReach>* grid : {&shortTravel.tiles, &longTravel.tiles, &tiles}) {
        for (const TilePos pos : grid->tiles())
            (*grid)[pos].undecided = !terrain.tiles[pos].wall || terrain.tiles[pos].marker;
    }
    hasUndecidedTiles = true;
}

Access findAccess(Terrain terrain, ReachOptions options, bool longTravelCounts) {
    Access access{.terrain = std::move(terrain), .longTravelCounts = longTravelCounts};
    options.travel = kShortTravel;
    access.shortTravel = searchReach(access.terrain, options);
    options.travel = kLongTravel;
    access.longTravel = searchReach(access.terrain, options);
    access.tiles = access.shortTravel.tiles;
    if (longTravelCounts)
        mergeReach(access.tiles, access.longTravel.tiles);
    access.hasUndecidedTiles =
        std::ranges::any_of(access.tiles.cells(), [](TileReach tile) { return tile.undecided && !tile.reached; });
    return access;
}

std::optional<Access> withEnemiesHelp(const Access& alone, const Survey& survey, ReachOptions options) {
    const auto isShut = [&](const DoorLink& door) {
        return alone.terrain.tiles[door.tile].lock != 0 &&
               !(alone.shortTravel.tiles[door.tile].reached && alone.longTravel.tiles[door.tile].reached);
    };
    if (std::ranges::none_of(survey.areas.doors, isShut))
        return std::nullopt;
    Access access = alone;
    for (const auto& [reach, travel] :
         {std::pair{&access.shortTravel, kShortTravel}, {&access.longTravel, kLongTravel}}) {
        options.travel = travel;
        if (allowForEnemies(*reach, access.terrain, survey, options) &&
            (travel == kShortTravel || access.longTravelCounts)) {
            mergeReach(access.tiles, reach->tiles);
            access.hasUndecidedTiles = true;
        }
    }
    return access;
}

std::vector<Verdict> canMeetEnemies(const Access& access, const Survey& survey) {
    std::vector<TilePos> reached;
    AreaSet reachedAreas;
    for (const TilePos pos : access.tiles.tiles()) {
        if (access.tiles[pos].reached) {
            reached.push_back(pos);
            reachedAreas.set(survey.areas.areaAt(pos));
        }
    }
    reachedAreas.reset(kNoArea);
    const auto behindDoorsOnly = spreadFrom(std::move(reached), access.tiles.tiles(), [&](TilePos pos) {
        const TerrainTile tile = access.terrain.tiles[pos];
        return (!tile.solid || tile.door) && !tile.isRemote() && !access.tiles[pos].landedOn;
    });

    std::vector<Verdict> verdicts;
    for (const PlacedEnemy& enemy : survey.areas.enemies) {
        const bool comesOut = behindDoorsOnly[enemy.tile] != 0 && (enemy.patrols || reachedAreas.test(enemy.area));
        // One that stands where a pushwall would come to rest stops it short, and is then in plain view.
        const bool met = comesOut || access.tiles[enemy.tile].exposed || access.tiles[enemy.tile].landedOn;
        verdicts.push_back(met ? Verdict::Yes : access.hasUndecidedTiles ? Verdict::Undecided : Verdict::No);
    }
    return verdicts;
}

Completion judgeCompletion(const Access& access, const Survey& survey, const Totals& totals) {
    Completion completion;
    if (!access.terrain.start)
        return completion;
    const Terrain& terrain = access.terrain;
    const int pushes = totals.secrets - static_cast<int>(terrain.otherSecrets.size());
    for (const Reach* reach : access.searches()) {
        const auto gets = [&](auto most, int total) {
            return std::cmp_greater_equal(most, total)         ? Verdict::Yes
                   : reach->complete && !reach->restsOnEnemies ? Verdict::No
                                                               : Verdict::Undecided;
        };
        completion.exit = std::max(completion.exit, reach->exit);
        completion.treasure = std::max(completion.treasure, gets(reach->mostTreasures, totals.treasures));
        completion.secrets = std::max(completion.secrets, gets(reach->mostPushes.size(), pushes));
    }
    for (const std::vector<TilePos>& stands : terrain.otherSecrets) {
        Verdict found = access.hasUndecidedTiles ? Verdict::Undecided : Verdict::No;
        for (const TilePos stand : stands)
            found = std::max(found, access.canReach(stand));
        completion.secrets = std::min(completion.secrets, found);
    }
    for (const TilePos pos : access.tiles.tiles()) {
        if (access.terrain.tiles[pos].treasure)
            completion.treasure = std::min(completion.treasure, access.canReach(pos));
        // A pushwall that is no secret need not be pushed, but may have been counted for one that is.
        if (access.terrain.tiles[pos].marker)
            completion.secrets =
                std::min(completion.secrets,
                         std::max(access.canPush(pos), terrain.hasPlainPushes ? Verdict::Undecided : Verdict::No));
    }
    const auto ghosts = std::ranges::count(survey.areas.enemies, Role::Ghost, &PlacedEnemy::role);
    const bool countsGhosts = ghosts > 0 && totals.kills > std::ssize(survey.areas.enemies) - ghosts;
    completion.kills = countsGhosts ? Verdict::No : terrain.hasDoubtfulEnemy ? Verdict::Undecided : Verdict::Yes;
    for (const Verdict met : canMeetEnemies(access, survey))
        completion.kills = std::min(completion.kills, met);
    return completion;
}

std::string_view nameOf(Verdict verdict) {
    return verdict == Verdict::Yes ? "yes" : verdict == Verdict::No ? "no" : "undecided";
}

}  // namespace ww
