#include "tools/ecwolf/shelf.h"

#include "engine/art/door_pages.h"
#include "engine/art/sprite_numbers.h"
#include "formats/base/limits.h"
#include "formats/base/nearest_colour.h"
#include "formats/base/text.h"
#include "formats/exchange/imf.h"
#include "formats/exchange/samples.h"
#include "tools/ecwolf/stock_names.h"

#include <fmt/format.h>
#include <utility>

namespace ww {
namespace {

std::optional<int> numberAskedFor(AssetKind kind, const std::string& name) {
    const auto number = kind == AssetKind::Sprite ? numberOfOwnSprite(name)
                                                  : numberIn<int>(name.substr(std::min<std::size_t>(3, name.size())));
    return number && *number >= 0 && *number < kMaxChunks && ownAssetName(kind, *number) == name ? number
                                                                                                 : std::nullopt;
}

/// Those that ask for a number come first, so that no other takes it.
std::vector<std::string> inOrderOfPlacing(AssetKind kind, const std::set<std::string>& names,
                                          std::string_view suffix = "") {
    std::vector<std::string> ordered(names.begin(), names.end());
    std::ranges::stable_partition(
        ordered, [&](const std::string& name) { return numberAskedFor(kind, name + std::string(suffix)).has_value(); });
    return ordered;
}

template <typename Convert>
Blob convertedLump(const Lump& lump, Convert convert) {
    return Blob::deferred(mixedKey({lump.bytes.key()}), [lump, convert] {
        return lump.bytes.check().and_then([&] { return convert(NamedBlob{lump.path, lump.bytes}); });
    });
}

Result<Bytes> samplesOfLump(const NamedBlob& file) {
    return decodeWav(file.bytes.view(), file.name).and_then(samplesOfWave);
}

/// Music of any other kind stays as it is, and is silent here.
Result<Bytes> trackOfLump(const NamedBlob& file) {
    const ByteView bytes = file.bytes.view();
    const auto chunk =
        isMidi(bytes) || !decodeMusic(bytes) ? fail("is not IMF") : decodeImf(file).and_then(encodeMusic);
    return chunk.value_or(Bytes(bytes.begin(), bytes.end()));
}

}  // namespace

int tailLengthOf(AssetKind kind) {
    return kind == AssetKind::Wall ? kDoorPages : kind == AssetKind::Sprite ? kWeaponSprites : 0;
}

std::vector<Asset> assetsInUsualOrder(const GameSet& set, AssetKind kind, Edition edition) {
    std::vector<Asset> assets = assetsOf(set, kind);
    const int tail = tailLengthOf(kind);
    if (std::ssize(assets) < tail)
        assets.resize(tail);
    if (kind != AssetKind::Sprite || set.release.sprites == SpriteNumbering::Version14)
        return assets;
    std::vector<Asset> usual(kFirstWeaponSprite.in(edition));
    for (int number = 0; number < std::ssize(usual); ++number) {
        if (const auto index = spriteIndexIn(set, edition, number); index && *index < std::ssize(assets) - tail)
            usual[number] = assets[*index];
    }
    usual.insert(usual.end(), assets.end() - tail, assets.end());
    return usual;
}

std::string ownAssetName(AssetKind kind, int number) {
    constexpr std::array<std::string_view, kAssetKinds.size()> kStems{"WWT", "",    "WWS", "WWG",
                                                                      "PCW", "ALW", "WWX", "WWM"};
    return kind == AssetKind::Sprite ? ownSpriteName('W', number) + "A0"
                                     : fmt::format("{}{:05}", kStems[static_cast<std::size_t>(kind)], number);
}

LumpShelf::LumpShelf(Sources sources, Definitions& game)
    : m_edition(game.edition()),
      m_palette(std::make_shared<const Palette>(game.palette)),
      m_sounds(std::move(sources.sounds)) {
    const GameSet base = sources.base != nullptr ? *sources.base : GameSet();
    m_set = {.graphics = base.graphics, .audio = base.audio, .release = base.release};
    m_set.release.sprites = SpriteNumbering::Version14;
    m_artSize = m_baseArtSize = base.swap ? base.swap->artSize : kOriginalArtSize;

    const auto withTail = [](std::vector<std::string> names, const std::vector<std::string>& tail) {
        names.insert(names.end(), tail.begin(), tail.end());
        return names;
    };
    addStock(AssetKind::Wall, base, withTail(stockWallNames(m_edition), stockDoorNames()));
    addStock(AssetKind::Sprite, base, stockSpriteNames(m_edition));
    addStock(AssetKind::Music, base, stockMusicNames(m_edition));
    const std::vector<std::string> effects = stockEffectNames(m_edition);
    for (const auto& [kind, prefix] : {std::pair{AssetKind::SpeakerEffect, "PC"}, {AssetKind::AdLibEffect, "AL"}}) {
        std::vector<std::string> names = effects;
        for (std::string& name : names)
            name.insert(0, name.empty() ? "" : prefix);
        addStock(kind, base, std::move(names));
    }
    // A sample is named after its effect, but the guards' first two are numbered the other way round.
    std::vector<std::string> samples;
    for (const auto& [number, sound] : Definitions::builtIn(m_edition).sounds) {
        if (sound.sample < 0 || number >= std::ssize(effects) || effects[number].empty())
            continue;
        samples.resize(std::max<std::size_t>(samples.size(), sound.sample + 1));
        samples[sound.sample] = "DS" + (effects[number] == "GDDTH3" ? "GDDTH1" : effects[number]);
    }
    addStock(AssetKind::Sample, base, std::move(samples));
    std::vector<std::string> graphics;
    for (const auto& [chunk, name] : stockGraphicNames(base)) {
        graphics.resize(chunk + 1);
        graphics[chunk] = name;
    }
    addStock(AssetKind::Graphic, base, std::move(graphics));

    m_stockWalls = stockPictures(AssetKind::Wall);
    addWalls(sources);
    addSprites(sources);
    addGraphics(sources);
    addSounds(sources, game);
    addMusic(sources.lumps);
}

void LumpShelf::addStock(AssetKind kind, const GameSet& base, std::vector<std::string> names) {
    std::vector<Asset>& assets = m_assets[kind] = assetsInUsualOrder(base, kind, m_edition);
    const int tail = tailLengthOf(kind);
    for (int index = -tail; index < 0; ++index)
        m_tails[kind].emplace_back(ShelfLabel{names.end()[index]}, assets.end()[index]);
    const std::size_t count = std::max(assets.size(), names.size()) - tail;
    assets.resize(assets.size() - tail);
    names.resize(names.size() - tail);
    assets.resize(count);
    m_labels[kind].resize(count);
    for (int number = 0; number < std::ssize(names); ++number) {
        m_labels[kind][number].name = names[number];
        if (!names[number].empty())
            m_numbers.try_emplace({kind, names[number]}, number);
    }
}

LumpShelf::Pictures LumpShelf::stockPictures(AssetKind kind) const {
    const bool isWall = kind == AssetKind::Wall;
    Pictures pictures;
    for (std::size_t number = 0; number < m_labels.at(kind).size(); ++number)
        pictures[m_labels.at(kind)[number].name] =
            sourceOfPage(m_assets.at(kind)[number].data, isWall ? PageUse::Wall : PageUse::Sprite, m_baseArtSize);
    for (const auto& [label, asset] : m_tails.at(kind))
        pictures[label.name] = sourceOfPage(asset.data, isWall ? PageUse::Wall : PageUse::Weapon, m_baseArtSize);
    pictures.erase("");
    return pictures;
}

std::set<std::string> LumpShelf::layPictures(const Sources& sources, std::initializer_list<LumpSpace> spaces,
                                             Pictures& pictures) const {
    using enum LumpSpace;
    std::set<std::string> names;
    const Pictures stock = pictures;
    for (const LumpSpace space : spaces) {
        for (const Lump* lump : sources.lumps.allIn(space))
            pictures[*names.insert(lump->name).first] = sourceOfLump(*lump, m_palette);
    }
    for (const TextureDef& def : sources.textures) {
        if (std::ranges::count(spaces, def.space) == 0)
            continue;
        std::vector<PictureSource> patches;
        for (const TexturePatch& patch : def.patches) {
            const Lump* lump = sources.lumps.find(
                {def.space == Sprites ? Sprites : Patches, Patches, Textures, Flats, Graphics, Sprites, Root},
                patch.name);
            const Pictures& others = stock.contains(patch.name) ? stock : m_stockWalls;
            patches.push_back(lump != nullptr               ? sourceOfLump(*lump, m_palette)
                              : others.contains(patch.name) ? others.at(patch.name)
                                                            : PictureSource());
        }
        pictures[*names.insert(def.name).first] = composedSource(def, std::move(patches));
    }
    for (const Lump* lump : sources.lumps.allIn(Hires)) {
        if (const auto original = pictures.find(lump->name); original != pictures.end()) {
            original->second = hiresSource(original->second, sourceOfLump(*lump, m_palette));
            names.insert(lump->name);
        }
    }
    return names;
}

int LumpShelf::put(AssetKind kind, ShelfLabel label, Asset asset) {
    for (auto& [own, page] : m_tails[kind]) {
        if (own.name == label.name) {
            std::tie(own, page) = std::pair(std::move(label), std::move(asset));
            return -1;
        }
    }
    std::vector<ShelfLabel>& labels = m_labels[kind];
    const auto asked = numberAskedFor(kind, label.name);
    const bool isFree = asked && (*asked >= std::ssize(labels) || labels[*asked].name.empty());
    const int number =
        m_numbers.try_emplace({kind, label.name}, isFree ? *asked : static_cast<int>(labels.size())).first->second;
    labels.resize(std::max<std::size_t>(labels.size(), number + 1));
    m_assets[kind].resize(labels.size());
    labels[number] = std::move(label);
    m_assets[kind][number] = std::move(asset);
    return number;
}

void LumpShelf::addWalls(const Sources& sources) {
    Pictures pictures = m_stockWalls;
    const std::set<std::string> names = layPictures(sources, {LumpSpace::Flats, LumpSpace::Textures}, pictures);
    for (const std::string& name : inOrderOfPlacing(AssetKind::Wall, names)) {
        const PictureSource& source = pictures[name];
        put(AssetKind::Wall, {name, source.path, source.isComposed}, {wallPageOf(source)});
        if (!m_stockWalls.contains(name))
            (lumpOf(source.path, {}).space == LumpSpace::Flats ? m_ownFlats : m_ownWalls).push_back(name);
    }
    for (const std::string& name : sources.colours) {
        const std::uint8_t colour = nearestColour(*m_palette, colourNamed(name).value_or(Rgb()));
        put(AssetKind::Wall, {name, "", true}, {Blob(Bytes(std::size_t{kOriginalArtSize} * kOriginalArtSize, colour))});
    }
    finishKind(AssetKind::Wall);
}

void LumpShelf::addSprites(const Sources& sources) {
    constexpr int kFinerArtSize = 128;
    Pictures pictures = stockPictures(AssetKind::Sprite);
    const std::set<std::string> names = layPictures(sources, {LumpSpace::Sprites}, pictures);
    const auto isFiner = [](const TextureDef& def) { return def.space == LumpSpace::Sprites && def.xScale > 1; };
    const auto hasHires = [&](const std::string& name) {
        // Our own releases keep the stock weapons there, whatever their size.
        return sources.lumps.find({LumpSpace::Hires}, name) != nullptr &&
               std::ranges::none_of(m_tails[AssetKind::Sprite],
                                    [&](const auto& weapon) { return weapon.first.name == name; });
    };
    if (std::ranges::any_of(sources.textures, isFiner) || std::ranges::any_of(names, hasHires))
        m_artSize = std::max(m_artSize, kFinerArtSize);

    std::set<std::string> ownFrames;
    for (const bool isOwn : {false, true}) {
        for (const auto& [name, source] : pictures) {
            for (std::size_t at = 4;
                 names.contains(name) == isOwn && at + 1 < name.size() && name[at + 1] >= '0' && name[at + 1] <= '8';
                 at += 2) {
                const std::string frame = name.substr(0, 4) + name[at];
                if (isOwn && (ownFrames.insert(frame).second && name[at + 1] == '0'))
                    m_frames.erase(frame);
                m_frames[frame][name[at + 1]] = {source, at > 4};
            }
        }
    }
    const auto redraw = [&](ShelfLabel& label, Asset& asset, bool isWeapon) {
        const std::string frame = label.name.substr(0, 5);
        if (!ownFrames.contains(frame)) {
            if (m_artSize != m_baseArtSize && !asset.data.empty())
                asset.data = spritePageOf(sourceOfPage(asset.data, PageUse::Sprite, m_baseArtSize), {}, m_artSize);
            return;
        }
        const Rotations& rotations = m_frames[frame];
        const char side = label.name[5] == '0' && rotations.contains('1') ? '1' : label.name[5];
        const Rotation& shown = rotations.contains(side) ? rotations.at(side) : rotations.begin()->second;
        label = {label.name, shown.source.path, shown.source.isComposed};
        if (!label.path.empty() || label.isDerived || names.contains(label.name))
            asset.data = spritePageOf(shown.source, {shown.isMirrored, isWeapon}, m_artSize);
        else if (m_artSize != m_baseArtSize && !asset.data.empty())
            asset.data = spritePageOf(shown.source, {false, isWeapon}, m_artSize);
    };
    std::vector<ShelfLabel>& labels = m_labels[AssetKind::Sprite];
    for (int number = 0; number < std::ssize(labels); ++number) {
        redraw(labels[number], m_assets[AssetKind::Sprite][number], false);
        if (const std::string& name = labels[number].name; !name.empty())
            m_placedFrames.try_emplace(name.substr(0, 5), SpriteFrame{number, name[5] == '0' ? 1 : 8});
    }
    for (auto& [label, asset] : m_tails[AssetKind::Sprite])
        redraw(label, asset, true);
    for (const std::string& name : inOrderOfPlacing(AssetKind::Sprite, ownFrames, "0")) {
        const auto isThisWeapon = [&](const auto& weapon) { return weapon.first.name.starts_with(name); };
        if (!m_placedFrames.contains(name) && std::ranges::none_of(m_tails[AssetKind::Sprite], isThisWeapon))
            m_placedFrames[name] = addFrame(name, {}, "");
    }
}

SpriteFrame LumpShelf::addFrame(const std::string& name, SpriteView view, const std::string& suffix) {
    const Rotations& rotations = m_frames.at(name);
    const bool hasSides = rotations.rbegin()->first != '0' && !view.isWeapon;
    SpriteFrame placed{-1, hasSides ? 8 : 1};
    for (const char side : std::string_view(hasSides ? "12345678" : "0")) {
        const Rotation& shown = rotations.contains(side) ? rotations.at(side) : rotations.begin()->second;
        view.isMirrored = shown.isMirrored;
        const int number = put(AssetKind::Sprite,
                               {name + side + suffix, shown.source.path, shown.source.isComposed || !suffix.empty()},
                               {spritePageOf(shown.source, view, m_artSize)});
        placed.sprite = placed.sprite < 0 ? number : placed.sprite;
    }
    return placed;
}

SpriteFrame LumpShelf::frame(const std::string& name, SpriteView view) {
    const bool isPlain = !view.isWeapon && view.xScale == 1 && view.yScale == 1;
    if (isPlain && m_placedFrames.contains(name))
        return m_placedFrames[name];
    if (!m_frames.contains(name) || std::ssize(m_labels[AssetKind::Sprite]) > kMaxChunks)
        return {};
    const std::string suffix =
        view.isWeapon ? " in the hand" : fmt::format(" at {:.3}x{:.3}", view.xScale, view.yScale);
    if (!m_placedFrames.contains(name + suffix))
        m_placedFrames[name + suffix] = addFrame(name, view, suffix);
    return m_placedFrames[name + suffix];
}

void LumpShelf::addGraphics(const Sources& sources) {
    Pictures pictures;
    layPictures(sources, {LumpSpace::Graphics}, pictures);
    for (const Lump* lump : sources.lumps.allIn(LumpSpace::Hires))
        pictures.try_emplace(lump->name, sourceOfLump(*lump, m_palette));
    for (const auto& [name, source] : pictures) {
        if (const auto chunk = find(AssetKind::Graphic, name)) {
            Asset asset = m_assets[AssetKind::Graphic][*chunk];
            asset.data = pictureChunkOf(source, asset.width, asset.height);
            put(AssetKind::Graphic, {name, source.path, source.isComposed}, std::move(asset));
        }
    }
}

void LumpShelf::addSounds(const Sources& sources, Definitions& game) {
    std::set<std::string> names;
    for (const Lump* lump : sources.lumps.allIn(LumpSpace::Sounds))
        names.insert(lump->name);
    // A WAD keeps its sounds among its scripts.
    for (const auto& [logical, lumps] : m_sounds.lumps) {
        if (!lumps.empty() && sources.lumps.find({LumpSpace::Root}, lumps.front()) != nullptr)
            names.insert(lumps.front().substr(0, kLumpNameLength));
    }
    for (const Lump* lump : sources.lumps.allIn(LumpSpace::Root)) {
        if (find(AssetKind::Sample, lump->name) || numberAskedFor(AssetKind::Sample, lump->name))
            names.insert(lump->name);
    }
    for (const std::string& name : inOrderOfPlacing(AssetKind::Sample, names)) {
        const Lump& lump = *sources.lumps.find({LumpSpace::Sounds, LumpSpace::Root}, name);
        const AssetKind effect = name.starts_with("PC") ? AssetKind::SpeakerEffect : AssetKind::AdLibEffect;
        if (find(effect, name) || numberAskedFor(effect, name))
            put(effect, {name, lump.path}, {lump.bytes});
        else
            put(AssetKind::Sample, {name, lump.path}, {convertedLump(lump, samplesOfLump)});
    }
    const std::vector<std::string> effects = stockEffectNames(m_edition);
    for (auto& [number, sound] : game.sounds) {
        if (sound.sample < 0 && number < std::ssize(effects))
            sound.sample = find(AssetKind::Sample, "DS" + effects[number]).value_or(-1);
    }
    for (const auto& [logical, stock] : stockLogicalSounds()) {
        const std::vector<int> own = soundsNamed(logical, game);
        const auto number = find(AssetKind::AdLibEffect, "AL" + stock.front());
        if (number && !own.empty() && (m_sounds.lumps.contains(logical) || m_sounds.choices.contains(logical)))
            game.sounds[*number].sample = game.sounds[own.front()].sample;
    }
}

std::vector<int> LumpShelf::soundsNamed(const std::string& name, Definitions& game, int depth) {
    constexpr int kFirstOwnSound = 200;
    constexpr int kDeepestAlias = 3;
    constexpr std::size_t kMostChoices = 8;
    std::vector<int> numbers;
    if (const auto choices = m_sounds.choices.find(name); choices != m_sounds.choices.end()) {
        for (std::size_t index = 0; depth < kDeepestAlias && index < std::min(kMostChoices, choices->second.size());
             ++index)
            std::ranges::copy(soundsNamed(choices->second[index], game, depth + 1), std::back_inserter(numbers));
        return numbers;
    }
    std::vector<std::string> lumps;
    if (const auto own = m_sounds.lumps.find(name); own != m_sounds.lumps.end()) {
        lumps = own->second;
    } else if (const auto stock = stockLogicalSounds().find(name); stock != stockLogicalSounds().end()) {
        for (const std::string& effect : stock->second) {
            if (const auto number = find(AssetKind::AdLibEffect, "AL" + effect))
                numbers.push_back(*number);
        }
    }
    lumps.resize(3);
    const auto sample = find(AssetKind::Sample, lumps[0]);
    const auto effect = find(AssetKind::AdLibEffect, lumps[1]);
    if (effect && (!sample || game.sounds[*effect].sample == sample))
        return {*effect};
    if (sample && !m_assets[AssetKind::Sample][*sample].data.empty())
        numbers.push_back(game.sounds.try_emplace(kFirstOwnSound + *sample, SoundDef{name, *sample}).first->first);
    return numbers;
}

void LumpShelf::addMusic(const LumpDirectory& lumps) {
    std::set<std::string> names;
    for (const LumpSpace space : {LumpSpace::Music, LumpSpace::Root}) {
        for (const Lump* lump : lumps.allIn(space)) {
            if (space == LumpSpace::Music || find(AssetKind::Music, lump->name) ||
                numberAskedFor(AssetKind::Music, lump->name))
                names.insert(lump->name);
        }
    }
    for (const std::string& name : inOrderOfPlacing(AssetKind::Music, names)) {
        const Lump& lump = *lumps.find({LumpSpace::Music, LumpSpace::Root}, name);
        put(AssetKind::Music, {name, lump.path}, {convertedLump(lump, trackOfLump)});
    }
}

void LumpShelf::finishKind(AssetKind kind) {
    for (auto& [label, asset] : std::exchange(m_tails[kind], {})) {
        m_numbers[{kind, label.name}] = static_cast<int>(m_labels[kind].size());
        m_labels[kind].push_back(std::move(label));
        m_assets[kind].push_back(std::move(asset));
    }
}

void LumpShelf::finish(Definitions& game) {
    finishKind(AssetKind::Sprite);
    const std::size_t effects =
        std::max(m_labels[AssetKind::SpeakerEffect].size(), m_labels[AssetKind::AdLibEffect].size());
    for (const AssetKind kind : {AssetKind::SpeakerEffect, AssetKind::AdLibEffect}) {
        m_labels[kind].resize(effects);
        m_assets[kind].resize(effects);
    }
    for (const auto& [kind, assets] : m_assets) {
        if (kind != AssetKind::Graphic || m_set.graphics)
            setAssets(m_set, kind, assets);
    }
    m_set.swap->artSize = m_artSize;
    AssetNames& names = game.assetNames;
    for (const auto& [kind, list] : {std::pair{AssetKind::Wall, &names.walls},
                                     {AssetKind::Sprite, &names.sprites},
                                     {AssetKind::Sample, &names.samples},
                                     {AssetKind::Music, &game.musicNames}}) {
        for (int number = 0; number < std::ssize(m_labels[kind]); ++number) {
            if (const ShelfLabel& label = m_labels[kind][number]; !label.path.empty() || label.isDerived)
                (*list)[number] = label.name;
        }
    }
    m_assets.clear();
    m_frames.clear();
}

std::optional<int> LumpShelf::find(AssetKind kind, std::string_view name) const {
    const auto found = m_numbers.find({kind, upperCased(name.substr(0, kLumpNameLength))});
    return found == m_numbers.end() ? std::nullopt : std::optional(found->second);
}

std::optional<int> LumpShelf::track(const std::string& name) const {
    const auto alias = m_sounds.musicAliases.find(upperCased(name));
    return find(AssetKind::Music, alias == m_sounds.musicAliases.end() ? name : alias->second);
}

}  // namespace ww
