#pragma once

#include "formats/base/blob.h"
#include "formats/exchange/level.h"

namespace ww {

/// ECWolf reads no more. The fourth, which wires its switches, is written only if it is in use.
constexpr int kWadPlaneCount = 4;

/// The binary levels of an ECWolf WAD. A level named MAP01 gets slot 0, and so on. Other lumps are passed over.
[[nodiscard]] Result<std::vector<Level>> decodeMapWad(const NamedBlob& file);
/// A level with no slot is written as MAP01.
[[nodiscard]] Bytes encodeMapWad(std::span<const Level> levels);
/// A WAD with these levels in place of any of the same name. Its other lumps stay.
[[nodiscard]] Result<Bytes> updateMapWad(const NamedBlob& file, std::span<const Level> levels);

/// The same for the WADs in a PK3's maps folder, whose file names give the slots.
[[nodiscard]] Result<std::vector<Level>> decodeMapPk3(const NamedBlob& file);
[[nodiscard]] Result<Bytes> encodeMapPk3(std::span<const Level> levels);
[[nodiscard]] Result<Bytes> updateMapPk3(const NamedBlob& file, std::span<const Level> levels);

}  // namespace ww
