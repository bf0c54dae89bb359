// Finding and writing entries in a parsed definitions file. For this layer only.
#pragma once

#include "tools/definitions/fields.h"

#include <nlohmann/json_fwd.hpp>

namespace ww {

using FileJson = nlohmann::ordered_json;

/// Changes a file, which may be empty, and keeps its comments and layout. Its version rises if it has to.
[[nodiscard]] Result<std::string> withChange(std::string_view json, const std::function<void(FileJson&)>& change);

/// The whole entry of a code.
[[nodiscard]] FileJson entryOfTile(int code, const TileDef& tile);
[[nodiscard]] FileJson entryOfObject(int code, const ObjectDef& object, const Cast& cast);
[[nodiscard]] FileJson jsonOfValue(const FieldValue& value);
[[nodiscard]] FileJson jsonOfSteps(const std::vector<AttackStep>& steps);
[[nodiscard]] bool needsVersion2(const FileJson& file);

/// The key of the actor of a state, or of the weapon of a step. Any other key is its own owner.
[[nodiscard]] EntryKey ownerOf(const EntryKey& key);
/// Such as "actors".
[[nodiscard]] const char* nameInFile(EntryList list);
/// The entries with a key, in the order of the file. A step has none, since its weapon states all or none.
[[nodiscard]] std::vector<const FileJson*> entriesFor(const FileJson& file, const EntryKey& key);
[[nodiscard]] std::vector<FileJson*> entriesFor(FileJson& file, const EntryKey& key);
/// The last entry that defines an object code, perhaps as one of its facings. Null if there is none.
[[nodiscard]] const FileJson* entryCovering(const FileJson& file, int code);
/// The entry that has the last word, which is added if need be. `game` is what the file says so far.
[[nodiscard]] FileJson& entryToWrite(FileJson& file, const Definitions& game, const EntryKey& key);
/// Also drops a list that is left empty.
void eraseEntriesIf(FileJson& holder, const char* list, const std::function<bool(const FileJson&)>& goes);
void eraseEntries(FileJson& file, const Definitions& game, const EntryKey& key);

}  // namespace ww
