#pragma once

#include <cstddef>

// What the readers accept and the writers produce. Each is checked before the work that it bounds begins.
namespace ww {

constexpr std::size_t kMaxSetBytes = std::size_t{128} << 20;  ///< All of one set's files together.
/// Each of these on its own: all planes of all maps, all graphics chunks, all digitized sounds.
constexpr std::size_t kMaxExpandedBytes = std::size_t{64} << 20;
constexpr int kMaxMapSide = 512;
constexpr int kMaxPlanes = 16;
constexpr int kMaxMapSlots = 1000;
constexpr int kMaxChunks = 20'000;  ///< Chunks of VGAGRAPH or AUDIOT, or pages of VSWAP.
constexpr int kMaxArtSize = 512;
constexpr int kMaxArchiveEntries = 50'000;

}  // namespace ww
