#pragma once

#include "engine/art/pictures.h"
#include "engine/art/texture.h"
#include "engine/rules/definitions.h"

#include <memory>

namespace ww {

struct GameSet;

/// A wall or door has one picture for its north and south faces, and usually a darker one for east and west.
enum class Facing : std::uint8_t { NorthSouth, EastWest };

/// The last eight wall pages, two each.
enum class DoorPart : std::uint8_t { Plain, Jamb, Elevator, Locked };

/// Everything that is drawn, by meaning. Each item comes from the set, else from the fallback set, else is a labelled
/// stand-in, so no request fails. Items are decoded when first asked for.
///
/// It keeps its own copy of what it needs, so build a new one when the set's art or the definitions change. Copies
/// share their items, any thread may ask for them, and references last as long as any copy does.
class GameArt {
public:
    /// With neither set, everything is a stand-in.
    explicit GameArt(const Definitions& definitions, const GameSet* set = nullptr, const GameSet* fallback = nullptr);

    [[nodiscard]] const Definitions& definitions() const;
    [[nodiscard]] const Palette& palette() const { return definitions().palette; }

    /// The picture of a wall or door code.
    [[nodiscard]] const Texture& tile(Code code, Facing facing = Facing::NorthSouth) const;
    /// The same for one side of it, which in an ECWolf mod may have a picture of its own.
    [[nodiscard]] const Texture& face(Code code, Direction side) const;
    [[nodiscard]] const Texture& wallPage(int page) const;
    [[nodiscard]] const Texture& door(DoorPart part, Facing facing) const;
    /// Numbered as in version 1.4, whatever the set's own numbering.
    [[nodiscard]] const Texture& sprite(int number) const;
    /// `frame` is 0 at rest, and otherwise an AttackStep's.
    [[nodiscard]] const Texture& weapon(Weapon weapon, int frame) const;
    /// The sprite of an object code, or a sign bearing the code if it has none.
    [[nodiscard]] const Texture& object(Code code) const;
    [[nodiscard]] const IndexedImage& picture(PictureRole role, int index = 0) const;

    // Whether the set itself has an item, as opposed to the fallback set or a stand-in.
    [[nodiscard]] bool hasTile(Code code) const;
    [[nodiscard]] bool hasWallPage(int page) const;
    [[nodiscard]] bool hasSprite(int number) const;

private:
    struct Store;

    std::shared_ptr<Store> m_store;
};

}  // namespace ww
