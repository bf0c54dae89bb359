#include "tools/content/map_matching.h"

#include "tools/content/difference.h"

#include <set>

namespace ww {
namespace {

constexpr double kLeastLikeness = 0.3;
constexpr double kGoodLikeness = 0.5;
constexpr double kCloseLikeness = 0.9;
constexpr double kWorthOfAName = 0.25;

class MapMatcher {
public:
    MapMatcher(const MapSet& before, const MapSet& after) : m_before(before), m_after(after) {
        std::ranges::copy(before.usedSlots(), std::inserter(m_old, m_old.end()));
        std::ranges::copy(after.usedSlots(), std::inserter(m_new, m_new.end()));
    }

    /// From the surest sign to the weakest.
    std::map<int, int> match() {
        matchInPlace([](const Map& was, const Map& is) { return isSameMap(&was, &is); });
        matchBest([](const Map& was, const Map& is) { return was == is ? 1.0 : 0.0; });
        matchBest([this](const Map& was, const Map& is) {
            return was.name == is.name && isOnlyOneNamed(was.name) ? likenessOf(was, is) : 0.0;
        });
        matchInPlace(
            [](const Map& was, const Map& is) { return was.name == is.name && likenessOf(was, is) > kCloseLikeness; });
        matchBest([](const Map& was, const Map& is) {
            const double likeness = likenessOf(was, is);
            return likeness + (likeness >= kLeastLikeness && was.name == is.name ? kWorthOfAName : 0);
        });
        preferOriginalsToCopies();
        matchBest([this](const Map& was, const Map& is) {
            return was.name == is.name && isOnlyOneNamed(was.name) ? 1.0 : 0.0;
        });
        matchInPlace([](const Map&, const Map&) { return true; });
        return m_matches;
    }

private:
    void pair(int from, int to) {
        m_matches[from] = to;
        m_old.erase(from);
        m_new.erase(to);
    }

    void matchInPlace(const auto& fits) {
        for (const int slot : std::set(m_old)) {
            if (m_new.contains(slot) && fits(*m_before.find(slot), *m_after.find(slot)))
                pair(slot, slot);
        }
    }

    /// Of pairs that are equally good, the nearer.
    void matchBest(const auto& scoreOf) {
        std::vector<std::tuple<double, int, int, int>> candidates;
        for (const int from : m_old) {
            for (const int to : m_new) {
                if (const double score = scoreOf(*m_before.find(from), *m_after.find(to)); score >= kLeastLikeness)
                    candidates.emplace_back(-score, std::abs(to - from), from, to);
            }
        }
        std::ranges::sort(candidates);
        for (const auto& [score, distance, from, to] : candidates) {
            if (m_old.contains(from) && m_new.contains(to))
                pair(from, to);
        }
    }

    /// A map that was duplicated and then edited has not moved.
    void preferOriginalsToCopies() {
        for (const auto& [from, to] : std::map(m_matches)) {
            if (m_new.contains(from) && likenessOf(*m_before.find(from), *m_after.find(from)) >= kGoodLikeness) {
                m_new.insert(to);
                pair(from, from);
            }
        }
    }

    [[nodiscard]] bool isOnlyOneNamed(const std::string& name) const {
        const auto isNamed = [&](const std::optional<Map>& map) { return map && map->name == name; };
        return !name.empty() && std::ranges::count_if(m_before.maps, isNamed) == 1 &&
               std::ranges::count_if(m_after.maps, isNamed) == 1;
    }

    const MapSet& m_before;
    const MapSet& m_after;
    std::set<int> m_old;
    std::set<int> m_new;
    std::map<int, int> m_matches;
};

}  // namespace

double likenessOf(const Map& a, const Map& b) {
    if (a.tiles() != b.tiles())
        return 0;
    int drawn = 0;
    int shared = 0;
    for (const Plane plane : {Plane::Walls, Plane::Objects}) {
        const std::vector<Code>& one = a.plane(plane).cells();
        const std::vector<Code>& other = b.plane(plane).cells();
        for (std::size_t at = 1; at < one.size(); ++at) {
            const bool isEdge = one[at] != one[at - 1];
            const bool isOtherEdge = other[at] != other[at - 1];
            drawn += isEdge || isOtherEdge ? 1 : 0;
            shared += isEdge && isOtherEdge ? 1 : 0;
        }
    }
    return drawn == 0 ? 1 : static_cast<double>(shared) / drawn;
}

bool isAnotherMap(const Map& was, const Map& is) {
    return was.name != is.name && likenessOf(was, is) < kLeastLikeness;
}

std::map<int, int> matchMaps(const MapSet& before, const MapSet& after) {
    return MapMatcher(before, after).match();
}

}  // namespace ww
