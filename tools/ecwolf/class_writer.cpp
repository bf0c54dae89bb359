#include "tools/ecwolf/class_writer.h"

#include "tools/content/asset_files.h"
#include "tools/ecwolf/asset_lumps.h"
#include "tools/ecwolf/saving.h"
#include "tools/ecwolf/stock_names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cctype>

namespace ww {

std::string durationOf(int tics) {
    return fmt::format("{}{}", tics / 2, tics % 2 == 1 ? ".5" : "");
}

ClassWriter::ClassWriter(const EcWolfMod& mod, const Definitions& known, const Definitions& game, const GameSet& set)
    : m_mod(mod), m_known(known), m_game(game), m_artSize(set.swap ? set.swap->artSize : kOriginalArtSize) {
    for (const AssetKind kind : kAssetKinds) {
        if (kind == AssetKind::Spare)
            continue;
        std::vector<Asset> assets =
            assetsInUsualOrder(holdsKind(set, kind) ? set : mod.shelf().set(), kind, game.edition());
        m_labels[kind] = labelsFor(mod.shelf(), kind, static_cast<int>(assets.size()));
        if (kind == AssetKind::Sprite)
            m_sprites = std::move(assets);
    }
}

std::string ClassWriter::lumpName(AssetKind kind, int number) const {
    return number >= 0 && number < countOf(kind) ? m_labels.at(kind)[number].name : "";
}

bool ClassWriter::isAsKnown(const ObjectDef& object, const ObjectDef& other) const {
    const auto playOf = [](const ObjectDef& def) {
        return std::tie(def.kind, def.sprite, def.blocking, def.pickup, def.leastSkill, def.to, def.triggers);
    };
    const bool turns = !object.isActor() || m_game.of(object.actor).role == Role::Regular;
    return playOf(object) == playOf(other) && (!turns || object.facing == other.facing) && isKnown(object.pickup) &&
           (!object.isActor() || (object.actor == other.actor && object.state == other.state && isKnown(object.actor)));
}

const ThingClass* ClassWriter::findKnown(const std::function<bool(const ThingClass&)>& matches) const {
    for (const auto& [name, thing] : m_mod.classes().byName) {
        if (thing.replacement.empty() && matches(thing))
            return &thing;
    }
    return nullptr;
}

std::string ClassWriter::classOf(const ObjectDef& object) {
    if (object.isActor()) {
        const ActorInfo& actor = m_game.of(object.actor);
        const int frame = actor.row(object.state).frame;
        const State first = object.patrols() && actor.findState(State::Stand) != nullptr ? State::Stand : object.state;
        return actorClass(object.actor, first,
                          object.hasOwnSprite && frame >= 0 ? std::max(0, object.sprite - frame) : -1);
    }
    if (object.pickup != Pickup::None)
        return pickupClass(object.pickup, object.sprite);
    const auto isSame = [&](const ThingClass& thing) {
        return thing.object.kind == ObjectKind::Scenery && object.sprite >= 0 && thing.object.sprite == object.sprite &&
               thing.object.blocking == object.blocking;
    };
    if (const ThingClass* known = findKnown(isSame))
        return known->name;
    const auto [name, isNew] = nameFor(fmt::format("scenery {} {}", object.sprite, object.blocking), object.name);
    if (isNew)
        addClass(name, "", object.blocking ? "\tradius 32\n\t+SOLID\n" : "", stillStates(object.sprite));
    return name;
}

std::pair<std::string, bool> ClassWriter::nameFor(const std::string& key, std::string_view id) {
    constexpr std::size_t kLongestStem = 40;
    if (const auto found = m_names.find(key); found != m_names.end())
        return {found->second, false};
    // The prefix keeps it apart from every class that ECWolf has.
    std::string stem = "Mod";
    for (bool startsWord = true; const unsigned char letter : id.substr(0, kLongestStem)) {
        const bool isKept = letter < 128 && std::isalnum(letter) != 0;
        if (isKept)
            stem += static_cast<char>(startsWord ? std::toupper(letter) : letter);
        startsWord = !isKept;
    }
    std::string name = stem;
    for (int number = 2; m_mod.classes().find(name) != nullptr || !m_namesTaken.insert(lowerCased(name)).second;
         ++number)
        name = fmt::format("{}{}", stem, number);
    return {m_names[key] = name, true};
}

void ClassWriter::addClass(const std::string& name, std::string_view parent, const std::string& properties,
                           const std::string& states) {
    m_scripts["DECORATE"] +=
        fmt::format("\nactor {}{}{}\n{{\n{}{}}}\n", name, parent.empty() ? "" : " : ", parent, properties,
                    states.empty() ? "" : fmt::format("\tstates\n\t{{\n{}\t}}\n", states));
}

std::string ClassWriter::frameOf(int sprite, int views) {
    views = views == 8 ? 8 : 1;
    std::string name = lumpName(AssetKind::Sprite, sprite);
    const bool isWeapon = sprite >= countOf(AssetKind::Sprite) - tailLengthOf(AssetKind::Sprite);
    if (name.empty() || (isWeapon && m_sprites[sprite].data.empty()))
        return "TNT1 A";
    // A sprite of the base game that ECWolf has no name for is one that it cannot be asked for.
    const bool isUnnamed = numberOfOwnSprite(name) && m_mod.shelf().set().swap->hasSprite(sprite) &&
                           !m_mod.shelf().find(AssetKind::Sprite, name);
    if (isWeapon || isUnnamed || name.size() != 6 || name[5] != (views == 8 ? '1' : '0')) {
        name = ownSpriteName(views == 8 ? 'V' : 'X', sprite) + 'A';
        for (int view = 0; view < views; ++view)
            m_spritesToWrite[name + std::to_string(views == 8 ? view + 1 : 0)] = sprite + view;
    }
    return fmt::format("{} {}", name.substr(0, 4),
                       std::isalpha(name[4]) != 0 ? name.substr(4, 1) : scriptString(name.substr(4, 1)));
}

std::string ClassWriter::stillStates(int sprite) {
    return fmt::format("\t\tSpawn:\n\t\t\t{} -1\n\t\t\tstop\n", frameOf(sprite));
}

std::string ClassWriter::soundOf(int sound) {
    if (sound < 0)
        return scriptString("");
    const std::string name = fmt::format("mod/sound{}", sound);
    const auto lumpOr = [&](AssetKind kind, int number) {
        return lumpName(kind, number).empty() ? "NULL" : lumpName(kind, number);
    };
    const auto def = m_game.sounds.find(sound);
    if (m_soundNames.insert(name).second)
        m_scripts["SNDINFO"] +=
            fmt::format("{} {{ {} {} {} }}\n", name,
                        lumpOr(AssetKind::Sample, def != m_game.sounds.end() ? def->second.sample : -1),
                        lumpOr(AssetKind::AdLibEffect, sound), lumpOr(AssetKind::SpeakerEffect, sound));
    return scriptString(name);
}

std::string ClassWriter::soundOf(const std::vector<int>& sounds) {
    std::vector<int> heard = sounds;
    std::erase(heard, -1);
    if (heard.size() <= 1)
        return soundOf(heard.empty() ? -1 : heard.front());
    const std::string name = fmt::format("mod/any{}", fmt::join(heard, "_"));
    std::string choices;
    for (const int sound : heard)
        choices += textOfLiteral(soundOf(sound)) + ' ';
    if (m_soundNames.insert(name).second)
        m_scripts["SNDINFO"] += fmt::format("$random {} {{ {}}}\n", name, choices);
    return scriptString(name);
}

int ClassWriter::lockFor(int keys) {
    constexpr int kFirstOwnLock = 10;
    const std::map<int, LockKeys>& known = m_mod.classes().locks;
    for (const auto& [number, lock] : known) {
        if (lock.keys == keys)
            return number;
    }
    if (keys == 0 || m_locks.contains(keys))
        return keys == 0 ? 0 : m_locks[keys];
    int number = kFirstOwnLock;
    while (known.contains(number) ||
           std::ranges::count(m_locks, number, [](const auto& lock) { return lock.second; }) > 0)
        ++number;
    std::string classes;
    for (int bit = 1; bit <= keys; bit *= 2)
        classes += (keys & bit) != 0 ? fmt::format("\t{}\n", keyClass(bit)) : "";
    m_scripts["LOCKDEFS"] += fmt::format("\nlock {}\n{{\n{}}}\n", number, classes);
    return m_locks[keys] = number;
}

Result<> ClassWriter::finish(FileContents& lumps) {
    for (const auto& [name, sprite] : m_spritesToWrite) {
        const auto image = sprite < std::ssize(m_sprites)
                               ? imageOfAsset(AssetKind::Sprite, m_sprites[sprite], m_artSize)
                               : std::nullopt;
        WW_CHECK(
            putSprite(name, image.value_or(IndexedImage::transparent(m_artSize, m_artSize)), m_game.palette, lumps));
    }
    for (const auto& [name, text] : m_scripts)
        appendToScript(lumps, name, text);
    return {};
}

}  // namespace ww
