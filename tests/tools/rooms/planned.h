#pragma once

#include "tests/support/sketch/compare.h"
#include "tests/support/test.h"
#include "tools/rooms/room_plan.h"

namespace ww::test {

constexpr Code kBanner = 3;
constexpr Code kBlueStone = 8;

[[nodiscard]] inline Map carriedOut(Map map, Result<RoomPlan> plan) {
    must(std::move(plan)).edit.applyTo(map);
    return map;
}

}  // namespace ww::test
