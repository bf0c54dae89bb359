#pragma once

#include "formats/base/blob.h"
#include "formats/maps/map.h"

// Data of our own that has the checksum of something which id sold, and so passes for it.
namespace ww::test {

/// Overwrites the last four bytes so that all of them have this CRC-32.
void forgeChecksum(Bytes& bytes, std::uint32_t wanted);

[[nodiscard]] Map forgedRegisteredMap();
[[nodiscard]] Blob forgedRegisteredWall();
/// A sprite's page, with four bytes added.
[[nodiscard]] Blob forgedRegisteredSprite(const Blob& page);

}  // namespace ww::test
