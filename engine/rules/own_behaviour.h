// Where a mod plays differently from the original game. Names, pictures and sounds make no difference.
#pragma once

#include "engine/rules/definitions.h"

namespace ww {

[[nodiscard]] bool behavesAlike(PickupInfo own, const PickupInfo& stock);
/// With what it drops, throws and becomes.
[[nodiscard]] bool behavesAlike(const Cast& own, const Cast& stock, ActorKind kind);
/// Those that the original has. A new one comes only from a pickup or a level, which shows it.
[[nodiscard]] bool hasSameWeapons(const Cast& own, const Cast& stock);
/// Such as "the level that comes next".
[[nodiscard]] std::vector<std::string> ownPropertiesOfLevel(const Definitions& own, const Definitions& stock, int slot);

/// Whether any actor, weapon, pickup, device or order of levels needs a program of the mod's own.
[[nodiscard]] bool hasOwnBehaviour(const Definitions& definitions);

}  // namespace ww
