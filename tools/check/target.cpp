#include "tools/check/target.h"

#include <fmt/format.h>

namespace ww {

Target ownTarget(const Definitions& definitions) {
    // A mod that has not named its size has shown it by its maps.
    Limits own = definitions.limits;
    if (own.mapSize == Limits{}.mapSize)
        own.mapSize = 0;
    return {.id = "mod", .name = "Mod's own", .limits = own, .ownExecutable = true};
}

std::vector<Target> allTargets(const Definitions& definitions) {
    return {
        {.id = "dos", .name = "DOS"},
        {.id = "wolf4sdl", .name = "Wolf4SDL", .limits = {.spritesInView = 249}, .longTravel = false},
        {.id = "ecwolf",
         .name = "ECWolf",
         .limits = {kUnlimited, kUnlimited, kUnlimited, kUnlimited, 0, kUnlimited},
         .longTravel = false},
        ownTarget(definitions),
    };
}

Result<Target> findTarget(const Definitions& definitions, std::string_view id) {
    if (id.empty())
        id = definitions.limits == Limits{} ? "dos" : "mod";
    for (Target& target : allTargets(definitions)) {
        if (target.id == id)
            return std::move(target);
    }
    return fail(fmt::format("the target \"{}\" is none of dos, wolf4sdl, ecwolf and mod", id));
}

}  // namespace ww
