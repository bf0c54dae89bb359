#pragma once

#include <cstdint>
#include <string>

namespace ww {

enum class Game : std::uint8_t { Wolfenstein, Spear };

/// Which chunk of VGAGRAPH holds which picture. For a mod with a count of its own, this is the nearest fit.
enum class PictureNumbering : std::uint8_t { Apogee10, Apogee11, Apogee14, Activision, SpearDemo, Spear };

enum class SpriteNumbering : std::uint8_t {
    Version10,  ///< 388 sprites: no sprite 1, so the rest start one lower, and the running hero is at 360.
    Version11,  ///< 434 sprites: the running hero is at 406.
    Version14,  ///< The numbering of the definitions, and the only one in Spear of Destiny.
};

/// Which game a set is for, and how its files number things.
struct Release {
    Game game = Game::Wolfenstein;
    bool shareware = false;  ///< Also true of the Spear demo.
    PictureNumbering pictures = PictureNumbering::Activision;
    SpriteNumbering sprites = SpriteNumbering::Version14;
    std::string name = "Wolfenstein 3D mod";  ///< Such as "Wolfenstein 3D shareware 1.4".
    bool unmodified = false;                  ///< Every file is as that release shipped it.
    /// The files are those of another game with the same formats, which `name` names. Its codes mean other things.
    bool isOtherGame = false;

    bool operator==(const Release&) const = default;
};

}  // namespace ww
