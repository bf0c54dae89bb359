#include "tools/cli/playtest_arguments.h"

#include <fmt/format.h>

#include <QStringList>

namespace ww::cli {
namespace {

template <typename Enum, std::size_t Count>
std::optional<Enum> enumNamed(const std::array<std::string_view, Count>& names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

}  // namespace

std::vector<Argument> PlaytestArguments::after(std::vector<Argument> others) {
    others.insert(others.end(), {{"--player",
                                  &m_player,
                                  "The simulated player; by default regular",
                                  false,
                                  {kPlayerKindNames.begin(), kPlayerKindNames.end()}},
                                 {"--style",
                                  &m_style,
                                  "rush (the default) heads for the exit, and clear seeks every kill and treasure",
                                  false,
                                  {kPlayStyleNames.begin(), kPlayStyleNames.end()}},
                                 {"--runs", &m_runs,
                                  fmt::format("Of each map, from 1 to {}; by default {}", kMostPlaytestRuns, m_runs)},
                                 {"--seed", &m_seed, "The same seed gives the same runs; by default 1"}});
    return others;
}

Result<PlaytestOptions> PlaytestArguments::options(const Definitions& definitions, int slot, int skill) const {
    if (m_runs < 1 || m_runs > kMostPlaytestRuns)
        return fail(fmt::format("--runs must be from 1 to {}, not {}", kMostPlaytestRuns, m_runs));
    return PlaytestOptions{.slot = slot,
                           .skill = skill,
                           .quirks = definitions.engine.imposedOn({}),
                           .player = enumNamed<PlayerKind>(kPlayerKindNames, m_player).value_or(PlayerKind::Regular),
                           .style = enumNamed<PlayStyle>(kPlayStyleNames, m_style).value_or(PlayStyle::Rush),
                           .runs = m_runs,
                           .seed = m_seed};
}

Result<> PlaytestArguments::takeHeatFrom(std::vector<std::string>& overlays) {
    for (std::string& list : overlays) {
        QStringList others;
        for (const QString& word : QString::fromStdString(list).split(',')) {
            const auto heat = enumNamed<Heat>(kHeatNames, word.trimmed().toLower().toStdString());
            if (!heat)
                others << word;
            else if (std::exchange(m_heat, heat).value_or(*heat) != *heat)
                return fail(
                    "--overlay: one heat map would hide another, so choose one of deaths, damage, time and dry");
        }
        list = others.join(',').toStdString();
    }
    return {};
}

Result<std::optional<HeatMap>> PlaytestArguments::heatMap(const Definitions& definitions, const Map& map, int slot,
                                                          int skill) const {
    if (!m_heat)
        return std::nullopt;
    WW_TRY(const PlaytestOptions chosen, options(definitions, slot, skill));
    WW_CHECK(requireStart(definitions, map, slot));
    return HeatMap(*m_heat, playtestLevel(definitions, map, chosen));
}

}  // namespace ww::cli
