#pragma once

#include "formats/ecwolf/lock_defs.h"
#include "tools/ecwolf/expressions.h"
#include "tools/ecwolf/remarks.h"
#include "tools/ecwolf/shelf.h"

namespace ww {

/// What a class of ECWolf is among our definitions.
struct ThingClass {
    std::string name;  ///< As it is declared.
    /// It has no facing and no skill yet. Its kind is None for a class that is never placed.
    ObjectDef object;
    std::string replacement;  ///< The class that comes in its stead, if any.
    bool isStock = false;
    std::optional<Weapon> weapon;
    std::optional<int> ammunition;  ///< If it is the class that stands for a kind of it.
};

/// The key bits that a lock needs.
struct LockKeys {
    int keys = 0;
    bool isDoubtful = false;
};

/// ECWolf's own classes, and a mod's.
struct ClassTable {
    std::map<std::string, ThingClass> byName;  ///< In small letters.
    std::map<int, std::string> byNumber;
    std::map<int, LockKeys> locks;
    std::string player = "BJPlayer";
    Equipment startingEquipment;

    /// By its name in any letter case, or its number. Null if there is none.
    [[nodiscard]] const ThingClass* find(std::string_view name) const;
    /// The same, or whatever replaces that.
    [[nodiscard]] const ThingClass* findSpawned(std::string_view name) const;
    [[nodiscard]] LockKeys keysOf(int lock) const;
};

/// A key that nothing gives, for a lock that is not defined.
constexpr int kUnobtainableKey = 128;

struct ClassSources {
    Decorate decorate;
    std::map<int, Lock> locks;
    std::string playerClass;
};

/// Adds the mod's actors, pickups and weapons to the cast of `game`.
[[nodiscard]] ClassTable compileClasses(const ClassSources& sources, LumpShelf& shelf, Definitions& game,
                                        Remarks& remarks);

/// Makes sure of what a pickup gives.
void addToEquipment(Equipment& equipment, const PickupInfo& pickup);

}  // namespace ww
