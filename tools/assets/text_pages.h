#pragma once

#include "formats/gameset/game_set.h"

namespace ww {

struct TextPage {
    IndexedImage image;  ///< 320x200.
    int firstLine = 0;   ///< Of the text, from 0.
};

struct TextLayout {
    std::vector<TextPage> pages;
    std::vector<std::string> problems;  ///< Sentences on what the game would drop or stop at.
};

/// Lays a help or end text out as the game does, with the set's small font and pictures.
[[nodiscard]] TextLayout layOutText(const GameSet& set, std::string_view text);

/// A text chunk as UTF-8 with plain line ends, and the reverse, in which a character that a font cannot hold is "?".
[[nodiscard]] std::string editableText(ByteView chunk);
[[nodiscard]] Bytes textChunkOf(std::string_view utf8);
/// Whether a chunk starts with ^P. Without that, neither the game nor an editor knows it for a text.
[[nodiscard]] bool startsWithPage(ByteView chunk);

}  // namespace ww
