#include "engine/render/screen.h"

namespace ww {

namespace {

const IndexedImage& faceOf(const GameArt& art, const GameState& state) {
    switch (state.face.mood) {
    case Face::Mood::Grinning: return art.picture(PictureRole::FaceGrinning);
    case Face::Mood::Shocked: return art.picture(PictureRole::FaceShocked);
    case Face::Mood::Bored1: return art.picture(PictureRole::FaceBored, 0);
    case Face::Mood::Bored2: return art.picture(PictureRole::FaceBored, 1);
    case Face::Mood::Mutated: return art.picture(PictureRole::FaceMutated);
    case Face::Mood::Plain: break;
    }
    if (state.inventory.health <= 0)
        return art.picture(PictureRole::FaceDead);
    if (state.cheats.god && art.definitions().edition() == Edition::Spear)
        return art.picture(PictureRole::FaceInvulnerable, state.face.glance);
    const int band = std::max(kMaxHealth - state.inventory.health, 0) / 16;
    return art.picture(PictureRole::Face, 3 * band + state.face.glance);
}

void drawStatusNumber(const GameArt& art, IndexedImage& bar, int x, int digits, int number) {
    number = std::max(number, 0);
    for (int place = digits - 1; place >= 0; --place, number /= 10) {
        const bool blank = number == 0 && place < digits - 1;
        drawPicture(blank ? art.picture(PictureRole::StatusBlank) : art.picture(PictureRole::StatusDigit, number % 10),
                    bar, x + 8 * place, 16);
    }
}

}  // namespace

int floorNumber(Edition edition, int slot) {
    if (edition != Edition::Spear)
        return slot % 10 + 1;
    return slot == kSpearFinalSlot ? 18 : slot + 1;
}

void drawStatusBar(const GameArt& art, const GameState& state, IndexedImage& screen) {
    const Inventory& inventory = state.inventory;
    IndexedImage bar = IndexedImage::filled(kScreenWidth, kStatusBarHeight, kSurroundColour);
    drawPicture(art.picture(PictureRole::StatusBar), bar, 0, 0);
    drawStatusNumber(art, bar, 16, 2, floorNumber(art.definitions().edition(), state.slot));
    drawStatusNumber(art, bar, 48, 6, inventory.score);
    drawStatusNumber(art, bar, 112, 1, inventory.lives);
    drawPicture(faceOf(art, state), bar, 136, 4);
    drawStatusNumber(art, bar, 168, 3, inventory.health);
    const WeaponInfo& weapon = art.definitions().of(inventory.inHand);
    const int rounds = inventory.ammo[weapon.ammunition == kNoAmmunition ? kBullets : weapon.ammunition];
    const int digits = rounds < 100 ? 2 : 3;
    drawStatusNumber(art, bar, 232 - 8 * digits, digits, rounds);
    drawPicture(art.picture(PictureRole::StatusKey, (inventory.keys & kGoldKey) != 0 ? 1 : 0), bar, 240, 4);
    drawPicture(art.picture(PictureRole::StatusKey, (inventory.keys & kSilverKey) != 0 ? 2 : 0), bar, 240, 20);
    drawPicture(art.picture(PictureRole::StatusWeapon, weapon.picture), bar, 256, 8);

    PixelRect area = scaledToScreen(screen, {0, 0, kScreenWidth, kStatusBarHeight});
    area.y = screen.height - area.height;
    fillRect(screen, {0, area.y, screen.width, area.height}, kSurroundColour);
    drawStretched(bar, screen, area);
}

}  // namespace ww
