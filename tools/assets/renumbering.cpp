#include "tools/assets/renumbering.h"

#include "engine/art/sprite_numbers.h"
#include "engine/audio/held_sound.h"
#include "formats/base/byte_io.h"
#include "tools/assets/asset_edits.h"
#include "tools/assets/asset_names.h"
#include "tools/assets/definition_edits.h"
#include "tools/assets/links.h"
#include "tools/assets/references.h"
#include "tools/assets/wall_renumbering.h"
#include "tools/project/project.h"

#include <fmt/format.h>

namespace ww {
namespace {

template <typename Item>
std::vector<Item> inOrder(const std::vector<Item>& items, const Renumbering& renumbering) {
    std::vector<Item> ordered;
    for (const int old : renumbering.order())
        ordered.push_back(old == Renumbering::kNew ? Item() : items[old]);
    return ordered;
}

/// Each section ends with a mark, which must stay where it is.
void reorderEffects(Project& project, const Renumbering& renumbering) {
    const GameSet before = project.set();
    const std::vector<int>& order = renumbering.order();
    AudioFile& audio = project.set().audio ? *project.set().audio : project.set().audio.emplace();
    audio.setEffectCount(static_cast<int>(order.size()));
    for (int number = 0; number < std::ssize(order); ++number) {
        if (order[number] == number || order[number] == Renumbering::kNew)
            continue;
        for (const Shelf shelf : {Shelf::SpeakerEffects, Shelf::AdLibEffects})
            storeAsset(project, {shelf, number}, assetAt(before, {shelf, order[number]}).value_or(Asset()));
        Blob& recorded = project.set().audio->chunks[2 * order.size() + number];
        const Blob& wanted = before.audio->chunks[2 * before.audio->effectCount + order[number]];
        if (!recordingIn(recorded).empty() || !recordingIn(wanted).empty())
            recorded = wanted;
    }
}

void followInTexts(GraphicsFile& graphics, const Renumbering& renumbering) {
    for (GraphicsChunk& chunk : graphics.chunks) {
        if (chunk.kind != ChunkKind::Text)
            continue;
        std::string text(asText(chunk.data.view()));
        std::vector<PictureMention> mentions = picturesMentionedIn(text);
        // From the end, so that the offsets of the others stay right.
        std::ranges::reverse(mentions);
        for (const PictureMention& mention : mentions) {
            if (const auto number = renumbering.of(mention.chunk); !number)
                text.replace(text.rfind('^', mention.offset), 1, "^;");  // Its command becomes a comment.
            else if (*number != mention.chunk)
                text.replace(mention.offset, mention.length, std::to_string(*number));
        }
        if (text != asText(chunk.data.view()))
            chunk = {ChunkKind::Text, Blob(asBytes(text))};
    }
}

void reorderAssets(Project& project, Shelf shelf, const Renumbering& renumbering) {
    GameSet& set = project.set();
    const AssetKind kind = infoOf(shelf).kind;
    if (isEffect(shelf)) {
        reorderEffects(project, renumbering);
        moveLinks(project, infoOf(counterpartOf(shelf)).kind, renumbering);
    } else if (kind == AssetKind::Graphic) {
        // Through the chunks themselves, which keeps the compressed bytes of those that only move.
        GraphicsFile& graphics = set.graphics ? *set.graphics : set.graphics.emplace();
        graphics.chunks = inOrder(graphics.chunks, renumbering);
        followInTexts(graphics, renumbering);
    } else {
        setAssets(set, kind, inOrder(assetsOf(set, kind), renumbering));
    }
    moveLinks(project, kind, renumbering);
}

/// A field's number for an asset that is gone is none, or for music the first track.
int followedNumber(const Project& before, const Project& after, Shelf shelf, const Renumbering& renumbering,
                   int number) {
    if (shelf != Shelf::Sprites)
        return renumbering.of(number).value_or(shelf == Shelf::Music ? 0 : -1);
    const auto index = spriteIndexIn(before.set(), before.definitions().edition(), number);
    const bool isNumberedAlike = before.set().release.sprites == after.set().release.sprites;
    if (index ? *index >= renumbering.oldCount() : isNumberedAlike)
        return number;
    const auto moved = index ? renumbering.of(*index) : std::nullopt;
    return moved == index && isNumberedAlike ? number : moved ? spriteNumberOf(after, *moved).value_or(-1) : -1;
}

std::vector<WantedField> followedFields(const Project& project, const Project& after, Shelf shelf,
                                        const Renumbering& renumbering) {
    std::vector<WantedField> wanted;
    bool movesActors = false;
    for (const FieldReference& reference : fieldsNaming(project, shelf)) {
        std::vector<int> numbers;
        for (const int number : reference.numbers()) {
            if (const int followed = followedNumber(project, after, shelf, renumbering, number); followed >= 0)
                numbers.push_back(followed);
        }
        const bool isOne = std::holds_alternative<int>(reference.value);
        const FieldValue value = numbers == reference.numbers() ? reference.value
                                 : isOne                        ? FieldValue(numbers.empty() ? -1 : numbers.front())
                                                                : FieldValue(numbers);
        movesActors |= shelf == Shelf::Sprites && reference.key.list == EntryList::Actors && value != reference.value;
        wanted.push_back({reference.key, reference.field, value});
    }
    // Otherwise those that stay would be inferred to have moved too, when the set is next opened.
    for (WantedField& field : wanted)
        field.isStated = movesActors && field.key.list == EntryList::Actors && field.value != FieldValue(-1);
    return wanted;
}

Result<> followSpriteRuns(const Project& project, const Project& after, const Renumbering& renumbering,
                          std::vector<WantedField>& wanted) {
    const Definitions& game = project.definitions();
    for (const auto& [key, sprites] : spriteRunsOf(project)) {
        const auto first = renumbering.of(sprites.front());
        for (const int sprite : sprites) {
            if (renumbering.of(sprite) == (first ? std::optional(*first + sprite - sprites.front()) : std::nullopt))
                continue;
            const EntryKey owner = key.list == EntryList::States ? EntryKey{EntryList::Actors, key.id} : key;
            return fail(fmt::format("sprites {} to {} belong to \"{}\", and must stay together in their order",
                                    std::ranges::min(sprites), std::ranges::max(sprites), titleOf(game, owner)));
        }
        // A weapon that goes by its place among the last twenty needs a number once it is not there.
        const auto growth = std::ssize(renumbering.order()) - renumbering.oldCount();
        if (key.list == EntryList::Weapons && first && *first != sprites.front() + growth) {
            const auto isIt = [&, &weapon = key](const WantedField& field) { return field.key == weapon; };
            std::ranges::find_if(wanted, isIt)->value = spriteNumberOf(after, *first).value_or(-1);
        }
    }
    return {};
}

/// What the definitions say of an effect or a track goes with it.
void moveSoundEntries(const Definitions& game, Shelf shelf, const Renumbering& renumbering,
                      std::vector<WantedField>& wanted) {
    const EntryList list = shelf == Shelf::Music ? EntryList::Music : EntryList::Sounds;
    for (int number = 0; number < std::ssize(renumbering.order()); ++number) {
        const int old = renumbering.order()[number];
        if (old == number || old == Renumbering::kNew)
            continue;
        const EntryKey key{.list = list, .number = number};
        wanted.push_back({key, "name", titleOf(game, {.list = list, .number = old})});
        if (list == EntryList::Sounds)
            wanted.push_back({key, "sample", game.sounds.contains(old) ? game.sounds.at(old).sample : -1});
    }
}

}  // namespace

Renumbering::Renumbering(int oldCount, std::vector<int> order) : m_order(std::move(order)), m_numbers(oldCount) {
    for (int number = 0; number < std::ssize(m_order); ++number) {
        if (m_order[number] != kNew)
            m_numbers[m_order[number]] = number;
    }
}

Result<> renumber(Project& project, Shelf shelf, const Renumbering& renumbering) {
    std::vector<WantedField> wanted =
        shelf == Shelf::Walls ? followWallPages(project, renumbering) : std::vector<WantedField>();
    const Project before = project;
    reorderAssets(project, shelf, renumbering);
    if (shelf == Shelf::Sprites) {
        // With another count, the set may be taken for another version, which numbers its sprites differently.
        WW_CHECK(project.setDefinitionsJson(before.definitionsJson()));
    }
    if (shelf != Shelf::Walls)
        wanted = followedFields(before, project, shelf, renumbering);
    if (shelf == Shelf::Sprites)
        WW_CHECK(followSpriteRuns(before, project, renumbering, wanted));
    if (isEffect(shelf) || shelf == Shelf::Music)
        moveSoundEntries(before.definitions(), shelf, renumbering, wanted);
    WW_CHECK(setFields(project, wanted));
    return moveAssetNames(project, shelf, renumbering);
}

}  // namespace ww
