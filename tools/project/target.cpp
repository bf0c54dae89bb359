#include "tools/project/target.h"

#include "engine/rules/own_behaviour.h"
#include "tools/project/project.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// Leaves alone any code that the mod has given a meaning of its own.
void addObjectsOfEveryGame(Definitions& definitions) {
    constexpr Code kCorpseCode = 71;
    constexpr Code kSpearCode = 74;
    const Definitions& stock = Definitions::builtIn(definitions.edition());
    for (const Code code : stock.objectCodes()) {
        ObjectDef object = definitions.object(code);
        if (object != stock.object(code) || object.category != defaultCategory(ObjectKind::Crash))
            continue;
        if (object.kind == ObjectKind::StandingDog)
            object = {.name = "Standing dog",
                      .kind = ObjectKind::Enemy,
                      .actor = ActorKind::Dog,
                      .state = State::Stand,
                      .facing = object.facing,
                      .leastSkill = object.leastSkill};
        else if (code == kCorpseCode)
            object = {.name = "Dead guard", .kind = ObjectKind::Corpse};
        else if (code == kSpearCode)
            object = {.name = "The Spear", .kind = ObjectKind::Pickup, .pickup = Pickup::Spear};
        else
            object = {.name = "Object of Spear of Destiny", .kind = ObjectKind::Scenery, .blocking = true};
        definitions.setObject(code, std::move(object));
    }
}

Target ecWolfTarget() {
    Target ecWolf{{.longTravel = false, .sceneryStopsWalls = false, .originalSetUp = false},
                  "ecwolf",
                  "ECWolf",
                  {kUnlimited, kUnlimited, kUnlimited, 249, 0, kUnlimited}};
    ecWolf.takesAnyArtSize = ecWolf.hasEveryObject = ecWolf.hasOnlyStockWalls = true;
    ecWolf.largestPicture = {640, 480};
    ecWolf.readsPastEmptySlot = ecWolf.hasClosingRun = false;
    return ecWolf;
}

}  // namespace

Target ownTarget(const Definitions& definitions) {
    // A mod that has not named its size has shown it by its maps.
    Limits own = definitions.limits;
    if (own.mapSize == Limits{}.mapSize)
        own.mapSize = 0;
    Target target{{.ownExecutable = true}, "mod", "Mod's own", own};
    target.takesAnyArtSize = true;
    return target;
}

std::vector<Target> allTargets(const Definitions& definitions) {
    Target dos{{}, "dos", "DOS"};
    dos.hasDosMemory = dos.quitsAtSpearObjects = true;
    dos.mostWallCodes = 63;
    dos.mostSamples = 1024;
    Target wolf4Sdl{{.longTravel = false}, "wolf4sdl", "Wolf4SDL", {.spritesInView = 249}};
    wolf4Sdl.needsLowerCaseNames = wolf4Sdl.needsStockChunkCount = true;
    return {dos, wolf4Sdl, ecWolfTarget(), ownTarget(definitions)};
}

Target ecWolfModTarget() {
    Target target = ecWolfTarget();
    target.traits.runsScripts = target.readsPastEmptySlot = true;
    target.hasOnlyStockWalls = false;
    target.largestPicture.reset();
    return target;
}

bool hasOwnCodes(const Project& project) {
    const auto hasOtherSize = [&](int slot) {
        const Map& map = *project.set().findMap(slot);
        return map.width() != Limits{}.mapSize || map.height() != Limits{}.mapSize;
    };
    return project.hasOwnProgram() || std::ranges::any_of(project.set().usedSlots(), hasOtherSize);
}

Result<Target> findTarget(const Project& project, std::string_view id) {
    const Definitions& definitions = project.definitions();
    if (project.ecWolfMod() && (id.empty() || id == "ecwolf"))
        return ecWolfModTarget();
    if (id.empty())
        id = project.targetId();
    if (id.empty())
        id =
            definitions.limits == Limits{} && !project.hasOwnProgram() && !hasOwnBehaviour(definitions) ? "dos" : "mod";
    for (Target& target : allTargets(definitions)) {
        if (target.id == id)
            return std::move(target);
    }
    return fail(fmt::format("the target \"{}\" is none of dos, wolf4sdl, ecwolf and mod", id));
}

Definitions playedBy(const Target& target, Definitions definitions) {
    definitions.limits = target.limits;
    definitions.engine = target.traits;
    if (target.hasEveryObject && !definitions.isOfEcWolfMod())
        addObjectsOfEveryGame(definitions);
    return definitions;
}

Definitions playedDefinitions(const Project& project) {
    const auto target = findTarget(project);
    return target ? playedBy(*target, project.definitions()) : project.definitions();
}

}  // namespace ww
