#pragma once

#include "tools/cli/command.h"
#include "tools/project/project.h"

namespace ww::cli {

/// SET, --base and --salvage. Make it a member of the command: `return m_set.with({mapArgument(m_map), ...});`
class SetArguments {
public:
    /// SET, then the command's own arguments, then the options.
    [[nodiscard]] std::vector<Argument> with(std::vector<Argument> others = {});
    /// Any damage that --salvage lets through is printed on standard error.
    [[nodiscard]] Result<Project> open() const;

    [[nodiscard]] Path path() const { return pathFromUtf8(m_path); }
    [[nodiscard]] OpenOptions options() const;

private:
    std::string m_path;
    std::string m_base;
    bool m_salvage = false;
};

/// --map, for parseSlot, findSlot or findSlots.
[[nodiscard]] Argument mapArgument(std::string& target, bool required = true);
/// --skill, 0 to 3. Start the target at kHardestSkill.
[[nodiscard]] Argument skillArgument(int& target);
[[nodiscard]] Argument jsonArgument(bool& target);
/// -o or --output.
[[nodiscard]] Argument outputArgument(std::string& target, std::string help, bool required = true);

/// Fails for another game's set, on which Wolfenstein's rules can give no verdict.
[[nodiscard]] Result<> requireWolfenstein(const Project& project);

/// A slot from 0, or E1M1. It may be empty.
[[nodiscard]] Result<int> parseSlot(const Project& project, std::string_view text);
/// Like parseSlot, but the slot must hold a map.
[[nodiscard]] Result<int> findSlot(const Project& project, std::string_view text);
/// That one slot or, for empty text, every slot with a map. A set with no maps is an error.
[[nodiscard]] Result<std::vector<int>> findSlots(const Project& project, std::string_view text);
/// "X,Y", which must lie inside the map.
[[nodiscard]] Result<TilePos> parseTile(std::string_view text, const Map& map);

}  // namespace ww::cli
