// The fixes that several rules offer. Each is empty where it cannot be made.
#pragma once

#include "tools/check/rule.h"

#include <functional>

namespace ww {

[[nodiscard]] std::optional<Fix> changeCell(const CheckContext& context, std::string label, Plane plane, TilePos pos,
                                            std::optional<Code> code);
[[nodiscard]] std::optional<Fix> deleteObject(const CheckContext& context, TilePos pos,
                                              std::string label = "Delete it");
/// With the wall that is commonest around it. Not over an object, other than a pushwall marker.
[[nodiscard]] std::optional<Fix> buildWall(const CheckContext& context, TilePos pos, std::string label);
[[nodiscard]] std::optional<Fix> giveRoomCode(const CheckContext& context, TilePos pos);
/// Every floor tile of the room that `pos` is in.
[[nodiscard]] std::optional<Fix> fillRoom(const CheckContext& context, TilePos pos, std::optional<Code> code,
                                          std::string label);
/// A dead guard that stops a pushwall near `pos` after two tiles, if with it a search of three-tile pushes `succeeds`.
[[nodiscard]] std::optional<Fix> addBackstop(const CheckContext& context, TilePos pos,
                                             const std::function<bool(const Reach&)>& succeeds);

/// Marks a fix as one that may be applied without asking.
[[nodiscard]] std::optional<Fix> asSafe(std::optional<Fix> fix);

}  // namespace ww
