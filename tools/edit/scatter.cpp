#include "tools/edit/scatter.h"

#include "tools/edit/wall_families.h"

namespace ww {
namespace {

/// Plain walls together come up this many times as often as decorated ones together.
constexpr int kPlainToDecorated = 5;

std::uint32_t tileNoise(std::uint32_t seed, TilePos pos) {
    std::uint64_t bits = seed;
    for (const int part : {pos.x, pos.y, 0}) {
        bits = (bits + static_cast<std::uint32_t>(part) + 1) * 0x9E3779B97F4A7C15;
        bits ^= bits >> 32;
    }
    return static_cast<std::uint32_t>(bits);
}

}  // namespace

std::vector<WallVariant> wallVariants(const Definitions& game, Code wall) {
    if (game.tile(wall).kind != TileKind::Wall)
        return {};
    const auto [plain, decorated] = familyOf(game, wall);
    if (plain.size() + decorated.size() == 1)
        return {{wall}};
    std::vector<WallVariant> variants;
    for (const Code code : plain)
        variants.push_back({code, kPlainToDecorated * std::max(static_cast<int>(decorated.size()), 1)});
    for (const Code code : decorated)
        variants.push_back({code, std::max(static_cast<int>(plain.size()), 1)});
    return variants;
}

Edit scatterWalls(const Map& map, const Definitions& game, const std::vector<WallVariant>& variants,
                  const TileList& tiles, std::uint32_t seed) {
    std::vector<Code> lots;
    for (const WallVariant& variant : variants)
        lots.insert(lots.end(), variant.weight, variant.code);
    Edit edit;
    for (const TilePos pos : tiles) {
        if (lots.empty() || !map.contains(pos))
            continue;
        const TileDef& tile = game.tile(map.at(Plane::Walls, pos));
        if (tile.kind == TileKind::Wall && !tile.isSwitch)
            edit.set(map, Plane::Walls, pos, lots[tileNoise(seed, pos) % lots.size()]);
    }
    return edit;
}

}  // namespace ww
