#pragma once

#include "engine/replay/recording.h"
#include "engine/replay/snapshot.h"

namespace ww {

/// A place on a timeline: the number of frames and changes before it.
using Moment = int;

/// The history of a run, from which the state at any moment can be had again. It keeps every frame's input and a
/// snapshot every two seconds. Over hours the snapshots are thinned, which makes a jump slower but loses nothing.
class Timeline {
public:
    explicit Timeline(const GameState& start);

    /// Adds a frame, which led to `after`.
    void addFrame(RecordedFrame frame, const GameState& after);
    /// Adds something that no input caused and that takes no time: a cheat, an edit of the map, a new level.
    void addChange(const GameState& after);
    /// Forgets what came later, so that the run can go another way.
    void cutAfter(Moment moment);

    [[nodiscard]] Moment last() const { return static_cast<Moment>(m_entries.size()); }
    /// The time played up to a moment.
    [[nodiscard]] int ticsAt(Moment moment) const { return moment == 0 ? 0 : m_entries[moment - 1].endTics; }
    /// The last moment that is not after a time.
    [[nodiscard]] Moment momentAt(int tics) const;
    [[nodiscard]] GameState stateAt(const Definitions& definitions, Moment moment) const;
    /// Empty if a change lies between the two.
    [[nodiscard]] std::optional<std::vector<RecordedFrame>> framesBetween(Moment from, Moment to) const;
    [[nodiscard]] std::size_t snapshotCount() const { return m_snapshots.size(); }

    static constexpr std::size_t kMaxSnapshots = 2048;

private:
    struct Entry {
        RecordedFrame frame;  ///< Of 0 tics for a change.
        int endTics = 0;
    };

    [[nodiscard]] bool followsFrame(Moment moment) const { return moment > 0 && m_entries[moment - 1].frame.tics > 0; }
    void takeSnapshot(const GameState& state);
    void thinSnapshots();

    std::vector<Entry> m_entries;
    std::map<Moment, Snapshot> m_snapshots;
    int m_snapshotTics = 2 * kTicsPerSecond;
};

}  // namespace ww
