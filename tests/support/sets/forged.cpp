#include "tests/support/sets/forged.h"

#include "formats/base/byte_io.h"
#include "tests/support/sets/sample_set.h"

#include <zlib.h>

namespace ww::test {

void forgeChecksum(Bytes& bytes, std::uint32_t wanted) {
    const std::size_t kept = bytes.size() - 4;
    std::uint32_t state = ~wanted;
    for (int bit = 0; bit < 32; ++bit)
        state = (state & 0x80000000U) != 0 ? (state ^ 0xEDB88320U) << 1 | 1 : state << 1;
    poke(bytes, kept, state ^ ~static_cast<std::uint32_t>(crc32_z(0, bytes.data(), kept)), 4);
}

Map forgedRegisteredMap() {
    Map map = sampleMap("Sold", 77);
    std::vector<Code>& walls = map.plane(Plane::Walls).cells();
    Bytes bytes;
    for (const Code code : walls)
        appendNumber(bytes, code, 2);
    forgeChecksum(bytes, 0xdd65ebbe);
    for (std::size_t at = 0; at < walls.size(); ++at)
        walls[at] = wordAt(bytes, 2 * at);
    return map;
}

Blob forgedRegisteredWall() {
    Bytes bytes(4096, 7);
    forgeChecksum(bytes, 0x7676e95a);
    return Blob(std::move(bytes));
}

Blob forgedRegisteredSprite(const Blob& page) {
    Bytes bytes(page.view().begin(), page.view().end());
    bytes.resize(bytes.size() + 4);
    forgeChecksum(bytes, 0xe0e238d8);
    return Blob(std::move(bytes));
}

}  // namespace ww::test
