#pragma once

#include "formats/audio/audio_file.h"
#include "formats/base/files.h"
#include "formats/base/read_report.h"
#include "formats/gameset/release.h"
#include "formats/graphics/graphics_file.h"
#include "formats/maps/map_set.h"
#include "formats/swap/swap_file.h"

namespace ww {

/// The data of a game or mod, which may hold any of the four families of files. Copies share all but the maps.
struct GameSet {
    std::optional<MapSet> maps;
    std::optional<GraphicsFile> graphics;
    std::optional<SwapFile> swap;
    std::optional<AudioFile> audio;
    Release release;
    ReadReport report;

    /// Null if there is no such map.
    [[nodiscard]] const Map* findMap(int slot) const { return maps ? maps->find(slot) : nullptr; }
    [[nodiscard]] Map* findMap(int slot) { return maps ? maps->find(slot) : nullptr; }
    [[nodiscard]] std::vector<int> usedSlots() const { return maps ? maps->usedSlots() : std::vector<int>(); }
};

}  // namespace ww
