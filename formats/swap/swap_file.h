#pragma once

#include "formats/base/blob.h"
#include "formats/base/image.h"
#include "formats/base/result.h"

#include <optional>

namespace ww {

constexpr int kOriginalArtSize = 64;
constexpr int kDigitizedSampleRate = 7000;

/// The side of the square wall that fills a page of this size, if there is one.
[[nodiscard]] std::optional<int> wallSide(std::size_t pageBytes);

struct DigitizedSound {
    Blob samples;  ///< Unsigned 8-bit mono; 128 is silence. Empty if the set leaves this sound out.
    /// The length that the list gives a sound that is left out. The DOS game counts pages by it.
    int absentLength = 0;

    bool operator==(const DigitizedSound&) const = default;
};

/// VSWAP. Getters give nothing for a number that is out of range, absent or unreadable.
/// Setters grow the list as needed; to remove or insert, change the vectors.
struct SwapFile {
    std::vector<Blob> wallPages;    ///< As stored. An empty page is absent. The last eight are the doors.
    std::vector<Blob> spritePages;  ///< In the set's own numbering. The last twenty are the weapons.
    std::vector<DigitizedSound> sounds;
    int artSize = kOriginalArtSize;  ///< The width and height of its sprites, and of its usual wall.
    int pageAlignment = 512;         ///< 1 if the file came packed tight.
    bool padsEnd = true;             ///< Whether the last page is padded to the alignment too.
    /// The sound pages and their list as they were read, written again as long as they still give `sounds`.
    std::vector<Blob> storedSoundPages;

    [[nodiscard]] int wallCount() const { return static_cast<int>(wallPages.size()); }
    [[nodiscard]] int spriteCount() const { return static_cast<int>(spritePages.size()); }
    [[nodiscard]] int soundCount() const { return static_cast<int>(sounds.size()); }
    [[nodiscard]] bool hasWall(int page) const;
    [[nodiscard]] bool hasSprite(int index) const;

    /// Square, of any size. These decode on each call.
    [[nodiscard]] std::optional<IndexedImage> wall(int page) const;
    [[nodiscard]] std::optional<IndexedImage> sprite(int index) const;
    /// Valid as long as any copy of this file holds the sound.
    [[nodiscard]] ByteView sound(int index) const;

    /// Images must be artSize wide and high.
    [[nodiscard]] Result<> setWall(int page, const IndexedImage& image);
    [[nodiscard]] Result<> setSprite(int index, const IndexedImage& image);
    void setSound(int index, Bytes samples);

    /// Compares walls, sprites and sounds.
    bool operator==(const SwapFile& other) const;
};

}  // namespace ww
