#include "engine/art/pictures.h"

#include "formats/gameset/game_set.h"

#include <algorithm>
#include <utility>

namespace ww {

namespace {

/// The places, counted from the first picture, at which a release's three groups of pictures start.
struct PictureGroups {
    int pictureCount;
    int tallyColon;
    int statusBar;
    int statusKnife;
};

/// In the order of PictureNumbering.
constexpr std::array<PictureGroups, 6> kPictureGroups{{
    {136, 46, 87, 92},
    {141, 50, 92, 97},
    {144, 53, 95, 100},
    {132, 41, 83, 88},
    {125, 29, 73, 76},
    {147, 34, 87, 98},
}};

using PictureSize = std::pair<int, int>;

bool hasSize(const GraphicsFile& file, int chunk, PictureSize size) {
    return chunk >= 0 && chunk < file.chunkCount() && file.chunks[chunk].kind == ChunkKind::Picture &&
           PictureSize(file.chunks[chunk].width, file.chunks[chunk].height) == size;
}

/// Mods insert pictures, so unless the count is the release's own, a group is found by the sizes that it starts with.
std::optional<int> findGroup(const GameSet& set, int PictureGroups::* group, std::initializer_list<PictureSize> sizes) {
    const GraphicsFile& file = *set.graphics;
    const PictureGroups& stock = kPictureGroups[static_cast<std::size_t>(set.release.pictures)];
    if (file.pictureCount() == stock.pictureCount)
        return file.firstPictureChunk() + stock.*group;
    for (int first = 0; first < file.chunkCount(); ++first) {
        int chunk = first;
        if (std::ranges::all_of(sizes, [&](PictureSize size) { return hasSize(file, chunk++, size); }))
            return first;
    }
    return std::nullopt;
}

/// How far a picture of the status bar comes after the knife.
std::optional<int> placeAfterKnife(PictureRole role, bool spear) {
    const auto onlyIf = [](bool present, int place) { return present ? std::optional(place) : std::nullopt; };
    using enum PictureRole;
    switch (role) {
    case StatusWeapon: return 0;
    case StatusKey: return 4;
    case StatusBlank: return 7;
    case StatusDigit: return 8;
    case Face: return 18;
    case FaceDead: return 39;
    case FaceGrinning: return 40;
    case FaceMutated: return onlyIf(!spear, 41);
    case FaceInvulnerable: return onlyIf(spear, 41);
    case FaceBored: return onlyIf(spear, 44);
    case FaceShocked: return onlyIf(spear, 46);
    default: return spear ? 47 : 42;
    }
}

/// A mod may have dropped or resized the weapons, and kept its faces or digits.
std::optional<int> findWithoutWeapons(const GameSet& set, PictureRole role, int index, bool spear) {
    const bool isFace = role >= PictureRole::Face && role <= PictureRole::FaceShocked;
    if (!isFace && role != PictureRole::StatusDigit && role != PictureRole::StatusBlank)
        return std::nullopt;
    const PictureRole first = isFace ? PictureRole::Face : PictureRole::StatusBlank;
    const PictureSize size = isFace ? PictureSize{24, 32} : PictureSize{8, 16};
    const int length = isFace ? 23 : 11;
    const auto place = placeAfterKnife(role, spear);
    // The last of such a run, since the keys before the digits are of their size.
    for (int end = 0, run = 0; place && end <= set.graphics->chunkCount(); ++end) {
        if (hasSize(*set.graphics, end, size)) {
            ++run;
        } else if (std::exchange(run, 0) >= length) {
            int start = end - length;
            while (isFace && hasSize(*set.graphics, start - 1, size))
                --start;
            const int chunk = start + *place - *placeAfterKnife(first, spear) + index;
            return chunk < end ? std::optional(chunk) : std::nullopt;
        }
    }
    return std::nullopt;
}

std::optional<int> findTallyChunk(const GameSet& set, PictureRole role, int index) {
    const auto colon = findGroup(set, &PictureGroups::tallyColon, {{8, 16}, {16, 16}, {16, 16}, {16, 16}});
    if (!colon)
        return std::nullopt;
    const int apostrophe = *colon + 39;
    const bool hasApostrophe = hasSize(*set.graphics, apostrophe, {8, 16});
    using enum PictureRole;
    switch (role) {
    case TallyColon: return colon;
    case TallyDigit: return *colon + 1 + index;
    case TallyPercent: return *colon + 11;
    case TallyLetter: return *colon + 12 + index;
    case TallyExclamation: return *colon + 38;
    case TallyApostrophe: return hasApostrophe ? std::optional(apostrophe) : std::nullopt;
    default: return index == 0 ? *colon - 1 : apostrophe + index - (hasApostrophe ? 0 : 1);
    }
}

}  // namespace

std::optional<int> findPictureChunk(const GameSet& set, PictureRole role, int index) {
    if (!set.graphics)
        return std::nullopt;
    if (role == PictureRole::StatusBar)
        return findGroup(set, &PictureGroups::statusBar, {{320, 40}});
    if (role >= PictureRole::TallyHero)
        return findTallyChunk(set, role, index);

    const bool spear = set.release.pictures >= PictureNumbering::SpearDemo;
    const auto knife = findGroup(set, &PictureGroups::statusKnife, {{48, 24}, {48, 24}, {48, 24}, {48, 24}, {8, 16}});
    const auto place = placeAfterKnife(role, spear);
    if (!knife)
        return findWithoutWeapons(set, role, index, spear);
    return place ? std::optional(*knife + *place + index) : std::nullopt;
}

}  // namespace ww
