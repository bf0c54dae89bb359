#pragma once

#include <cstdint>
#include <optional>

namespace ww {

struct GameSet;

/// The pictures that the engine shows, whatever their chunk numbers. Some are a series, counted from 0.
enum class PictureRole : std::uint8_t {
    StatusBar,
    StatusWeapon,  ///< By WeaponInfo::picture.
    StatusKey,     ///< The empty slot, gold, silver.
    StatusBlank,
    StatusDigit,
    Face,  ///< Three glances for each of seven bands of health, the healthiest first.
    FaceDead,
    FaceGrinning,
    FaceMutated,
    FaceInvulnerable,  ///< Three glances. Like the next two, only in Spear of Destiny.
    FaceBored,         ///< Two.
    FaceShocked,
    Paused,
    TallyHero,  ///< Breathing in, breathing out, victorious.
    TallyDigit,
    TallyLetter,
    TallyColon,
    TallyPercent,
    TallyExclamation,
    TallyApostrophe,
};

/// The chunk of the set's VGAGRAPH that plays a role, if there is one.
[[nodiscard]] std::optional<int> findPictureChunk(const GameSet& set, PictureRole role, int index = 0);

}  // namespace ww
