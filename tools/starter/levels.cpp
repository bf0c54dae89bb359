#include "tools/starter/levels.h"

#include "tools/edit/floor_codes.h"
#include "tools/solve/errands.h"
#include "tools/starter/interpreter.h"

namespace ww::starter {
namespace {

/// Carves rooms out of solid rock. The setting is how far `repeat` has moved.
class Quarry final : public Interpreter<TilePos> {
public:
    Quarry(const Definitions& definitions, MapSet& maps) : m_definitions(definitions), m_maps(maps) {}

private:
    /// What a letter of a plan stands for.
    struct Mark {
        Code wall = 0;
        Code object = 0;
    };

    bool perform(const std::string& name, Script& script, const TilePos& offset) override {
        if (name == "level") {
            carveLevel(script);
        } else if (name == "repeat") {
            const int count = script.integer();
            const TilePos step{script.integer(), script.integer()};
            std::vector<TilePos> offsets{offset};
            while (std::ssize(offsets) < count)
                offsets.push_back(offsets.back() + step);
            inEach(script, offsets);
        } else if (name == "fill" || name == "put") {
            const TilePos corner = offset + TilePos{script.integer(), script.integer()};
            const TileRect tiles{
                corner, name == "fill" ? corner + TilePos{script.integer() - 1, script.integer() - 1} : corner};
            const auto code = static_cast<Code>(script.integer());
            if (tiles.clippedTo(m_map.tiles()) != tiles)
                script.reject("this is outside the map");
            for (const TilePos tile : tiles)
                m_map.set(name == "fill" ? Plane::Walls : Plane::Objects, tile, code);
        } else if (name == "mark") {
            const std::string letter = script.word();
            m_marks[letter] = {static_cast<Code>(script.integer()), static_cast<Code>(script.integer())};
        } else if (name == "plan") {
            layPlan(script, offset + TilePos{script.integer(), script.integer()});
        } else {
            return false;
        }
        return true;
    }

    void layPlan(Script& script, TilePos corner) {
        script.eachCell([&](TilePos cell, char letter) {
            if (letter == ' ')
                return;
            const Mark& mark = script.lookUp(m_marks, std::string(1, letter), "mark");
            if (!m_map.tiles().contains(corner + cell))
                script.reject("this is outside the map");
            m_map.set(Plane::Walls, corner + cell, mark.wall);
            m_map.set(Plane::Objects, corner + cell, mark.object);
        });
    }

    void carveLevel(Script& script) {
        const int slot = script.integer();
        m_map = Map::blank(script.word(), m_map.width(), m_map.height());
        statement(script, {});
        assignFloorCodes(m_definitions, m_map, SharedCodes::Separate).edit.applyTo(m_map);
        m_maps.set(slot, m_map);
    }

    const Definitions& m_definitions;
    MapSet& m_maps;
    std::map<std::string, Mark> m_marks;
    Map m_map = Map::blank("", m_definitions.limits.mapSize, m_definitions.limits.mapSize);
};

}  // namespace

Result<MapSet> buildLevels(const Path& folder, const Definitions& definitions) {
    MapSet maps;
    WW_CHECK(Quarry(definitions, maps).run(folder));
    return maps;
}

Result<Demo> recordAttempt(const Definitions& definitions, const Map& map, int slot, unsigned number) {
    constexpr std::size_t kLongestDemoFrames = 1050;
    constexpr unsigned kTries = 6;
    const ExitPlan plan = planExit(definitions, map, surveyMap(definitions, map));
    if (plan.verdict != Verdict::Yes)
        return fail(map.name, plan.reason);
    // The solver does not dodge, and some of its runs are over in seconds. The longest makes the best show.
    Recording longest;
    for (unsigned variation = number * kTries; variation < (number + 1) * kTries; ++variation) {
        solve::Pilot pilot(definitions, map, demoOptions(slot), kShortTravel, false);
        for (const PlanStep& step : plan.steps) {
            if (!solve::runErrand(pilot, step, {.variation = variation}))
                break;
        }
        if (pilot.run().recording.frames.size() > longest.frames.size())
            longest = pilot.run().recording;
    }
    longest.frames.resize(std::min(longest.frames.size(), kLongestDemoFrames));
    return demoOf(longest);
}

}  // namespace ww::starter
