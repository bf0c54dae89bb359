// What names an asset by its number.
#pragma once

#include "tools/assets/shelf.h"
#include "tools/definitions/fields.h"

namespace ww {

/// A field of the definitions that holds the numbers of sprites, effects, a sample or a track.
struct FieldReference {
    EntryKey key;
    std::string field;
    FieldValue value;

    /// Without -1, which is none.
    [[nodiscard]] std::vector<int> numbers() const;
};

[[nodiscard]] std::vector<FieldReference> fieldsNaming(const Project& project, Shelf shelf);

/// The sprites of one state or weapon, which must keep their distances from the first. They are the set's own numbers.
struct SpriteRun {
    EntryKey key;
    std::vector<int> sprites;
};

[[nodiscard]] std::vector<SpriteRun> spriteRunsOf(const Project& project);

/// The page of a tile's north and south faces, if it has one of its own that the set has room for.
[[nodiscard]] std::optional<int> pageOfCode(const Project& project, Code code);
/// Every code of the wall plane that may have one.
[[nodiscard]] std::vector<Code> picturedCodes(const Project& project);

/// The assets that the game's own code asks for by number, each with what for.
[[nodiscard]] std::map<int, std::string> fixedUsesOn(const Project& project, Shelf shelf);

/// Where a help or end text gives the chunk of a picture.
struct PictureMention {
    std::size_t offset = 0;
    std::size_t length = 0;
    int chunk = 0;
};

[[nodiscard]] std::vector<PictureMention> picturesMentionedIn(std::string_view text);

}  // namespace ww
