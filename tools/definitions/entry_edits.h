// Adding and deleting whole entries.
#pragma once

#include "tools/definitions/code_uses.h"
#include "tools/definitions/definitions_file.h"

namespace ww {

struct NewEntry {
    std::string text;  ///< Of the file.
    EntryKey key;
    std::optional<EntryKey> code;  ///< The object or tile that puts it in a map.
};

/// A new entry like `model`, which is one of the cast, an object or a tile. So that it can be placed at once, an actor
/// gets a code for each facing, skill and stance that its model has, a pickup gets an object, and a weapon gets both.
/// A door gets a code for each passage. Codes in `uses` are not taken, even if they have no definition.
[[nodiscard]] Result<NewEntry> withEntryLike(const DefinitionsFile& file, const EntryKey& model,
                                             const std::string& name, const CodeUses& uses);
/// New scenery that shows a sprite.
[[nodiscard]] Result<NewEntry> withObjectShowing(const DefinitionsFile& file, int sprite, const std::string& name,
                                                 const CodeUses& uses);

/// Drops all that the file says of an entry. If the file added it, the objects that place it go too, and it fails if
/// any other entry still names it.
[[nodiscard]] Result<std::string> withoutEntry(const DefinitionsFile& file, const EntryKey& key);

}  // namespace ww
