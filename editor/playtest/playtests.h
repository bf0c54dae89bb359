#pragma once

#include "editor/document/document.h"
#include "tools/playtest/summary.h"

namespace ww {

class PlayController;
class Workbench;

/// One map's play-test, with all that it was made from.
struct TestedMap {
    MapId id = MapId::None;
    Map map;
    std::shared_ptr<const Definitions> definitions;
    PlaytestOptions options;
    bool carriesOn = false;  ///< The players came from another level.
    PlaytestReport report;
    PlaytestSummary summary;
};

/// A map's latest test, and the one from before its latest edit, if the same players made both.
struct MapTests {
    std::shared_ptr<const TestedMap> now;
    std::shared_ptr<const TestedMap> before;
};

/// Runs play-tests in the background, and keeps their results for as long as the set is open.
class Playtests : public QObject {
    Q_OBJECT

public:
    Playtests(Workbench& workbench, PlayController& player);

    /// Of the current map, or of its whole episode. The slot, skill and rules are filled in.
    void start(PlaytestOptions options, bool wholeEpisode);
    void cancel();
    /// From 0 to 1. Empty unless a test is running.
    [[nodiscard]] std::optional<double> progress() const;

    /// Both are null for a map that has not been tested.
    [[nodiscard]] MapTests ofCurrentMap() const;
    /// Whether the current map has been tested, and is still as it was then.
    [[nodiscard]] bool isUpToDate() const;
    /// The levels of the latest test of an episode, in order.
    [[nodiscard]] const std::vector<MapTests>& episode() const { return m_episode; }

    /// Plays back a run of the current map. One that ends badly begins shortly before its end.
    void watch(std::size_t run);
    [[nodiscard]] bool isGameShown() const;

signals:
    /// A test has ended, or the results are of another map, or have become stale or good again.
    void changed();
    /// A game has begun or ended in the window.
    void gameToggled();

private:
    [[nodiscard]] std::vector<TestedMap> levelsToTest(const PlaytestOptions& options, bool wholeEpisode) const;
    void keep(std::vector<TestedMap> levels, bool wholeEpisode);

    Workbench& m_workbench;
    Document& m_document;
    PlayController& m_player;
    std::map<MapId, MapTests> m_tests;
    std::vector<MapTests> m_episode;
    std::pair<MapId, bool> m_announced;  ///< The current map, and whether it was up to date.
};

}  // namespace ww
