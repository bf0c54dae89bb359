#include "engine/rules/actors.h"

#include <algorithm>

namespace ww {

const ActorInfo& infoOf(ActorKind kind) {
    // clang-format off
    static constexpr std::array<ActorInfo, kActorKindCount> kActors{{
        {.id = "guard", .name = "Guard", .role = Role::Regular, .hitPoints = {25, 25, 25, 25}, .idleSpeed = 512,
         .alertSpeed = 1536, .score = 100, .drop = Pickup::HalfClip, .reactionTics = 1, .reactionDivisor = 4,
         .alertSound = 21, .attackSound = 58},
        {.id = "officer", .name = "Officer", .role = Role::Regular, .hitPoints = {50, 50, 50, 50}, .idleSpeed = 512,
         .alertSpeed = 2560, .score = 400, .drop = Pickup::HalfClip, .reactionTics = 2, .alertSound = 66,
         .attackSound = 58, .deathSound = 67},
        {.id = "ss", .name = "SS", .role = Role::Regular, .hitPoints = {100, 100, 100, 100}, .idleSpeed = 512,
         .alertSpeed = 2048, .score = 500, .drop = Pickup::MachineGun, .reactionTics = 1, .reactionDivisor = 6,
         .marksman = true, .alertSound = 51, .attackSound = 60, .deathSound = 56},
        {.id = "mutant", .name = "Mutant", .role = Role::Regular, .hitPoints = {45, 55, 55, 65}, .idleSpeed = 512,
         .alertSpeed = 1536, .score = 700, .drop = Pickup::HalfClip, .reactionTics = 1, .reactionDivisor = 6,
         .attackSound = 58, .deathSound = 52},
        {.id = "dog", .name = "Dog", .role = Role::Regular, .hitPoints = {1, 1, 1, 1}, .idleSpeed = 1500,
         .alertSpeed = 3000, .score = 200, .reactionTics = 1, .reactionDivisor = 8, .opensDoors = false,
         .alertSound = 41, .attackSound = 68, .deathSound = 10},
        {.id = "ghost", .name = "Ghost", .role = Role::Ghost, .idleSpeed = 1500, .alertSpeed = 1500},
        {.id = "hans", .name = "Hans Grosse", .role = Role::Boss, .hitPoints = {850, 950, 1050, 1200},
         .idleSpeed = 512, .alertSpeed = 1536, .score = 5000, .drop = Pickup::GoldKey, .reactionTics = 1,
         .marksman = true, .alertSound = 55, .attackSound = 59, .deathSound = 50},
        {.id = "gretel", .name = "Gretel Grosse", .role = Role::Boss, .hitPoints = {850, 950, 1050, 1200},
         .idleSpeed = 512, .alertSpeed = 1536, .score = 5000, .drop = Pickup::GoldKey, .reactionTics = 1,
         .alertSound = 82, .attackSound = 58, .deathSound = 83},
        {.id = "schabbs", .name = "Doctor Schabbs", .role = Role::Boss, .hitPoints = {850, 950, 1550, 2400},
         .idleSpeed = 512, .alertSpeed = 1536, .score = 5000, .reactionTics = 1, .projectile = ActorKind::Needle,
         .alertSound = 64, .deathSound = 63},
        {.id = "otto", .name = "Otto Giftmacher", .role = Role::Boss, .hitPoints = {850, 950, 1050, 1200},
         .idleSpeed = 512, .alertSpeed = 1536, .score = 5000, .reactionTics = 1, .projectile = ActorKind::Rocket,
         .alertSound = 80, .deathSound = 79},
        {.id = "general", .name = "General Fettgesicht", .role = Role::Boss, .hitPoints = {850, 950, 1050, 1200},
         .idleSpeed = 512, .alertSpeed = 1536, .score = 5000, .reactionTics = 1, .projectile = ActorKind::Rocket,
         .alertSound = 81, .attackSound = 85, .deathSound = 84},
        {.id = "fake", .name = "Fake Hitler", .role = Role::Boss, .hitPoints = {200, 300, 400, 500},
         .idleSpeed = 512, .alertSpeed = 1536, .score = 2000, .reactionTics = 1, .opensDoors = false,
         .projectile = ActorKind::Fireball, .alertSound = 62, .deathSound = 65},
        {.id = "mecha", .name = "Hitler in armour", .role = Role::Boss, .hitPoints = {800, 950, 1050, 1200},
         .idleSpeed = 512, .alertSpeed = 1536, .score = 5000, .reactionTics = 1, .alertSound = 53, .attackSound = 59,
         .deathSound = 57},
        {.id = "hitler", .name = "Hitler", .role = Role::Boss, .hitPoints = {500, 700, 800, 900}, .idleSpeed = 2560,
         .alertSpeed = 2560, .score = 5000, .attackSound = 59, .deathSound = 54},
        {.id = "trans", .name = "Trans Grosse", .role = Role::Boss, .hitPoints = {850, 950, 1050, 1200},
         .alertSpeed = 1536, .score = 5000, .drop = Pickup::GoldKey, .reactionTics = 1, .alertSound = 70,
         .attackSound = 58, .deathSound = 71},
        {.id = "wilhelm", .name = "Barnacle Wilhelm", .role = Role::Boss, .hitPoints = {950, 1050, 1150, 1300},
         .alertSpeed = 2048, .score = 5000, .drop = Pickup::GoldKey, .reactionTics = 1,
         .projectile = ActorKind::Rocket, .alertSound = 72, .attackSound = 58, .deathSound = 73},
        {.id = "uber", .name = "Ubermutant", .role = Role::Boss, .hitPoints = {1050, 1150, 1250, 1400},
         .alertSpeed = 3000, .score = 5000, .drop = Pickup::GoldKey, .reactionTics = 1, .attackSound = 58,
         .deathSound = 74},
        {.id = "knight", .name = "Death Knight", .role = Role::Boss, .hitPoints = {1250, 1350, 1450, 1600},
         .alertSpeed = 2048, .score = 5000, .drop = Pickup::GoldKey, .reactionTics = 1,
         .projectile = ActorKind::Missile, .alertSound = 75, .attackSound = 58, .deathSound = 76},
        {.id = "angel", .name = "Angel of Death", .role = Role::Boss, .hitPoints = {1450, 1550, 1650, 2000},
         .alertSpeed = 1536, .score = 5000, .reactionTics = 1, .projectile = ActorKind::Spark, .alertSound = 65,
         .deathSound = 77},
        {.id = "spectre", .name = "Spectre", .role = Role::Boss, .hitPoints = {5, 10, 15, 25}, .alertSpeed = 800,
         .score = 200, .reactionTics = 1, .alertSound = 3},
        {.id = "needle", .name = "Needle", .role = Role::Projectile, .idleSpeed = 8192, .damage = 20,
         .launchSound = {8, -1}},
        {.id = "flame", .name = "Fireball", .role = Role::Projectile, .idleSpeed = 4608, .damage = 0,
         .launchSound = {69, -1}},
        {.id = "rocket", .name = "Rocket", .role = Role::Projectile, .idleSpeed = 8192, .damage = 30,
         .launchSound = {85, 8}, .wallSound = {86, 1}},
        {.id = "missile", .name = "Missile", .role = Role::Projectile, .idleSpeed = 8192, .damage = 30,
         .launchSound = {-1, 78}, .wallSound = {-1, 1}},
        {.id = "spark", .name = "Spark", .role = Role::Projectile, .idleSpeed = 8192, .damage = 30,
         .launchSound = {-1, 69}},
        {.id = "smoke", .name = "Smoke"},
        {.id = "bj", .name = "B.J."},
        {.id = "body", .name = "Dead guard"},
    }};
    // clang-format on
    return kActors[static_cast<std::size_t>(kind)];
}

bool deathEndsEpisode(ActorKind kind) {
    return std::ranges::any_of(statesOf(kind), [](const StateRow& row) {
        return row.onLeaving == Action::DeathCamera || row.onLeaving == Action::LeaveArmour ||
               row.onLeaving == Action::Win;
    });
}

}  // namespace ww
