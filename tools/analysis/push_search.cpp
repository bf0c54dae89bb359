#include "tools/analysis/push_search.h"

#include "tools/analysis/push_position.h"

#include <random>
#include <unordered_map>
#include <utility>

namespace ww {
namespace {

/// So few moves that all their orders are tried even when the effort has been spent.
constexpr int kFewMoves = 5;
/// Keeps the recursion within the small stack of a worker thread.
constexpr int kDeepestPush = 300;
constexpr int kRandomPlays = 24;

/// What can be made of a position.
struct Prospect {
    bool complete = true;
    std::optional<std::vector<int>> wayToGoal;
    Haul atGoal;  ///< The best haul that leaves the goal within reach.
    Haul anywhere;
    std::vector<int> traps;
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

void addTraps(std::vector<int>& traps, const std::vector<int>& more) {
    for (const int move : more) {
        if (std::ranges::find(traps, move) == traps.end())
            traps.push_back(move);
    }
}

class PushSearch {
public:
    PushSearch(const PushGraph& graph, const ReachOptions& options)
        : m_graph(graph), m_options(options), m_facts(graph.nodes.size()) {}

    /// Tries every order as far as the effort goes. Moves of `dormant`, which the graph leaves out, go to `woken` if
    /// the player ever stands ready to make them.
    PushSearchResult runWatching(std::vector<PushMove>& dormant, std::vector<PushMove>& woken, std::int64_t& work) {
        std::vector<std::uint8_t> moves(m_graph.nodes.size());
        for (const PushMove& move : m_graph.moves)
            moves[move.wall] = 1;
        m_watch = [&](const PushPosition& position) {
            std::vector<std::uint8_t> inRegion(moves.size());
            for (const int node : position.region())
                inRegion[node] = 1;
            std::erase_if(dormant, [&](const PushMove& move) {
                const bool ready =
                    inRegion[move.stand] != 0 && (moves[move.wall] == 0 || position.hasMarker(move.wall));
                if (ready)
                    woken.push_back(move);
                return ready;
            });
        };
        m_work = work;
        const Prospect all = evaluate({m_graph, m_options.keys}, 0);
        work = m_work;
        m_watch = {};
        return {std::move(m_facts), all.complete, all.wayToGoal, all.traps, all.anywhere};
    }

    /// Answers as much as it can of a graph that is too large to search in full.
    PushSearchResult runWithShortcuts() {
        m_takesShortcuts = true;
        const PushPosition start(m_graph, m_options.keys);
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
        return {std::move(m_facts), all.complete, all.wayToGoal, all.traps, all.anywhere};
    }

private:
    [[nodiscard]] bool mustStop() const {
        return m_work > 3 * m_options.effort || (m_options.cancelled && m_options.cancelled());
    }

    Prospect evaluate(PushPosition position, int depth) {
        m_work += std::ssize(m_graph.nodes) + std::ssize(m_graph.moves);
        const int treasures = position.explore();
        for (const int node : position.region()) {
            m_facts[node].reached = true;
            m_facts[node].besidePushedSwitch |= position.hasPushedSwitchBeside(node);
        }
        if (m_watch)
            m_watch(position);
        std::string identity = position.identity();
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

        // Side branches are played out now and for good. Only the last one played may cut the player off.
        Haul sides;
        std::vector<Prospect> played;
        PushBranch rest;
        PushPosition remainder = position;
        for (const PushBranch& branch : split.branches) {
            if (branch.essential || (active == 1 && !branch.moves.empty())) {
                rest.moves.insert(rest.moves.end(), branch.moves.begin(), branch.moves.end());
                rest.movesLeft += branch.movesLeft;
                continue;
            }
            remainder.drop(branch);
            if (branch.moves.empty())
                continue;
            played.push_back(evaluate(position.within(branch, split.hub), depth + 1));
            prospect.complete = prospect.complete && played.back().complete;
            addTraps(prospect.traps, played.back().traps);
            sides = combined(std::move(sides), played.back().atGoal);
        }

        tryMoves(position, remainder, rest, depth, prospect);
        prospect.atGoal = combined(sides, prospect.atGoal);
        prospect.anywhere = combined(sides, prospect.anywhere);
        for (const Prospect& last : played) {
            if (last.anywhere.moves.size() == last.atGoal.moves.size() &&
                last.anywhere.treasures == last.atGoal.treasures)
                continue;
            Haul haul;
            for (const Prospect& side : played)
                haul = combined(std::move(haul), &side == &last ? side.anywhere : side.atGoal);
            keepBest(prospect.anywhere, haul);
        }
        if (!prospect.wayToGoal)
            prospect.traps.clear();
        return prospect;
    }

    void tryMoves(const PushPosition& whole, const PushPosition& remainder, PushBranch& choices, int depth,
                  Prospect& prospect) {
        std::vector<int>& moves = choices.moves;
        const bool isSmall = choices.movesLeft <= kFewMoves;
        // This can overlook a trap that shuts the harmless push off, so it is a last resort.
        if (const auto harmless = std::ranges::find_if(moves, [&](int move) { return m_graph.moves[move].harmless; });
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
            m_facts[next.push(m_graph.moves[move])].landedOn = true;
            m_facts[m_graph.moves[move].wall].pushed = true;
            weigh(move, evaluate(std::move(next), depth + 1), prospect);
        }
    }

    static void weigh(int move, Prospect after, Prospect& prospect) {
        const Haul pushed{{move}, 0};
        prospect.complete = prospect.complete && after.complete;
        keepBest(prospect.anywhere, combined(pushed, after.anywhere));
        if (!after.wayToGoal) {
            if (after.complete)
                addTraps(prospect.traps, {move});
            return;
        }
        keepBest(prospect.atGoal, combined(pushed, after.atGoal));
        addTraps(prospect.traps, after.traps);
        after.wayToGoal->insert(after.wayToGoal->begin(), move);
        if (!prospect.wayToGoal || after.wayToGoal->size() < prospect.wayToGoal->size())
            prospect.wayToGoal = std::move(after.wayToGoal);
    }

    void giveUp(const PushPosition& position, Prospect& prospect) {
        prospect.complete = false;
        for (const int node : position.prospects())
            m_facts[node].unsearched = true;
    }

    const PushGraph& m_graph;
    const ReachOptions& m_options;
    std::vector<NodeFacts> m_facts;
    std::function<void(const PushPosition&)> m_watch;
    std::unordered_map<std::string, Prospect> m_known;
    std::minstd_rand m_random;  // NOLINT(cert-msc32-c,cert-msc51-cpp): the answer must be repeatable.
    std::int64_t m_work = 0;
    bool m_takesShortcuts = false;
};

/// Moves that can never be made may seem to tie parts of a map together. So this begins with no moves, and searches
/// again with each that turns out to be possible, until no more do.
std::optional<PushSearchResult> searchPossibleMoves(PushGraph& graph, const ReachOptions& options) {
    PushGraph proven = graph;
    std::vector<PushMove> dormant = std::exchange(proven.moves, {});
    for (std::int64_t work = 0;;) {
        std::vector<PushMove> woken;
        PushSearchResult found = PushSearch(proven, options).runWatching(dormant, woken, work);
        if (!found.complete)
            return std::nullopt;
        if (woken.empty()) {
            graph = std::move(proven);
            return found;
        }
        proven.moves.insert(proven.moves.end(), woken.begin(), woken.end());
    }
}

}  // namespace

PushSearchResult searchPushes(PushGraph& graph, const ReachOptions& options) {
    if (auto found = searchPossibleMoves(graph, options))
        return std::move(*found);
    return PushSearch(graph, options).runWithShortcuts();
}

}  // namespace ww
