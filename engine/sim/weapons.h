#pragma once

#include "engine/sim/world.h"

namespace ww::sim {

void selectWeapon(Inventory& inventory, std::uint8_t buttons);
void beginAttack(Player& player);
void advanceAttack(World& world, bool attackDown);

}  // namespace ww::sim
