#pragma once

#include "tools/cli/command.h"
#include "tools/heat/heat_map.h"

namespace ww::cli {

/// --player, --style, --runs and --seed.
class PlaytestArguments {
public:
    /// The command's own arguments, and then these.
    [[nodiscard]] std::vector<Argument> after(std::vector<Argument> others);
    [[nodiscard]] Result<PlaytestOptions> options(const Definitions& definitions, int slot, int skill) const;

    /// Takes the name of a heat map, if there is one, out of the lists that --overlay was given.
    [[nodiscard]] Result<> takeHeatFrom(std::vector<std::string>& overlays);
    /// Play-tests a level for that heat map. Empty if there was none.
    [[nodiscard]] Result<std::optional<HeatMap>> heatMap(const Definitions& definitions, const Map& map, int slot,
                                                         int skill) const;

private:
    std::string m_player{kPlayerKindNames[static_cast<std::size_t>(PlaytestOptions{}.player)]};
    std::string m_style{kPlayStyleNames[static_cast<std::size_t>(PlaytestOptions{}.style)]};
    int m_runs = PlaytestOptions{}.runs;
    int m_seed = PlaytestOptions{}.seed;
    std::optional<Heat> m_heat;
};

}  // namespace ww::cli
