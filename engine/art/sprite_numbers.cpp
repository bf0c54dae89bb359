#include "engine/art/sprite_numbers.h"

#include "formats/base/text.h"
#include "formats/gameset/game_set.h"

namespace ww {

namespace {

constexpr int kFirstHeroSprite = 408;

/// The number that the other game gives the same sprite, or -1.
int numberInOtherGame(Edition edition, int number) {
    const Edition other = edition == Edition::Spear ? Edition::Registered : Edition::Spear;
    if (number <= kDeathCameraSignSprite)
        return number;
    if (number >= kFirstWeaponSprite.in(edition))
        return number - kFirstWeaponSprite.in(edition) + kFirstWeaponSprite.in(other);
    const Definitions& ours = Definitions::builtIn(edition);
    if (const auto pose = findPose(ours.cast, number)) {
        const int first = Definitions::builtIn(other).of(pose->kind).row(pose->row->id).sprite;
        return first < 0 ? -1 : first + pose->view;
    }
    const auto code = ours.findObject([number](const ObjectDef& object) { return object.sprite == number; });
    if (!code)
        return -1;
    const ObjectDef& theirs = Definitions::builtIn(other).object(*code);
    return theirs.name == ours.object(*code).name ? theirs.sprite : -1;
}

int indexInVersion(SpriteNumbering numbering, int number) {
    if (numbering == SpriteNumbering::Version14 || number <= kDemoSignSprite)
        return number;
    const bool earliest = numbering == SpriteNumbering::Version10;
    const int hero = earliest ? 360 : 406;
    if (number >= kFirstHeroSprite)
        return number - kFirstHeroSprite + hero;
    if (earliest && number == kDeathCameraSignSprite)
        return -1;
    const int index = earliest ? number - 1 : number;
    return index < hero ? index : -1;
}

}  // namespace

std::optional<ActorPose> findPose(const Cast& cast, int sprite) {
    for (const ActorKind kind : cast.actorKinds()) {
        // The built-in scenery only borrows its pictures.
        if (kind == ActorKind::Breakable || kind == ActorKind::Explosive)
            continue;
        for (const StateRow& row : cast.of(kind).states) {
            const int view = sprite - row.sprite;
            const bool shown = view == 0 || (row.views == 8 && view > 0 && view < 8) || (row.views == 2 && view == 4);
            if (shown && row.sprite >= 0)
                return ActorPose{kind, &row, view};
        }
    }
    return std::nullopt;
}

bool hasStockSpriteCount(const SwapFile& swap) {
    constexpr std::array kCounts{388, 421, 434, 436};
    return std::ranges::count(kCounts, swap.spriteCount()) > 0;
}

std::optional<int> spriteIndexIn(const GameSet& set, Edition edition, int number) {
    const bool sameGame = (set.release.game == Game::Spear) == (edition == Edition::Spear);
    const int index = indexInVersion(set.release.sprites, sameGame ? number : numberInOtherGame(edition, number));
    return index < 0 ? std::nullopt : std::optional(index);
}

}  // namespace ww
