#include "tools/assets/chunk_names.h"

#include "engine/art/pictures.h"

#include <fmt/format.h>

#include <map>

namespace ww {
namespace {

class NameList {
public:
    void add(std::initializer_list<const char*> more, bool present = true) {
        if (present)
            names.insert(names.end(), more.begin(), more.end());
    }
    void addSeries(std::string_view stem, char first, char last) {
        for (char mark = first; mark <= last; ++mark)
            names.push_back(fmt::format("{} {}", stem, mark));
    }

    std::vector<std::string> names;
};

constexpr const char* kKnifePictureName = "Status knife";

void addTallyNames(NameList& list, bool hasApostrophe) {
    list.add({"Tally hero 1", "Tally colon"});
    list.addSeries("Tally digit", '0', '9');
    list.add({"Tally percent"});
    list.addSeries("Tally letter", 'A', 'Z');
    list.add({"Tally exclamation"});
    list.add({"Tally apostrophe"}, hasApostrophe);
    list.add({"Tally hero 2", "Victorious hero"});
}

void addStatusNames(NameList& list, bool spear) {
    list.add({kKnifePictureName, "Status pistol", "Status machine gun", "Status chaingun", "Status no key",
              "Status gold key", "Status silver key", "Status blank"});
    list.addSeries("Status digit", '0', '9');
    for (int band = 1; band <= 7; ++band)
        list.addSeries(fmt::format("Face {}, glance", band), '1', '3');
    list.add({"Face, dead", "Face, grinning"});
    list.add({"Face, mutated"}, !spear);
    list.add({"Face, invulnerable 1", "Face, invulnerable 2", "Face, invulnerable 3", "Face, bored 1", "Face, bored 2",
              "Face, shocked"},
             spear);
    list.add({"Paused sign", "Loading sign"});
}

NameList wolfensteinPictureNames(PictureNumbering numbering) {
    const bool apogee = numbering != PictureNumbering::Activision;
    const bool since11 = numbering != PictureNumbering::Apogee10;
    NameList list;
    list.add({"Help: hero", "Help: castle"});
    list.add({"Help: keyboard", "Help: joystick", "Help: health", "Help: treasure", "Help: guns", "Help: keys"},
             apogee);
    list.add({"Help: hero firing"});
    list.add({"Help: weapon keys", "Help: logo", "Help: credit card 1", "Help: credit card 2", "Help: id logo"},
             apogee);
    list.add({"Text frame, top", "Text frame, left", "Text frame, right", "Text frame, bottom"});
    list.add({"Help: Spear advert"}, numbering == PictureNumbering::Apogee14);
    list.add({"Options heading", "Menu cursor 1", "Menu cursor 2", "Menu lamp off", "Menu lamp on", "Effects heading",
              "Digitized heading", "Music heading", "Menu key legend"});
    list.addSeries("Skill", '1', '4');
    list.add(
        {"Disk", "Disk busy 1", "Disk busy 2", "Control heading", "Customize heading", "Load heading", "Save heading"});
    list.addSeries("Episode", '1', '6');
    list.add({"Scores: code"});
    list.add({"Scores: time code", "Scores: level", "Scores: name", "Scores: score"}, since11);
    list.add({"Joystick set-up 1", "Joystick set-up 2"}, numbering >= PictureNumbering::Apogee14);
    addTallyNames(list, since11);
    list.add({"Status bar", "Title screen", "Rating notice", "Credits", "High scores heading"});
    addStatusNames(list, false);
    return list;
}

NameList spearPictureNames(bool full) {
    NameList list;
    list.add({"Menu backdrop", "Menu key legend", "Menu cursor 1", "Menu cursor 2", "Menu lamp off", "Menu lamp on",
              "Customize heading", "Joystick set-up 1", "Joystick set-up 2", "Mouse label", "Joystick label",
              "Keyboard label", "Control heading", "Options heading", "Effects heading", "Digitized heading",
              "Music heading", "Skill heading"});
    list.addSeries("Skill", '1', '4');
    list.add({"Disk busy 1", "Disk busy 2", "Load heading", "Save heading", "High scores heading", "Scores: spear"});
    list.add({"Collapse 1", "Collapse 2", "Collapse 3", "Collapse 4", "Closing portrait"}, full);
    addTallyNames(list, true);
    list.add({"Title, top", "Title, bottom"});
    if (full)
        list.addSeries("Ending", '1', '9');
    list.add({"Status bar", "Rating notice", "Credits"});
    list.add({"Team, top", "Team, bottom", "Quiz heading", "Quiz box", "Quiz boss 1", "Quiz boss 2", "Quiz boss 3",
              "Quiz boss 4"},
             full);
    addStatusNames(list, true);
    return list;
}

NameList stockPictureNames(PictureNumbering numbering) {
    return numbering >= PictureNumbering::SpearDemo ? spearPictureNames(numbering == PictureNumbering::Spear)
                                                    : wolfensteinPictureNames(numbering);
}

/// If a mod has put pictures in or taken some out before the status bar's, only those can still be told.
NameList pictureNamesOf(const GameSet& set) {
    NameList list = stockPictureNames(set.release.pictures);
    const auto knife = findPictureChunk(set, PictureRole::StatusWeapon);
    if (!knife)
        return {};
    const auto stockKnife = std::ranges::find(list.names, kKnifePictureName);
    if (const int before = *knife - set.graphics->firstPictureChunk(); before != stockKnife - list.names.begin()) {
        list.names.erase(list.names.begin(), stockKnife);
        list.names.insert(list.names.begin(), std::max(before, 0), "");
    }
    return list;
}

}  // namespace

int stockPictureCount(PictureNumbering numbering) {
    return static_cast<int>(stockPictureNames(numbering).names.size());
}

std::vector<std::string> chunkNames(const GameSet& set) {
    if (!set.graphics)
        return {};
    std::map<ChunkKind, NameList> lists{{ChunkKind::Picture, pictureNamesOf(set)}};
    const bool spear = set.release.pictures >= PictureNumbering::SpearDemo;
    lists[ChunkKind::Font].add({"Small font", "Large font"});
    lists[ChunkKind::Tiles].add({"8x8 tiles"});
    lists[ChunkKind::Screen].add({"Exit screen", "Error screen"});
    lists[ChunkKind::Text].add({"Help"}, !spear);
    lists[ChunkKind::Text].addSeries("End text", '1', spear ? '1' : '6');
    lists[ChunkKind::Demo].addSeries("Demo", '0', '3');
    if (set.release.pictures == PictureNumbering::Apogee10)
        lists[ChunkKind::Unknown].addSeries("Version 1.0 demo", '0', '3');
    if (spear) {
        lists[ChunkKind::Palette].add({"Title"});
        lists[ChunkKind::Palette].addSeries("Ending", '1', '9');
        lists[ChunkKind::Palette].add({"Team"});
    }

    std::vector<std::string> names(set.graphics->chunks.size());
    for (const auto& [kind, list] : lists) {
        const std::vector<int> chunks = set.graphics->chunksOfKind(kind);
        for (std::size_t index = 0; index < std::min(chunks.size(), list.names.size()); ++index)
            names[chunks[index]] = list.names[index];
    }
    return names;
}

std::optional<Palette> ownPaletteOf(const GameSet& set, int chunk) {
    const auto palettes = set.graphics ? set.graphics->chunksOfKind(ChunkKind::Palette) : std::vector<int>();
    if (palettes.empty() || chunk < 0 || chunk >= set.graphics->chunkCount())
        return std::nullopt;
    // A palette has the name that its pictures start with.
    const std::vector<std::string> names = chunkNames(set);
    for (const int palette : palettes) {
        if (!names[palette].empty() && names[chunk].starts_with(names[palette]))
            return set.graphics->paletteInChunk(palette);
    }
    return std::nullopt;
}

}  // namespace ww
