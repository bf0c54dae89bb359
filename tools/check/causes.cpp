#include "tools/check/causes.h"

#include <fmt/format.h>

#include <set>

namespace ww {
namespace {

using Members = std::vector<std::size_t>;

std::vector<Members> touchingGroups(const std::vector<Finding>& findings) {
    std::map<TilePos, std::size_t> left;
    for (std::size_t index = 0; index < findings.size(); ++index)
        left[*findings[index].where] = index;
    std::vector<Members> groups;
    while (!left.empty()) {
        Members& group = groups.emplace_back(1, left.extract(left.begin()).mapped());
        for (std::size_t done = 0; done < group.size(); ++done) {
            const TilePos tile = *findings[group[done]].where;
            for (const TilePos near : TileRect{tile, tile}.grown(1)) {
                if (const auto found = left.extract(near))
                    group.push_back(found.mapped());
            }
        }
        std::ranges::sort(group);
    }
    return groups;
}

std::vector<Members> groupsOf(const std::vector<Finding>& findings, SameCause sameCause) {
    if (sameCause == SameCause::Touching)
        return touchingGroups(findings);
    std::map<std::pair<std::optional<TilePos>, std::string_view>, std::size_t> places;
    std::vector<Members> groups;
    for (std::size_t index = 0; index < findings.size(); ++index) {
        const Finding& finding = findings[index];
        const bool byObstacle = sameCause == SameCause::Obstacle && finding.obstacle;
        const auto [place, isNew] = places.try_emplace(
            {byObstacle ? finding.obstacle : std::nullopt, byObstacle ? "" : std::string_view(finding.message)},
            groups.size());
        (isNew ? groups.emplace_back() : groups[place->second]).push_back(index);
    }
    return groups;
}

Finding joined(const std::vector<Finding>& findings, const Members& members, const Rule& rule) {
    Finding whole = findings[members.front()];
    if (members.size() == 1)
        return whole;
    std::set<int> skills;
    for (const std::size_t member : members) {
        const Finding& finding = findings[member];
        whole.cells.push_back(*finding.where);
        skills.insert(finding.skills.begin(), finding.skills.end());
        for (Fix& fix : whole.fixes) {
            const auto like = std::ranges::find(finding.fixes, fix.label, &Fix::label);
            if (like == finding.fixes.end() || member == members.front())
                continue;
            fix.edit.append(like->edit);
            fix.safe = fix.safe && like->safe;
        }
    }
    whole.skills.assign(skills.begin(), skills.end());
    if (rule.sameCause == SameCause::Obstacle && whole.obstacle) {
        whole.where = whole.obstacle;
        whole.message = fmt::format("{} {}{}", members.size(), rule.ofSeveral, whole.cause);
    } else {
        whole.message += fmt::format(" The same goes for {} more.", members.size() - 1);
    }
    return whole;
}

}  // namespace

std::vector<Finding> joinedByCause(std::vector<Finding> findings, const Rule& rule) {
    if (rule.sameCause == SameCause::Never)
        return findings;
    std::vector<Finding> all;
    for (const Members& members : groupsOf(findings, rule.sameCause))
        all.push_back(joined(findings, members, rule));
    return all;
}

}  // namespace ww
