#include "engine/art/look_alikes.h"

#include "engine/art/sprite_numbers.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace ww {
namespace {

ActorKind doubleOf(ActorKind kind) {
    using enum ActorKind;
    switch (kind) {
    case Trans: return Hans;
    case Wilhelm: return Otto;
    case Ubermutant: return Gretel;
    case DeathKnight: return General;
    case Angel: return Hitler;
    case Spectre: return FakeHitler;
    case Missile: return Rocket;
    case Spark: return Fireball;
    default: return kind;
    }
}

std::vector<const StateRow*> rowsOfFamily(const Cast& cast, ActorKind kind, std::string_view family) {
    std::vector<const StateRow*> rows;
    for (const StateRow& row : cast.of(kind).states) {
        if (cast.familyOf(row.id) == family)
            rows.push_back(&row);
    }
    return rows;
}

/// The double, as far through the same deed, or else as it first appears.
int spriteOfDouble(const ActorPose& pose) {
    const ActorKind kind = doubleOf(pose.kind);
    const Cast& spear = Definitions::builtIn(Edition::Spear).cast;
    const Cast& wolfenstein = Definitions::builtIn(Edition::Registered).cast;
    const auto own = rowsOfFamily(spear, pose.kind, spear.familyOf(pose.row->id));
    auto theirs = rowsOfFamily(wolfenstein, kind, spear.familyOf(pose.row->id));
    std::erase_if(theirs, [](const StateRow* row) { return row->sprite < 0; });
    const auto step = static_cast<std::size_t>(std::ranges::find(own, pose.row) - own.begin());
    const StateRow& row =
        theirs.empty() ? wolfenstein.of(kind).states.front() : *theirs[((step + 1) * theirs.size() - 1) / own.size()];
    return row.sprite + (row.views == pose.row->views ? pose.view : 0);
}

}  // namespace

std::optional<int> lookAlikeOfSpearSprite(int number) {
    if (const auto pose = findPose(Definitions::builtIn(Edition::Spear).cast, number))
        return spriteOfDouble(*pose);

    // Object codes: each of Spear's own, and one that blocks, lights or is picked up as it does.
    constexpr std::array<std::pair<Code, Code>, 11> kObjects{
        {{33, 69}, {38, 40}, {45, 41}, {63, 37}, {67, 28}, {68, 59}, {69, 39}, {71, 30}, {72, 49}, {73, 68}, {74, 55}}};
    for (const auto& [spear, wolfenstein] : kObjects) {
        if (Definitions::builtIn(Edition::Spear).object(spear).sprite == number)
            return Definitions::builtIn(Edition::Registered).object(wolfenstein).sprite;
    }
    return std::nullopt;
}

std::optional<int> lookAlikeOfSpearWall(int page) {
    constexpr int kFirstOwnCode = 50;
    constexpr std::array kWallCodes{27, 24, 3, 4, 29, 30, 19, 26, 35, 39, 15, 48, 44, 38};
    const int index = page / 2 + 1 - kFirstOwnCode;
    if (index < 0 || index >= std::ssize(kWallCodes))
        return std::nullopt;
    return 2 * (kWallCodes[index] - 1) + page % 2;
}

}  // namespace ww
