#include "engine/art/sketch.h"
#include "engine/art/stand_ins.h"

#include <string>

namespace ww {

namespace {

constexpr std::array<Rgb, 7> kBrickColours{
    {{130, 130, 130}, {150, 95, 55}, {0, 90, 160}, {165, 0, 0}, {0, 125, 0}, {130, 0, 130}, {135, 130, 0}}};

Rgb litFor(Facing facing, Rgb colour) {
    return facing == Facing::EastWest ? shaded(colour, 70) : colour;
}

}  // namespace

IndexedImage standInWall(const Palette& palette, int number, std::string_view name, Facing facing) {
    const Rgb colour = litFor(facing, kBrickColours[static_cast<std::size_t>(number + 6) % kBrickColours.size()]);
    Sketch sketch(palette, IndexedImage::filled(64, 64));
    for (int course = 0; course < 4; ++course) {
        for (int x = course % 2 * -16; x < 64; x += 32)
            sketch.panel(x, 16 * course, 32, 16, colour);
    }
    const std::string digits = std::to_string(number);
    sketch.text(33, 18, digits, kInkBlack, 2, 2);
    sketch.text(32, 17, digits, litFor(facing, kInkWhite), 2, 2);
    sketch.label(60, name, 3);
    return sketch.finish();
}

IndexedImage standInDoor(const Palette& palette, DoorPart part, Facing facing) {
    Sketch sketch(palette, IndexedImage::filled(64, 64));
    const Rgb colour = litFor(facing, part == DoorPart::Elevator ? kInkSteel : Rgb{0, 150, 150});
    sketch.panel(0, 0, 64, 64, colour);
    if (part == DoorPart::Jamb) {
        sketch.panel(27, 0, 10, 64, shaded(kInkSteel, 40));
        return sketch.finish();
    }
    sketch.panel(6, 6, 52, 52, shaded(colour, 80));
    sketch.panel(8, 30, 6, 12, part == DoorPart::Locked ? kInkGold : kInkWhite);
    sketch.label(24, part == DoorPart::Plain ? "Door" : part == DoorPart::Locked ? "Locked" : "Elevator");
    return sketch.finish();
}

}  // namespace ww
