// What the parts of compileClasses share.
#pragma once

#include "tools/ecwolf/classes.h"

#include <deque>

namespace ww {

/// Which of ECWolf's own classes a class descends from.
enum class Family : std::uint8_t {
    Actor,
    Spawner,
    PatrolPoint,
    Player,
    Inventory,
    Health,
    Ammo,
    Key,
    Score,
    Life,
    Backpack,
    Custom,
    Giver,
    Weapon
};

/// A state of a class, which is one of the original's or else one of a script.
struct ClassFrame {
    std::optional<StateRow> stockRow;
    const ScriptState* script = nullptr;
    const ScriptClass* owner = nullptr;
    int next = -1;      ///< -1 removes the actor.
    std::string label;  ///< Instead of `next`, whatever a descendant makes of this label.
    int offset = 0;
};

/// A class with all that it inherits.
struct ClassDraft {
    ThingClass result;
    const ScriptClass* script = nullptr;
    Family family = Family::Actor;
    std::optional<ActorKind> stockActor;  ///< That it descends from. Likewise the next two.
    Pickup stockPickup = Pickup::None;
    std::optional<Weapon> stockWeapon;
    int stockSprite = -1;
    ClassDraft* ammunitionClass = nullptr;
    std::map<std::string, std::vector<const ScriptCall*>> properties;  ///< Some can be given several times.
    std::map<std::string, bool> flags;
    std::vector<ClassFrame> frames;
    std::map<std::string, int> labels;
    int keys = 0;
    std::optional<ActorKind> actor;
    bool hasPickup = false;

    [[nodiscard]] bool has(const std::string& flag) const { return flags.contains(flag) && flags.at(flag); }
    /// The frame that a label leads to, or -1.
    [[nodiscard]] int frameAt(const std::string& label, int offset = 0) const;
    [[nodiscard]] int frameAfter(int frame) const;
};

/// Turns DECORATE's classes into entries of the Cast.
class ClassCompiler {
public:
    ClassCompiler(const ClassSources& sources, LumpShelf& shelf, Definitions& game, Remarks& remarks);

    [[nodiscard]] ClassTable compile();

private:
    class ActorBuilder;

    // class_declarations.cpp
    void declareStock();
    ClassDraft& declare(const std::string& name, Family family);
    void declareScripted(const ScriptClass& script);
    void readTraits(ClassDraft& draft, const ScriptClass& script);
    void readFrames(ClassDraft& draft, const ScriptClass& script);
    void assignKeys();
    void finishClass(ClassDraft& draft);
    [[nodiscard]] ClassDraft* find(std::string_view name);
    /// The class that an argument names, or what replaces it. Says so if there is none.
    [[nodiscard]] ClassDraft* classIn(const ClassDraft& user, const ScriptCall& call, std::size_t index,
                                      bool isSpawned = true);
    [[nodiscard]] Formula formulaIn(const ClassDraft& user, const ScriptCall& call, std::size_t index,
                                    double usual = 0);
    [[nodiscard]] double numberIn(const ClassDraft& user, const ScriptCall& call, std::size_t index, double usual = 0);
    [[nodiscard]] static std::string textIn(const ScriptCall& call, std::size_t index);
    [[nodiscard]] static const ScriptCall* property(const ClassDraft& draft, const std::string& name);
    [[nodiscard]] std::optional<double> numberOf(const ClassDraft& draft, const std::string& name,
                                                 std::size_t index = 0);
    /// Leaves `value` alone unless the class has the property.
    void readWhole(const ClassDraft& draft, const std::string& name, int& value, int most);
    void readSound(const ClassDraft& draft, const std::string& name, int& sound);
    [[nodiscard]] int soundNamed(const std::string& name);
    [[nodiscard]] SpriteFrame spriteOf(const ClassDraft& draft, int frame, bool isWeapon = false);
    [[nodiscard]] std::string idFor(const ClassDraft& draft) const;
    /// Says that an action is not played, unless it changes nothing that matters.
    void passOver(ClassDraft& draft, const ClassFrame& frame, const ScriptCall& call);

    // class_actors.cpp
    /// Its entry is filled in later, since actors may name one another.
    [[nodiscard]] ActorKind actorOf(ClassDraft& draft);
    void buildActor(ClassDraft& draft);
    void readActorProperties(ClassDraft& draft, ActorInfo& actor);
    [[nodiscard]] static Role roleOf(const ClassDraft& draft);

    // class_items.cpp
    [[nodiscard]] Pickup pickupOf(ClassDraft& draft);
    [[nodiscard]] Pickup dropOf(ClassDraft& dropper, const ScriptCall& call);
    void fillPickup(ClassDraft& draft, PickupInfo& pickup);
    void give(ClassDraft& giver, ClassDraft* given, int amount, PickupInfo& pickup);
    void runPickupStates(ClassDraft& draft, PickupInfo& pickup);
    [[nodiscard]] int ammunitionOf(ClassDraft* draft);
    [[nodiscard]] std::optional<Weapon> weaponOf(ClassDraft& draft);
    void readAttack(ClassDraft& draft, WeaponInfo& weapon);
    [[nodiscard]] bool readStrike(ClassDraft& draft, const ScriptCall& call, WeaponInfo& weapon);
    void readPlayer();

    const ClassSources& m_sources;
    LumpShelf& m_shelf;
    Definitions& m_game;
    Remarks& m_remarks;
    Constants m_constants = stockConstants();
    std::map<std::string, ClassDraft> m_drafts;
    std::deque<ClassDraft*> m_unbuilt;
    ClassTable m_table;
};

}  // namespace ww
