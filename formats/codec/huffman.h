#pragma once

#include "formats/base/byte_io.h"

#include <array>

namespace ww {

using ByteCounts = std::array<std::uint64_t, 256>;

/// The tree in VGADICT, and the coding that it defines.
class HuffmanDictionary {
public:
    [[nodiscard]] static Result<HuffmanDictionary> read(ByteReader in);
    /// The best tree for these counts that also has a code for every byte.
    [[nodiscard]] static HuffmanDictionary build(const ByteCounts& counts);

    /// The 1024 bytes of VGADICT.
    [[nodiscard]] Bytes toBytes() const;

    /// Stops at `maxBytes`, or earlier where the bits end.
    [[nodiscard]] Bytes expand(ByteView stream, std::size_t maxBytes) const;

    [[nodiscard]] bool hasCode(std::uint8_t byte) const { return !m_codes[byte].empty(); }
    /// Every byte must have a code. Like id's packer, adds a spare byte when the bits end on a boundary.
    [[nodiscard]] Bytes compress(ByteView data) const;

private:
    /// A branch below 256 is a byte, and any other is 256 plus a node.
    using Nodes = std::array<std::array<std::uint16_t, 2>, 255>;

    explicit HuffmanDictionary(const Nodes& nodes);

    Nodes m_nodes;
    std::array<Bytes, 256> m_codes;  ///< One bit an element: a lopsided tree has codes of up to 255.
};

}  // namespace ww
