#pragma once

#include "editor/document/document.h"
#include "tools/definitions/definitions_file.h"

namespace ww {

struct PreviewFrame {
    QImage image;
    int tics = 0;
    QString caption;

    bool operator==(const PreviewFrame&) const = default;
};

/// Null for an entry that has none.
[[nodiscard]] QImage pictureOfEntry(const Document& document, const DefinitionsFile& file, const EntryKey& key);

/// What an entry looks like in the game, seen from one of eight sides. A state is followed by those of its own kind
/// that it leads to, and an actor walks if it can.
[[nodiscard]] std::vector<PreviewFrame> framesOfEntry(const Document& document, const DefinitionsFile& file,
                                                      const EntryKey& key, int side);

/// The map around a tile, with that tile marked.
[[nodiscard]] QImage pictureAround(const Document& document, const Map& map, TilePos centre);

}  // namespace ww
