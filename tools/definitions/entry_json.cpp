#include "tools/definitions/entry_json.h"

#include "engine/rules/definition_names.h"

#include <nlohmann/json.hpp>

namespace ww {
namespace {

FileJson bareEntry(const EntryKey& key) {
    switch (key.list) {
    case EntryList::Objects:
    case EntryList::Tiles: return {{"code", key.number}};
    case EntryList::Sounds:
    case EntryList::Music: return {{"number", key.number}};
    case EntryList::Levels: return {{"slot", key.number}};
    case EntryList::States: return {{"id", key.state}};
    default: return {{"id", key.id}};
    }
}

bool isEntryLike(const FileJson& entry, const FileJson& bare) {
    const auto field = entry.find(bare.begin().key());
    return field != entry.end() && *field == bare.front();
}

template <typename Json>
std::vector<Json*> findEntries(Json& file, const EntryKey& key) {
    const FileJson bare = bareEntry(key);
    const char* list = nameInFile(key.list);
    std::vector<Json*> found;
    for (Json* holder : key.list >= EntryList::States ? findEntries(file, ownerOf(key)) : std::vector{&file}) {
        for (std::size_t at = 0; holder->contains(list) && at < holder->at(list).size(); ++at) {
            if (Json& entry = holder->at(list)[at]; isEntryLike(entry, bare))
                found.push_back(&entry);
        }
    }
    return found;
}

/// A state that does not say what follows may lead to its neighbour in the list, which is about to change.
void pinSuccessor(FileJson& state, const Definitions& game, const EntryKey& sibling, const std::string& successor) {
    const EntryKey key{EntryList::States, sibling.id, 0, state.value("id", "")};
    if (!state.contains("next") && isDefined(game, key) &&
        game.cast.nameOf(Subject{game, key}.as<StateRow>().next) == successor)
        state["next"] = successor;
}

bool isVersion2Entry(const FileJson& entry) {
    constexpr int kKeysOfVersion1 = 15;
    const Cast& stock = Definitions::builtIn(Edition::Registered).cast;
    const auto placeOf = [&](const char* field, const auto& list, auto projection) {
        return entry.contains(field)
                   ? std::ranges::find(list, entry[field].get<std::string>(), projection) - list.begin()
                   : 0;
    };
    const auto kind = placeOf("kind", kObjectKindNames, std::identity());
    const auto has = [&](const char* field) { return entry.contains(field); };
    return std::ranges::any_of(
               std::array{"becomes", "to", "secret", "sound", "next", "secretNext", "floor", "equipment"}, has) ||
           (has("slot") && has("name")) || entry.value("keys", 0) > kKeysOfVersion1 ||
           (kind >= static_cast<int>(ObjectKind::Teleporter) && kind < std::ssize(kObjectKindNames)) ||
           placeOf("actor", stock.actors, &ActorInfo::id) >= static_cast<int>(ActorKind::Breakable) ||
           placeOf("pickup", stock.pickups, &PickupInfo::id) > static_cast<int>(Pickup::FourthKey);
}

}  // namespace

FileJson jsonOfValue(const FieldValue& value) {
    return std::visit([](const auto& held) { return FileJson(held); }, value);
}

FileJson jsonOfSteps(const std::vector<AttackStep>& steps) {
    auto entries = FileJson::array();
    for (const AttackStep& step : steps) {
        FileJson entry{{"tics", step.tics}};
        if (step.frame != std::ssize(entries) + 1)
            entry["frame"] = step.frame;
        if (step.strikes)
            entry["strikes"] = true;
        if (step.repeatFrom != 0)
            entry["repeatFrom"] = step.repeatFrom;
        entries.push_back(std::move(entry));
    }
    return entries;
}

bool needsVersion2(const FileJson& file) {
    const auto isStated = [&](const char* list) { return file.contains(list); };
    const auto hasNewEntry = [&](const char* list) {
        return isStated(list) && std::any_of(file[list].begin(), file[list].end(), isVersion2Entry);
    };
    return std::ranges::any_of(std::array{"actors", "weapons", "ammunition", "pickups"}, isStated) ||
           std::ranges::any_of(std::views::keys(kAssetNameLists), isStated) ||
           std::ranges::any_of(std::array{"tiles", "objects", "levels"}, hasNewEntry);
}

EntryKey ownerOf(const EntryKey& key) {
    if (key.list < EntryList::States)
        return key;
    return {key.list == EntryList::States ? EntryList::Actors : EntryList::Weapons, key.id};
}

const char* nameInFile(EntryList list) {
    constexpr std::array kListNames{"actors", "weapons", "ammunition", "pickups", "objects", "tiles",
                                    "sounds", "music",   "levels",     "states",  "steps"};
    return kListNames[static_cast<std::size_t>(list)];
}

std::vector<const FileJson*> entriesFor(const FileJson& file, const EntryKey& key) {
    return findEntries(file, key);
}

std::vector<FileJson*> entriesFor(FileJson& file, const EntryKey& key) {
    return findEntries(file, key);
}

const FileJson* entryCovering(const FileJson& file, int code) {
    const FileJson* last = nullptr;
    if (!file.contains("objects"))
        return last;
    for (const FileJson& entry : file["objects"]) {
        const int first = entry.value("code", 0);
        if (code == first || (code > first && entry.contains("facings") && code < first + std::ssize(entry["facings"])))
            last = &entry;
    }
    return last;
}

FileJson& entryToWrite(FileJson& file, const Definitions& game, const EntryKey& key) {
    const bool isState = key.list == EntryList::States;
    FileJson& holder = isState ? entryToWrite(file, game, ownerOf(key)) : file;
    FileJson& list = holder[nameInFile(key.list)];
    const FileJson bare = bareEntry(key);
    for (std::size_t at = list.size(); at-- > 0;) {
        if (isEntryLike(list[at], bare) &&
            (key.list != EntryList::Objects || entryCovering(file, key.number) == &list[at]))
            return list[at];
    }
    if (isState && !list.empty())
        pinSuccessor(list.back(), game, key, list.back().value("id", ""));
    list.push_back(bare);
    return list.back();
}

void eraseEntriesIf(FileJson& holder, const char* list, const std::function<bool(const FileJson&)>& goes) {
    if (holder.contains(list) && holder[list].is_array() &&
        std::erase_if(holder[list].get_ref<FileJson::array_t&>(), goes) > 0 && holder[list].empty())
        holder.erase(list);
}

void eraseEntries(FileJson& file, const Definitions& game, const EntryKey& key) {
    const auto goes = [bare = bareEntry(key)](const FileJson& entry) { return isEntryLike(entry, bare); };
    if (key.list != EntryList::States) {
        eraseEntriesIf(file, nameInFile(key.list), goes);
        return;
    }
    for (FileJson* actor : entriesFor(file, ownerOf(key))) {
        for (std::size_t at = 1; actor->contains("states") && at < actor->at("states").size(); ++at) {
            if (FileJson& states = actor->at("states"); goes(states[at]))
                pinSuccessor(states[at - 1], game, key, key.state);
        }
        eraseEntriesIf(*actor, "states", goes);
    }
}

}  // namespace ww
