#include "tools/analysis/push_search.h"

#include "tools/analysis/push_position.h"

#include <map>
#include <random>
#include <utility>

namespace ww {
namespace {

/// So few moves that all their orders are tried even when the effort has been spent.
constexpr int kFewMoves = 5;
/// Keeps the recursion within the small stack of a worker thread.
constexpr int kDeepestPush = 300;
constexpr int kRandomPlays = 24;
/// What looking at a position costs, however few nodes it has.
constexpr int kStepsForAPosition = 64;

/// What can be made of a position.
struct Prospect {
    bool complete = true;
    std::optional<std::vector<int>> wayToGoal;
    Haul atGoal;  ///< The best haul that leaves the goal within reach.
    Haul anywhere;
    std::set<int> traps;
};

Haul combined(Haul first, const Haul& second) {
    first.moves.insert(first.moves.end(), second.moves.begin(), second.moves.end());
    first.treasures += second.treasures;
    return first;
}

void keepBest(Haul& best, const Haul& other) {
    if (other.moves.size() > best.moves.size())
        best.moves = other.moves;
    best.treasures = std::max(best.treasures, other.treasures);
}

/// The best haul of all the side branches, of which only the last one played may cut the player off.
Haul bestOfSides(const std::vector<Prospect>& sides) {
    const auto movesGained = [](const Prospect& side) {
        return std::ssize(side.anywhere.moves) - std::ssize(side.atGoal.moves);
    };
    const auto last = std::ranges::max_element(sides, {}, movesGained);
    Haul best;
    int treasuresGained = 0;
    for (const Prospect& side : sides) {
        best =
            combined(std::move(best), {(&side == &*last ? side.anywhere : side.atGoal).moves, side.atGoal.treasures});
        treasuresGained = std::max(treasuresGained, side.anywhere.treasures - side.atGoal.treasures);
    }
    best.treasures += treasuresGained;
    return best;
}

/// Moves that a graph leaves out, by the node that they are made from.
using DormantMoves = std::vector<std::vector<PushMove>>;

class PushSearch {
public:
    PushSearch(std::shared_ptr<const PushGraph> graph, const ReachOptions& options)
        : m_graph(std::move(graph)), m_options(options), m_facts(m_graph->nodes.size()) {}

    /// Tries every order as far as the effort goes. Moves of `dormant`, which the graph leaves out, go to `woken` if
    /// the player ever stands ready to make them.
    PushSearchResult runWatching(DormantMoves& dormant, std::vector<PushMove>& woken, std::int64_t& work) {
        std::vector<std::uint8_t> moves(m_graph->nodes.size());
        for (const PushMove& move : m_graph->moves)
            moves[move.wall] = 1;
        m_watch = [&](const PushPosition& position) {
            for (const int node : position.region()) {
                std::erase_if(dormant[position.graph().nodes[node].number], [&](const PushMove& move) {
                    const bool ready = moves[move.wall] == 0 || position.hasMarker(move.wall);
                    if (ready)
                        woken.push_back(move);
                    return ready;
                });
            }
        };
        m_work = work;
        const Prospect all = evaluate(PushPosition(m_graph), 0);
        work = m_work;
        m_watch = {};
        return {std::move(m_facts), all.complete, all.wayToGoal, {all.traps.begin(), all.traps.end()}, all.anywhere};
    }

    /// Answers as much as it can of a graph that is too large to search in full.
    PushSearchResult runWithShortcuts() {
        m_takesShortcuts = true;
        const PushPosition start(m_graph);
        Prospect all = evaluate(start, 0);
        // An orderly search that ran out has seen only one corner of the possibilities, so sample the others.
        const std::vector<NodeFacts> orderly = m_facts;
        for (int play = 0; play < kRandomPlays && !all.complete && !mustStop(); ++play) {
            m_known.clear();
            const Prospect sample = evaluate(start, 0);
            keepBest(all.anywhere, sample.anywhere);
            if (!all.wayToGoal)
                all.wayToGoal = sample.wayToGoal;
        }
        for (std::size_t node = 0; node < m_facts.size(); ++node)
            m_facts[node].unsearched = orderly[node].unsearched;
        return {std::move(m_facts), all.complete, all.wayToGoal, {all.traps.begin(), all.traps.end()}, all.anywhere};
    }

private:
    [[nodiscard]] bool mustStop() const {
        return m_work > 3 * m_options.effort || (m_options.cancelled && m_options.cancelled());
    }

    NodeFacts& factsOf(const PushPosition& position, int node) { return m_facts[position.graph().nodes[node].number]; }

    Prospect evaluate(PushPosition position, int depth) {
        m_work += kStepsForAPosition + std::ssize(position.graph().nodes) + std::ssize(position.graph().moves);
        const int treasures = position.explore();
        for (const int node : position.region()) {
            factsOf(position, node).reached = true;
            factsOf(position, node).besidePushedSwitch |= position.hasPushedSwitchBeside(node);
        }
        if (m_watch)
            m_watch(position);
        std::vector<int> identity = position.identity();
        auto known = m_known.find(identity);
        if (known == m_known.end()) {
            Prospect fresh = expand(position, depth);
            known = m_known.emplace(std::move(identity), std::move(fresh)).first;
        }
        Prospect prospect = known->second;
        prospect.atGoal.treasures += treasures;
        prospect.anywhere.treasures += treasures;
        return prospect;
    }

    Prospect expand(PushPosition& position, int depth) {
        Prospect prospect;
        if (position.atGoal())
            prospect.wayToGoal.emplace();
        const PushSplit split = position.split();
        const auto active = std::ranges::count_if(split.branches, [](const PushBranch& b) { return !b.moves.empty(); });
        if (active == 0)
            return prospect;
        if (depth > kDeepestPush || mustStop()) {
            giveUp(position, prospect);
            return prospect;
        }

        // Side branches are played out now and for good.
        Haul sides;
        std::vector<Prospect> played;
        PushBranch rest;
        PushPosition remainder = position;
        for (const PushBranch& branch : split.branches) {
            if (branch.essential || (active == 1 && !branch.moves.empty())) {
                rest.moves.insert(rest.moves.end(), branch.moves.begin(), branch.moves.end());
                rest.movesLeft.insert(rest.movesLeft.end(), branch.movesLeft.begin(), branch.movesLeft.end());
                continue;
            }
            remainder.drop(branch);
            if (branch.moves.empty())
                continue;
            played.push_back(evaluate(position.within(branch, split.hub), depth + 1));
            prospect.complete = prospect.complete && played.back().complete;
            prospect.traps.merge(played.back().traps);
            sides = combined(std::move(sides), played.back().atGoal);
        }

        tryMoves(position, remainder, rest, depth, prospect);
        prospect.atGoal = combined(sides, prospect.atGoal);
        prospect.anywhere = combined(sides, prospect.anywhere);
        keepBest(prospect.anywhere, bestOfSides(played));
        if (!prospect.wayToGoal)
            prospect.traps.clear();
        return prospect;
    }

    void tryMoves(const PushPosition& whole, const PushPosition& remainder, PushBranch& choices, int depth,
                  Prospect& prospect) {
        std::vector<int>& moves = choices.moves;
        const bool isSmall = std::ssize(choices.movesLeft) <= kFewMoves;
        // This can overlook a trap that shuts the harmless push off, so it is a last resort.
        if (const auto harmless =
                std::ranges::find_if(moves, [&](int move) { return whole.graph().moves[move].harmless; });
            harmless != moves.end() && m_takesShortcuts && !isSmall)
            moves = {*harmless};
        if (m_work > m_options.effort && moves.size() > 1)
            std::swap(moves.front(), moves[m_random() % moves.size()]);

        for (const int move : moves) {
            if (move != moves.front() && ((m_work > m_options.effort && !isSmall) || mustStop())) {
                giveUp(whole, prospect);
                return;
            }
            PushPosition next = remainder;
            const PushMove& made = whole.graph().moves[move];
            factsOf(whole, next.push(made)).landedOn = true;
            factsOf(whole, made.wall).pushed = true;
            weigh(made.number, evaluate(std::move(next), depth + 1), prospect);
        }
    }

    static void weigh(int move, Prospect after, Prospect& prospect) {
        const Haul pushed{{move}, 0};
        prospect.complete = prospect.complete && after.complete;
        keepBest(prospect.anywhere, combined(pushed, after.anywhere));
        if (!after.wayToGoal) {
            if (after.complete)
                prospect.traps.insert(move);
            return;
        }
        keepBest(prospect.atGoal, combined(pushed, after.atGoal));
        prospect.traps.merge(after.traps);
        after.wayToGoal->insert(after.wayToGoal->begin(), move);
        if (!prospect.wayToGoal || after.wayToGoal->size() < prospect.wayToGoal->size())
            prospect.wayToGoal = std::move(after.wayToGoal);
    }

    void giveUp(const PushPosition& position, Prospect& prospect) {
        prospect.complete = false;
        for (const int node : position.prospects())
            factsOf(position, node).unsearched = true;
    }

    std::shared_ptr<const PushGraph> m_graph;
    const ReachOptions& m_options;
    std::vector<NodeFacts> m_facts;
    std::function<void(const PushPosition&)> m_watch;
    std::map<std::vector<int>, Prospect> m_known;
    std::minstd_rand m_random;  // NOLINT(cert-msc32-c,cert-msc51-cpp): the answer must be repeatable.
    std::int64_t m_work = 0;
    bool m_takesShortcuts = false;
};

/// Moves that can never be made may seem to tie parts of a map together. So this begins with no moves, and searches
/// again with each that turns out to be possible, until no more do.
std::optional<PushSearchResult> searchPossibleMoves(const PushGraph& graph, const ReachOptions& options) {
    const auto proven = std::make_shared<PushGraph>(PushGraph{
        .nodes = graph.nodes, .start = graph.start, .keys = graph.keys, .hasTeleporters = graph.hasTeleporters});
    DormantMoves dormant(graph.nodes.size());
    for (const PushMove& move : graph.moves)
        dormant[move.stand].push_back(move);
    for (std::int64_t work = 0;;) {
        std::vector<PushMove> woken;
        PushSearchResult found = PushSearch(proven, options).runWatching(dormant, woken, work);
        if (!found.complete)
            return std::nullopt;
        if (woken.empty())
            return found;
        std::ranges::sort(woken, {}, &PushMove::number);
        proven->moves.insert(proven->moves.end(), woken.begin(), woken.end());
    }
}

}  // namespace

PushSearchResult searchPushes(const PushGraph& graph, ReachOptions options) {
    // However large the map, there is effort enough to look at all of it some times over.
    constexpr std::int64_t kNodesForTheUsualEffort = 8000;
    options.effort *= 1 + std::ssize(graph.nodes) / kNodesForTheUsualEffort;
    if (auto found = searchPossibleMoves(graph, options))
        return std::move(*found);
    return PushSearch(std::make_shared<PushGraph>(graph), options).runWithShortcuts();
}

}  // namespace ww
