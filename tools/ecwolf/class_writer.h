#pragma once

#include "tools/ecwolf/mod.h"

namespace ww {

/// Writes a DECORATE class for whatever in a mod's definitions ECWolf does not know yet.
class ClassWriter {
public:
    /// `known` is what `mod` comes to without the mod's own definitions, and `game` with them. All must outlive this.
    ClassWriter(const EcWolfMod& mod, const Definitions& known, const Definitions& game, const GameSet& set);

    /// Whether it plays and looks as the other does under the known definitions.
    [[nodiscard]] bool isAsKnown(const ObjectDef& object, const ObjectDef& other) const;
    /// For an actor or an item.
    [[nodiscard]] std::string classOf(const ObjectDef& object);
    [[nodiscard]] std::vector<std::string> classesOf(const Equipment& equipment);
    /// The number of a lock that needs these keys.
    [[nodiscard]] int lockFor(int keys);
    /// The lump of one of the set's assets.
    [[nodiscard]] std::string lumpName(AssetKind kind, int number) const;
    [[nodiscard]] int countOf(AssetKind kind) const { return static_cast<int>(m_labels.at(kind).size()); }
    /// The player's class, if the weapons need one of the mod's own.
    [[nodiscard]] std::optional<std::string> playerClass();

    /// Classes whose death is to win the game.
    [[nodiscard]] const std::vector<std::string>& finalBosses() const { return m_finalBosses; }
    /// A sentence for each thing that DECORATE cannot say.
    [[nodiscard]] const std::set<std::string>& errors() const { return m_errors; }
    /// Adds the scripts, and the pictures that only they use.
    [[nodiscard]] Result<> finish(FileContents& lumps);

private:
    // class_writer.cpp
    /// Gives the name for `key`, and whether it is new.
    std::pair<std::string, bool> nameFor(const std::string& key, std::string_view id);
    void addClass(const std::string& name, std::string_view parent, const std::string& properties,
                  const std::string& states);
    [[nodiscard]] std::string frameOf(int sprite, int views = 1);
    [[nodiscard]] std::string soundOf(int sound);
    [[nodiscard]] std::string soundOf(const std::vector<int>& sounds);
    [[nodiscard]] std::string stillStates(int sprite);
    [[nodiscard]] const ThingClass* findKnown(const std::function<bool(const ThingClass&)>& matches) const;

    // actor_writer.cpp
    [[nodiscard]] bool isKnown(ActorKind kind, int depth = 0) const;
    [[nodiscard]] bool actsLike(const ActorInfo& actor, const ActorInfo& model, int depth) const;
    [[nodiscard]] std::string actorClass(ActorKind kind, State first, int firstSprite = -1);
    [[nodiscard]] std::string propertiesOf(const ActorInfo& actor);
    [[nodiscard]] std::string statesOf(const ActorInfo& actor, State first);
    [[nodiscard]] std::string thinkerOf(const ActorInfo& actor, Think think);
    [[nodiscard]] std::vector<std::string> actionsOf(const ActorInfo& actor, const StateRow& row);

    // item_writer.cpp
    [[nodiscard]] bool isKnown(Pickup pickup) const;
    [[nodiscard]] bool isKnown(Weapon weapon) const;
    [[nodiscard]] bool isKnownAmmunition(int kind) const;
    [[nodiscard]] std::string pickupClass(Pickup pickup, int sprite);
    [[nodiscard]] std::string giftsOf(const PickupInfo& pickup);
    [[nodiscard]] std::string dropOf(Pickup pickup);
    [[nodiscard]] std::string ammunitionClass(int kind);
    [[nodiscard]] std::string keyClass(int bit);
    [[nodiscard]] std::string weaponClass(Weapon weapon);
    [[nodiscard]] std::string weaponFrame(const WeaponInfo& weapon, int frame);
    /// A class that is only ever given, never seen.
    [[nodiscard]] std::string tokenClass(const std::string& id, std::string_view parent, const std::string& properties);

    const EcWolfMod& m_mod;
    const Definitions& m_known;
    const Definitions& m_game;
    int m_artSize;
    std::vector<Asset> m_sprites;
    std::map<AssetKind, std::vector<ShelfLabel>> m_labels;
    std::map<std::string, std::string> m_names;
    std::set<std::string> m_namesTaken;
    std::map<int, int> m_locks;
    std::map<std::string, int> m_spritesToWrite;
    std::set<std::string> m_soundNames;
    std::map<std::string, std::string> m_scripts;
    std::vector<std::string> m_finalBosses;
    std::set<std::string> m_errors;
};

/// A state's length, as DECORATE counts it.
[[nodiscard]] std::string durationOf(int tics);

}  // namespace ww
