// From ECWolf's pictures to the pages that the original's renderer draws.
#pragma once

#include "formats/base/image.h"
#include "formats/ecwolf/lumps.h"
#include "formats/ecwolf/texture_defs.h"

namespace ww {

/// A picture as ECWolf places it.
struct PlacedPicture {
    IndexedImage image;
    double xScale = 1;  ///< Pixels to a unit.
    double yScale = 1;
    double xOffset = 0;  ///< The pixel that stands on an actor's place.
    double yOffset = 0;
};

/// A picture that is not read until it is wanted.
struct PictureSource {
    std::size_t key = 0;  ///< As a deferred Blob's.
    std::function<Result<PlacedPicture>()> load;
    std::string path;  ///< Of its file, if it is one of the mod's.
    bool isComposed = false;
};

/// ECWolf shows the original's weapons at this scale, and with these offsets.
constexpr double kWeaponScale = 0.4;
constexpr int kWeaponXOffset = -32;
constexpr int kWeaponYOffset = 4;

enum class PageUse : std::uint8_t { Wall, Sprite, Weapon };

[[nodiscard]] PictureSource sourceOfLump(const Lump& lump, std::shared_ptr<const Palette> palette);
/// A page of VSWAP. One that is empty still has its size and its offsets.
[[nodiscard]] PictureSource sourceOfPage(const Blob& page, PageUse use, int artSize);
/// `patches` are those of the definition, with no function where there is no such picture.
[[nodiscard]] PictureSource composedSource(const TextureDef& def, std::vector<PictureSource> patches);
/// A finer picture in the place of another.
[[nodiscard]] PictureSource hiresSource(const PictureSource& original, const PictureSource& finer);

struct SpriteView {
    bool isMirrored = false;
    bool isWeapon = false;
    double xScale = 1;  ///< Of the actor.
    double yScale = 1;
};

// These give deferred pages. Whatever of a picture lies outside one tile is cut off.
[[nodiscard]] Blob wallPageOf(const PictureSource& source);
[[nodiscard]] Blob spritePageOf(const PictureSource& source, SpriteView view, int artSize);
[[nodiscard]] Blob pictureChunkOf(const PictureSource& source, int width, int height);

[[nodiscard]] IndexedImage resizedImage(const IndexedImage& image, int width, int height);
/// "#RRGGBB", or three numbers in hexadecimal with blanks between.
[[nodiscard]] std::optional<Rgb> colourNamed(std::string_view name);
[[nodiscard]] std::string nameOfColour(Rgb colour);

}  // namespace ww
