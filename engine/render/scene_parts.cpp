#include "engine/render/scene_parts.h"

#include "engine/art/sprite_numbers.h"

namespace ww {

std::uint8_t ceilingColour(const Scene& scene) {
    return static_cast<std::uint8_t>(scene.art.definitions().level(scene.state.slot).ceiling);
}

std::uint8_t floorColour(const Scene& scene) {
    return static_cast<std::uint8_t>(scene.art.definitions().level(scene.state.slot).floor);
}

const Texture& faceTexture(const Scene& scene, TilePos tile, TilePos from, Facing facing) {
    using enum WallCell::Kind;
    const WallCell cell = scene.state.walls[tile];
    const TilePos offset = from - tile;
    const Direction side = facing == Facing::EastWest ? (offset.x < 0 ? Direction::West : Direction::East)
                           : offset.y > 0             ? Direction::South
                                                      : Direction::North;
    if (cell.kind == Door)
        return scene.art.face(scene.state.doors[cell.value].code, side);
    const WallCell before = scene.state.walls.valueOr(from, {});
    if (cell.jamb && cell.kind != Pushwall && (before.kind == Door || before.kind == Pushwall)) {
        const Code door = before.kind == Door ? scene.state.doors[before.value].code : Code{0};
        return scene.art.definitions().tile(door).faces ? scene.art.face(door, reverseOf(side))
                                                        : scene.art.door(DoorPart::Jamb, facing);
    }
    // A jamb with no wall behind it shows the first page in the original.
    return cell.kind == Empty ? scene.art.wallPage(0) : scene.art.face(cell.value, side);
}

std::vector<const Texture*> overlaysOf(const Scene& scene) {
    constexpr int kBlinkBit = 32;
    const GameState& state = scene.state;
    const bool inFinale = state.finale != Finale::None && scene.art.definitions().edition() != Edition::Spear;
    std::vector<const Texture*> overlays;
    const std::vector<AttackStep>& steps = scene.art.definitions().of(state.inventory.inHand).steps;
    const bool isAtRest = !state.player.attacking || state.player.attackStep >= std::ssize(steps);
    if (scene.showWeapon && !inFinale)
        overlays.push_back(
            &scene.art.weapon(state.inventory.inHand, isAtRest ? 0 : steps[state.player.attackStep].frame));
    if (scene.showWeapon && state.finale == Finale::DeathCamera && (state.tics & kBlinkBit) != 0)
        overlays.push_back(&scene.art.sprite(kDeathCameraSignSprite));
    if (scene.showDemoSign)
        overlays.push_back(&scene.art.sprite(kDemoSignSprite));
    return overlays;
}

std::vector<TilePos> unknownObjects(const Scene& scene) {
    const Definitions& definitions = scene.art.definitions();
    const Grid<Code>& objects = scene.state.objects;
    std::vector<TilePos> tiles;
    int index = 0;
    for (const Code code : objects.cells()) {
        if (code != 0 && !definitions.object(code).isDefined())
            tiles.push_back({index % objects.width(), index / objects.width()});
        ++index;
    }
    return tiles;
}

}  // namespace ww
