#pragma once

#include "engine/session/run_log.h"
#include "engine/sim/progress.h"

#include <functional>

namespace ww {

/// Gives the map that is in a slot now, or null if there is none.
using MapSource = std::function<std::shared_ptr<const Map>(int slot)>;

/// The tester's toggles. Turning `weapons` or `keys` off leaves what the player has found.
struct Aids {
    bool god = false;
    bool noClipping = false;
    bool weapons = false;
    bool keys = false;

    bool operator==(const Aids&) const = default;
};

/// A run through any number of lives and levels, which can be rewound and played on from any moment.
///
/// The aids, the quirks and the map belong to the present: state() is what happened at the current moment, brought up
/// to date with them. History changes only when play goes on, so rewinding loses neither a toggle nor an edit, and
/// taking one back restores the moment exactly.
class Playthrough {
public:
    /// `definitions` must outlive this, and `maps` must have the first level.
    Playthrough(const Definitions& definitions, MapSource maps, const LevelOptions& options, Aids aids, Events& events);

    [[nodiscard]] const GameState& state() const { return m_state; }
    [[nodiscard]] const Map& map() const { return *m_present.map; }
    [[nodiscard]] const Timeline& timeline() const { return m_timeline; }
    [[nodiscard]] const RunLog& log() const { return m_log; }
    [[nodiscard]] Moment moment() const { return m_moment; }
    /// What the player has, without the gifts of the aids.
    [[nodiscard]] Inventory earnedInventory() const { return withoutAids(m_state.inventory, m_present.aids); }
    /// The moment at which the current life in the current level began.
    [[nodiscard]] Moment levelStart() const { return chapter().levelStart; }

    /// Like enterLevel(), this forgets whatever had happened after the current moment.
    void step(RecordedFrame frame, Events& events);
    /// How play goes on once the level has an outcome. Empty if the game is over, or the next map does not exist.
    [[nodiscard]] std::optional<LevelOptions> nextLevel() const;
    void enterLevel(const LevelOptions& options, Events& events);
    void seek(Moment moment);

    void setAids(Aids aids);
    void setQuirks(Quirks quirks);
    /// Asks for the current level's map again, and returns whether any cell has changed.
    bool reloadMap();

    /// The current life in the current level, up to the current moment.
    [[nodiscard]] Result<Recording> recording() const;
    /// The score screens of the levels left by elevator so far.
    [[nodiscard]] std::vector<Tally> tallies() const;

private:
    struct Conditions {
        std::shared_ptr<const Map> map;
        Aids aids;
        Quirks quirks;
    };
    /// A stretch of history under the same conditions.
    struct Chapter {
        Moment first = 0;
        Moment levelStart = 0;
        LevelOptions began;  ///< Without the aids.
        Conditions conditions;
        std::optional<Tally> tallyBefore;  ///< Of the level that ended just before.
    };

    [[nodiscard]] const Chapter& chapter() const;
    [[nodiscard]] Inventory withoutAids(Inventory inventory, Aids aids) const;
    void bringUpToDate();
    void branch(Events& events);

    const Definitions& m_definitions;
    MapSource m_maps;
    Conditions m_present;
    GameState m_state;
    std::optional<GameState> m_asRecorded;  ///< Set while m_state differs from history.
    std::vector<Fault> m_faultsOfChange;
    Timeline m_timeline;
    std::vector<Chapter> m_chapters;
    RunLog m_log;
    Moment m_moment = 0;
};

}  // namespace ww
