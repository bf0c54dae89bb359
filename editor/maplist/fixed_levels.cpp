#include "editor/maplist/fixed_levels.h"

#include "tools/project/project.h"

namespace ww {

Target targetOrDos(const Project& project) {
    return findTarget(project).value_or(allTargets(project.definitions()).front());
}

bool fixesLevels(const Target& target) {
    return target.id == "dos" || target.id == "wolf4sdl";
}

Definitions withLevelsOfTarget(const Project& project) {
    Definitions game = project.definitions();
    if (!fixesLevels(targetOrDos(project)))
        return game;
    for (auto& [slot, level] : game.levels) {
        std::string name = std::move(level.name);
        level = Definitions::builtIn(game.edition()).level(slot);
        level.name = std::move(name);
    }
    return game;
}

}  // namespace ww
