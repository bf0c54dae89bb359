#include "engine/session/run_log.h"

namespace ww {

void RunLog::addStart(Moment moment, const GameState& state) {
    path.push_back({moment, state.slot, state.player.position, false});
}

void RunLog::addFrame(Moment moment, const GameState& after, const Events& events) {
    constexpr Units kStride = kTileUnits / 4;
    if (axisDistance(path.back().position, after.player.position) >= kStride)
        path.push_back({moment, after.slot, after.player.position, true});
    for (const DamageEvent& damage : events.damage)
        wounds.push_back({moment, after.slot, damage.position, damage.points, after.outcome == Outcome::Died});
    if (events.noise)
        noises.push_back({moment, after.player.position, after.connected});
    for (const ItemEvent& item : events.items) {
        if (item.kind == ItemEvent::Kind::Take)
            finds.push_back({moment, item.pickup});
    }
}

void RunLog::cutAfter(Moment moment) {
    const auto cut = [&](auto& entries) { entries.resize(entriesBetween(entries, 0, moment).size()); };
    cut(path);
    cut(wounds);
    cut(noises);
    cut(finds);
}

}  // namespace ww
