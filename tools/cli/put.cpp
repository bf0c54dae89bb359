#include "tools/cli/arguments.h"
#include "tools/cli/commands.h"

#include <fmt/format.h>

#include <limits>

namespace ww::cli {
namespace {

class PutCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "put"; }
    [[nodiscard]] std::string summary() const override { return "Change one cell and save in place"; }
    [[nodiscard]] std::vector<Argument> arguments() override {
        return m_set.with({
            mapArgument(m_map),
            {"--plane", &m_plane, "0 for walls, 1 for objects, and so on", true},
            {"--at", &m_tile, "The tile, as X,Y from 0", true},
            {"--code", &m_code, "From 0 to 65535", true},
        });
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        WW_TRY(Project project, m_set.open());
        WW_TRY(const int slot, findSlot(project, m_map));
        Map& map = *project.set().findMap(slot);
        WW_TRY(const TilePos tile, parseTile(m_tile, map));
        if (m_plane < 0 || m_plane >= map.planeCount())
            return fail(fmt::format("there is no plane {}: this map has 0 to {}", m_plane, map.planeCount() - 1));
        if (m_code < 0 || m_code > std::numeric_limits<Code>::max())
            return fail(fmt::format("{} is not a code: a cell holds 0 to 65535", m_code));
        map.set(static_cast<Plane>(m_plane), tile, static_cast<Code>(m_code));
        WW_CHECK(project.save());
        return ExitStatus::Done;
    }

private:
    SetArguments m_set;
    std::string m_map;
    std::string m_tile;
    int m_plane = 0;
    int m_code = 0;
};

}  // namespace

std::unique_ptr<Command> makePutCommand() {
    return std::make_unique<PutCommand>();
}

}  // namespace ww::cli
