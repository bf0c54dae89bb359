// What would keep an entry of the Cast from working, in words for its author. Empty if nothing would.
#pragma once

#include "engine/rules/cast.h"

namespace ww {

[[nodiscard]] std::string faultOf(const Cast& cast, const ActorInfo& actor);
[[nodiscard]] std::string faultOf(const Cast& cast, const WeaponInfo& weapon);

}  // namespace ww
