#include "engine/rules/pickups.h"

namespace ww {

const PickupInfo& infoOf(Pickup pickup) {
    static constexpr std::array<PickupInfo, kPickupCount> kPickups{{
        {.id = "none"},
        {.id = "dogfood", .sound = 33, .health = 4, .refusedAboveHealth = kMaxHealth - 1},
        {.id = "food", .sound = 33, .health = 10, .refusedAboveHealth = kMaxHealth - 1},
        {.id = "medkit", .sound = 34, .health = 25, .refusedAboveHealth = kMaxHealth - 1},
        {.id = "blood", .sound = 61, .health = 1, .refusedAboveHealth = 10},
        {.id = "clip", .sound = 31, .ammo = 8, .refusedAboveAmmo = kMaxAmmo - 1},
        {.id = "halfclip", .sound = 31, .ammo = 4, .refusedAboveAmmo = kMaxAmmo - 1, .droppedSprite = 28},
        {.id = "ammobox", .sound = 64, .ammo = 25, .refusedAboveAmmo = kMaxAmmo - 1},
        {.id = "machinegun", .sound = 30, .ammo = 6, .weapon = Weapon::MachineGun, .droppedSprite = 29},
        {.id = "chaingun", .sound = 38, .ammo = 6, .weapon = Weapon::ChainGun},
        {.id = "goldkey", .sound = 12, .keys = kGoldKey, .droppedSprite = 22},
        {.id = "silverkey", .sound = 12, .keys = kSilverKey},
        {.id = "cross", .sound = 35, .score = 100, .treasure = true},
        {.id = "chalice", .sound = 36, .score = 500, .treasure = true},
        {.id = "chest", .sound = 37, .score = 1000, .treasure = true},
        {.id = "crown", .sound = 45, .score = 5000, .treasure = true},
        {.id = "life", .sound = 44, .health = 99, .ammo = 25, .life = true, .treasure = true},
        {.id = "spear"},
        {.id = "thirdkey", .sound = 12, .keys = 4},
        {.id = "fourthkey", .sound = 12, .keys = 8},
    }};
    return kPickups[static_cast<std::size_t>(pickup)];
}

}  // namespace ww
