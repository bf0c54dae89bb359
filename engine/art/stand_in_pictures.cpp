#include "engine/art/sketch.h"
#include "engine/art/stand_ins.h"

#include <string>

namespace ww {

namespace {

constexpr Rgb kFieldColour{0, 0, 165};
constexpr Rgb kBackdropColour{0, 64, 64};

Sketch filledSketch(const Palette& palette, int width, int height, Rgb colour) {
    Sketch sketch(palette, IndexedImage::filled(width, height));
    sketch.box(0, 0, width, height, colour);
    return sketch;
}

IndexedImage sketchStatusBar(const Palette& palette) {
    struct Field {
        int left;
        int width;
        std::string_view heading;
    };
    constexpr std::array<Field, 8> kFields{{{7, 35, "Floor"},
                                            {43, 56, "Score"},
                                            {100, 33, "Lives"},
                                            {134, 28, ""},
                                            {163, 42, "Health"},
                                            {206, 32, "Ammo"},
                                            {239, 10, ""},
                                            {250, 63, ""}}};
    Sketch sketch = filledSketch(palette, 320, 40, kBackdropColour);
    for (const Field& field : kFields) {
        sketch.panel(field.left, 3, field.width, 34, kFieldColour);
        sketch.text(field.left + (field.width + 1) / 2, 7, field.heading, shaded(kInkWhite, 75));
    }
    sketch.text(197, 17, "%", kInkWhite, 1, 2);
    return sketch.finish();
}

IndexedImage sketchFace(const Palette& palette, PictureRole role, int index) {
    const bool glances = role == PictureRole::Face || role == PictureRole::FaceInvulnerable;
    const bool dead = role == PictureRole::FaceDead || role == PictureRole::FaceMutated;
    const int wounds = role == PictureRole::Face ? index / 3 : dead ? 7 : 0;
    Sketch sketch = filledSketch(palette, 24, 32, shaded(kInkSteel, 45));
    sketch.oval(2, 2, 20, 28, role == PictureRole::FaceMutated ? kInkSteel : kInkSkin);
    for (int wound = 0; wound < wounds; ++wound)
        sketch.box(5 + wound * 6 % 14, 6 + wound % 2 * 10, 2, 3 + wound, kInkRed);
    for (const int eye : {5, 13}) {
        if (dead) {
            sketch.box(eye, 14, 6, 1, kInkBlack);
            continue;
        }
        sketch.box(eye, 12, 6, 3, role == PictureRole::FaceInvulnerable ? kInkGold : kInkWhite);
        sketch.box(eye + (glances ? index % 3 * 2 : 2), 12, 2, 3, kInkBlack);
    }
    if (role == PictureRole::FaceShocked)
        sketch.oval(9, 20, 6, 7, kInkBlack);
    else if (role == PictureRole::FaceGrinning)
        sketch.oval(6, 21, 12, 4, kInkWhite);
    else
        sketch.box(8, 23, 8, role == PictureRole::FaceBored ? 3 : 1, kInkBlack);
    return sketch.finish();
}

IndexedImage sketchKey(const Palette& palette, int index) {
    Sketch sketch = filledSketch(palette, 8, 16, kFieldColour);
    if (index > 0) {
        const Rgb metal = index == 1 ? kInkGold : shaded(kInkWhite, 85);
        sketch.oval(1, 1, 6, 6, metal);
        sketch.box(3, 6, 2, 9, metal);
        sketch.box(5, 12, 2, 2, metal);
    }
    return sketch.finish();
}

IndexedImage sketchHero(const Palette& palette, int index) {
    const int width = index == 2 ? 88 : 104;
    const int rise = index == 1 ? 1 : 0;
    Sketch sketch = filledSketch(palette, width, 88, kBackdropColour);
    sketch.panel(width / 2 - 28, 52 - rise, 56, 38, kInkSteel);
    sketch.oval(width / 2 - 17, 10 - rise, 34, 46, kInkSkin);
    sketch.box(width / 2 - 9, 27 - rise, 4, 4, kInkBlack);
    sketch.box(width / 2 + 5, 27 - rise, 4, 4, kInkBlack);
    sketch.oval(width / 2 - 8, 41 - rise, 16, 5, kInkWhite);
    return sketch.finish();
}

IndexedImage sketchLargeCharacter(const Palette& palette, int character, int width) {
    Sketch sketch = filledSketch(palette, width, 16, kBackdropColour);
    const std::string line(1, static_cast<char>(character));
    sketch.text(width / 2 + 1, 2, line, kInkBlack, 2, 2);
    sketch.text(width / 2, 1, line, kInkWhite, 2, 2);
    return sketch.finish();
}

}  // namespace

IndexedImage standInPicture(const Palette& palette, PictureRole role, int index) {
    using enum PictureRole;
    switch (role) {
    case StatusBar: return sketchStatusBar(palette);
    case StatusWeapon: {
        constexpr std::array<std::string_view, 4> kNames{"Knife", "Pistol", "Machine gun", "Chain gun"};
        Sketch sketch = filledSketch(palette, 48, 24, kFieldColour);
        sketch.label(index < 2 ? 17 : 21, kNames[static_cast<std::size_t>(index) % kNames.size()]);
        return sketch.finish();
    }
    case StatusKey: return sketchKey(palette, index);
    case StatusBlank:
    case StatusDigit: {
        Sketch sketch = filledSketch(palette, 8, 16, kFieldColour);
        for (const int centre : {4, 5})
            sketch.text(centre, 1, role == StatusDigit ? std::to_string(index) : "", kInkWhite, 1, 2);
        return sketch.finish();
    }
    case Paused: {
        Sketch sketch = filledSketch(palette, 64, 32, kFieldColour);
        sketch.panel(0, 0, 64, 32, kFieldColour);
        sketch.text(32, 9, "Paused", kInkWhite, 1, 2);
        return sketch.finish();
    }
    case TallyHero: return sketchHero(palette, index);
    case TallyDigit: return sketchLargeCharacter(palette, '0' + index, 16);
    case TallyLetter: return sketchLargeCharacter(palette, 'A' + index, 16);
    case TallyColon: return sketchLargeCharacter(palette, ':', 8);
    case TallyPercent: return sketchLargeCharacter(palette, '%', 16);
    case TallyExclamation: return sketchLargeCharacter(palette, '!', 8);
    case TallyApostrophe: return sketchLargeCharacter(palette, '\'', 8);
    default: return sketchFace(palette, role, index);
    }
}

}  // namespace ww
