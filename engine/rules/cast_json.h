#pragma once

#include "engine/rules/cast.h"
#include "engine/rules/json_entry.h"

namespace ww {

/// Lays a file's "ammunition", "weapons", "pickups" and "actors" over `cast`. Throws as JsonEntry does.
void readCast(const JsonEntry& file, Cast& cast);

/// Sets `weapons` from a list of their ids, if `entry` has one.
void readWeaponSet(const JsonEntry& entry, const Cast& cast, WeaponSet& weapons);

/// Sets `state` from the name of one of `actor`'s, if `entry` has the field.
void readStateOf(const JsonEntry& entry, const char* key, const Cast& cast, const ActorInfo& actor, State& state);

}  // namespace ww
