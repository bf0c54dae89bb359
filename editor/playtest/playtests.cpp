#include "editor/playtest/playtests.h"

#include "editor/play/play_controller.h"
#include "editor/workbench/workbench.h"

namespace ww {
namespace {

constexpr auto kPlaytestJob = "playtest";

bool hadSamePlayers(const TestedMap& one, const TestedMap& other) {
    const auto settingsOf = [](const TestedMap& test) {
        return std::tie(test.options.skill, test.options.quirks, test.options.player, test.options.style,
                        test.carriesOn);
    };
    return settingsOf(one) == settingsOf(other);
}

}  // namespace

Playtests::Playtests(Workbench& workbench, PlayController& player)
    : QObject(&workbench), m_workbench(workbench), m_document(workbench.document()), m_player(player) {
    connect(&m_document, &Document::projectReplaced, this, [this] {
        cancel();
        m_tests.clear();
        m_episode.clear();
        emit changed();
    });
    connect(&m_document, &Document::shownMapChanged, this, [this] {
        if (const std::pair now{m_document.currentId(), isUpToDate()}; std::exchange(m_announced, now) != now)
            emit changed();
    });
    connect(&player, &PlayController::started, this, &Playtests::gameToggled);
    connect(&player, &PlayController::stopped, this, &Playtests::gameToggled);
}

std::vector<TestedMap> Playtests::levelsToTest(const PlaytestOptions& options, bool wholeEpisode) const {
    const auto definitions = std::make_shared<const Definitions>(m_document.playedDefinitions());
    const MapFinder findMap = [this](int slot) { return m_document.project().set().findMap(slot); };
    const int current = m_document.currentSlot();
    std::vector<TestedMap> levels;
    for (const int slot : wholeEpisode ? episodeAround(*definitions, findMap, current) : std::vector{current}) {
        levels.push_back({m_document.mapAt(slot), *findMap(slot), definitions, options, !levels.empty()});
        levels.back().options.slot = slot;
    }
    return levels;
}

void Playtests::start(PlaytestOptions options, bool wholeEpisode) {
    const Definitions& definitions = m_document.playedDefinitions();
    if (!requireStart(definitions, m_document.currentMap(), m_document.currentSlot()))
        return m_workbench.showStatus(tr("This map cannot be play-tested until it has a player start."));
    options.skill = m_document.skill();
    options.quirks = definitions.engine.imposedOn(m_player.settings().quirks);
    options.keepsRecordings = true;
    const auto work = [levels = levelsToTest(options, wholeEpisode)](JobControl& control) mutable {
        double runsDone = 0;
        const PlaytestReport* previous = nullptr;
        for (TestedMap& level : levels) {
            PlaytestOptions watched = level.options;
            watched.cancelled = [&] { return control.cancelled(); };
            watched.onRun = [&] { control.report(++runsDone / watched.runs / static_cast<double>(levels.size())); };
            level.report = playtestLevel(*level.definitions, level.map, watched, previous);
            level.summary = summarize(level.report);
            previous = &level.report;
        }
        return std::move(levels);
    };
    m_workbench.jobs().start(
        kPlaytestJob, tr("Play-testing"), this, work,
        [this, wholeEpisode](std::vector<TestedMap> levels) { keep(std::move(levels), wholeEpisode); });
}

void Playtests::keep(std::vector<TestedMap> levels, bool wholeEpisode) {
    if (wholeEpisode)
        m_episode.clear();
    bool followsEdit = false;
    for (TestedMap& level : levels) {
        MapTests& tests = m_tests[level.id];
        // An edit of one level changes what the players bring to those after it.
        followsEdit = followsEdit ||
                      (tests.now && (tests.now->map != level.map || *tests.now->definitions != *level.definitions));
        if (!tests.now || !hadSamePlayers(*tests.now, level))
            tests.before.reset();
        else if (followsEdit)
            tests.before = tests.now;
        tests.now = std::make_shared<const TestedMap>(std::move(level));
        if (wholeEpisode)
            m_episode.push_back(tests);
    }
    m_announced = {m_document.currentId(), isUpToDate()};
    emit changed();
}

void Playtests::cancel() {
    m_workbench.jobs().cancel(kPlaytestJob);
}

std::optional<double> Playtests::progress() const {
    for (const Jobs::Job& job : m_workbench.jobs().running()) {
        if (job.id == kPlaytestJob)
            return std::max(0.0, job.control->progress());
    }
    return std::nullopt;
}

MapTests Playtests::ofCurrentMap() const {
    const auto found = m_tests.find(m_document.currentId());
    return found == m_tests.end() ? MapTests{} : found->second;
}

bool Playtests::isUpToDate() const {
    const auto test = ofCurrentMap().now;
    return test && test->options.slot == m_document.currentSlot() && test->map == m_document.currentMap() &&
           *test->definitions == m_document.playedDefinitions();
}

void Playtests::watch(std::size_t run) {
    constexpr int kLeadInTics = 8 * kTicsPerSecond;
    if (!isUpToDate())
        return m_workbench.showStatus(tr("The map has changed since that run. Run the test again to watch one."));
    const PlaytestRun& chosen = ofCurrentMap().now->report.runs[run];
    m_player.watch(chosen.recording, chosen.ending == Ending::Won ? 0 : chosen.tics - kLeadInTics);
}

bool Playtests::isGameShown() const {
    return m_player.session() != nullptr;
}

}  // namespace ww
