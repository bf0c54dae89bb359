#include "engine/replay/timeline.h"

namespace ww {

Timeline::Timeline(const GameState& start) {
    m_snapshots.emplace(0, Snapshot(start));
}

void Timeline::addFrame(RecordedFrame frame, const GameState& after) {
    m_entries.push_back({frame, ticsAt(last()) + frame.tics});
    if (ticsAt(last()) - ticsAt(m_snapshots.rbegin()->first) < m_snapshotTics)
        return;
    takeSnapshot(after);
    if (ticsAt(last()) / m_snapshotTics >= static_cast<int>(kMaxSnapshots))
        thinSnapshots();
}

void Timeline::addChange(const GameState& after) {
    m_entries.push_back({{.input = {}, .tics = 0}, ticsAt(last())});
    takeSnapshot(after);
}

void Timeline::cutAfter(Moment moment) {
    m_entries.resize(moment);
    m_snapshots.erase(m_snapshots.upper_bound(moment), m_snapshots.end());
}

Moment Timeline::momentAt(int tics) const {
    return static_cast<Moment>(std::ranges::upper_bound(m_entries, tics, {}, &Entry::endTics) - m_entries.begin());
}

GameState Timeline::stateAt(const Definitions& definitions, Moment moment) const {
    const auto& [from, snapshot] = *std::prev(m_snapshots.upper_bound(moment));
    GameState state = snapshot.restore();
    for (Moment at = from; at < moment; ++at) {
        Events ignored;
        step(definitions, state, m_entries[at].frame.input, m_entries[at].frame.tics, ignored);
    }
    return state;
}

std::optional<std::vector<RecordedFrame>> Timeline::framesBetween(Moment from, Moment to) const {
    std::vector<RecordedFrame> frames;
    for (Moment at = from; at < to; ++at) {
        if (!followsFrame(at + 1))
            return std::nullopt;
        frames.push_back(m_entries[at].frame);
    }
    return frames;
}

void Timeline::takeSnapshot(const GameState& state) {
    m_snapshots.emplace(last(), Snapshot(state, &m_snapshots.rbegin()->second));
}

void Timeline::thinSnapshots() {
    m_snapshotTics *= 2;
    bool drop = false;
    for (auto at = m_snapshots.begin(); at != m_snapshots.end();) {
        // The snapshot after a change is the only record of it.
        drop = !drop && followsFrame(at->first);
        at = drop ? m_snapshots.erase(at) : std::next(at);
    }
}

}  // namespace ww
