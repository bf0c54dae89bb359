// What a mod's files show about its program. Each function adds a sentence to `said` for what it has concluded.
#pragma once

#include "tools/content/content.h"

namespace ww {

using Inferences = std::vector<std::string>;

/// Whether the original game could not load these files, which must then come with a program of their own.
[[nodiscard]] bool showsOwnProgram(const GameSet& set, const std::string& extension);

/// Spear of Destiny, if the pictures in the `.wmc` or else the bosses in the maps are that game's.
[[nodiscard]] std::optional<Edition> inferEdition(const GameSet& set, const NamedBlob& wmc, Inferences& said);

/// Points the built-in enemies and weapons at the sprites that the set has for them. `isListed` says that a `.wmc`
/// gives the objects' pictures.
void inferSprites(const GameSet& set, bool hasOwnProgram, bool isListed, Definitions& definitions, Inferences& said);

/// Raises each limit that some map is over to the least that its program must have.
void inferLimits(const GameSet& set, Definitions& definitions, Inferences& said);

}  // namespace ww
