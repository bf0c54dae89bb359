#pragma once

#include "engine/rules/definitions.h"
#include "formats/ecwolf/sound_info.h"
#include "tools/content/assets.h"
#include "tools/ecwolf/pictures.h"

#include <set>

namespace ww {

/// What one numbered asset is to ECWolf.
struct ShelfLabel {
    std::string name;        ///< Its lump's, or empty if it has none.
    std::string path;        ///< Of the mod's file that it comes from, if any.
    bool isDerived = false;  ///< It is put together or scaled by a script, and so has no file to be saved in.
};

struct SpriteFrame {
    int sprite = -1;
    int views = 1;
};

/// How many of a kind's assets are found by their places at the end of the list: the doors, and the weapons.
[[nodiscard]] int tailLengthOf(AssetKind kind);
/// A set's assets of one kind, with its sprites numbered as the definitions number them.
[[nodiscard]] std::vector<Asset> assetsInUsualOrder(const GameSet& set, AssetKind kind, Edition edition);
/// The lump that an asset with no name of its own is saved as, by which it gets the same number when it is read.
[[nodiscard]] std::string ownAssetName(AssetKind kind, int number);

/// The pictures and sounds of an ECWolf mod over its base game, as the numbered assets of a set. None is read until it
/// is shown or played.
class LumpShelf {
public:
    struct Sources {
        const LumpDirectory& lumps;
        std::vector<TextureDef> textures;
        SoundInfo sounds;
        std::set<std::string> colours;  ///< That stand for pictures somewhere in the mod.
        const GameSet* base = nullptr;
    };

    /// Gives `game` the names of the mod's assets, and its sounds.
    LumpShelf(Sources sources, Definitions& game);

    /// Such as "CRABA". Adds pages for it if it has none that are seen this way.
    [[nodiscard]] SpriteFrame frame(const std::string& name, SpriteView view = {});
    /// The sounds that a logical name may play.
    [[nodiscard]] std::vector<int> soundsNamed(const std::string& name, Definitions& game, int depth = 0);
    /// Once all frames have been asked for.
    void finish(Definitions& game);

    /// It has no maps.
    [[nodiscard]] const GameSet& set() const { return m_set; }
    /// By number.
    [[nodiscard]] const std::vector<ShelfLabel>& labels(AssetKind kind) const { return m_labels.at(kind); }
    [[nodiscard]] std::optional<int> find(AssetKind kind, std::string_view name) const;
    [[nodiscard]] std::optional<int> track(const std::string& name) const;
    /// The mod's own pictures that are meant for one of the two.
    [[nodiscard]] const std::vector<std::string>& ownWalls() const { return m_ownWalls; }
    [[nodiscard]] const std::vector<std::string>& ownFlats() const { return m_ownFlats; }

private:
    using Pictures = std::map<std::string, PictureSource>;

    struct Rotation {
        PictureSource source;
        bool isMirrored = false;
    };
    /// By rotation, of which 0 serves all sides.
    using Rotations = std::map<char, Rotation>;

    void addStock(AssetKind kind, const GameSet& base, std::vector<std::string> names);
    [[nodiscard]] Pictures stockPictures(AssetKind kind) const;
    /// Lays the mod's pictures of some spaces over `pictures`, and gives the names that it has set.
    std::set<std::string> layPictures(const Sources& sources, std::initializer_list<LumpSpace> spaces,
                                      Pictures& pictures) const;
    void addWalls(const Sources& sources);
    void addSprites(const Sources& sources);
    void addGraphics(const Sources& sources);
    void addSounds(const Sources& sources, Definitions& game);
    void addMusic(const LumpDirectory& lumps);
    /// In the place that its name has or asks for, or else at the end.
    int put(AssetKind kind, ShelfLabel label, Asset asset);
    SpriteFrame addFrame(const std::string& name, SpriteView view, const std::string& suffix);
    void finishKind(AssetKind kind);

    Edition m_edition;
    std::shared_ptr<const Palette> m_palette;
    GameSet m_set;
    int m_baseArtSize = kOriginalArtSize;
    int m_artSize = kOriginalArtSize;
    std::map<AssetKind, std::vector<Asset>> m_assets;
    std::map<AssetKind, std::vector<ShelfLabel>> m_labels;
    std::map<AssetKind, std::vector<std::pair<ShelfLabel, Asset>>> m_tails;
    std::map<std::pair<AssetKind, std::string>, int> m_numbers;
    std::map<std::string, Rotations> m_frames;
    std::map<std::string, SpriteFrame> m_placedFrames;
    Pictures m_stockWalls;
    SoundInfo m_sounds;
    std::vector<std::string> m_ownWalls;
    std::vector<std::string> m_ownFlats;
};

}  // namespace ww
