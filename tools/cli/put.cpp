#include "formats/base/text.h"
#include "formats/maps/cell_part.h"
#include "tools/cli/arguments.h"
#include "tools/cli/commands.h"

#include <fmt/format.h>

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
            {"--byte", &m_byte, "low or high, to change only that byte of the cell"},
        });
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        WW_TRY(Project project, m_set.open());
        WW_TRY(const int slot, findSlot(project, m_map));
        Map& map = *project.set().findMap(slot);
        WW_TRY(const TilePos tile, parseTile(m_tile, map));
        if (m_plane < 0 || m_plane >= map.planeCount())
            return fail(fmt::format("there is no plane {}: this map has 0 to {}", m_plane, map.planeCount() - 1));
        WW_TRY(const CellPart part, chosenPart());
        if (m_code < 0 || m_code > largestCodeIn(part))
            return fail(fmt::format("{} is not a code: a {} holds 0 to {}", m_code,
                                    part == CellPart::Whole ? "cell" : "byte", largestCodeIn(part)));
        const auto plane = static_cast<Plane>(m_plane);
        map.set(plane, tile, withCodeIn(map.at(plane, tile), part, static_cast<Code>(m_code)));
        WW_CHECK(project.save());
        return ExitStatus::Done;
    }

private:
    [[nodiscard]] Result<CellPart> chosenPart() const {
        const std::string name = lowerCased(m_byte);
        if (name != "low" && name != "high" && !name.empty())
            return fail(fmt::format("--byte must be low or high, not \"{}\"", m_byte));
        return name.empty() ? CellPart::Whole : name == "low" ? CellPart::LowByte : CellPart::HighByte;
    }

    SetArguments m_set;
    std::string m_map;
    std::string m_tile;
    std::string m_byte;
    int m_plane = 0;
    int m_code = 0;
};

}  // namespace

std::unique_ptr<Command> makePutCommand() {
    return std::make_unique<PutCommand>();
}

}  // namespace ww::cli
