#include "tools/analysis/hearing.h"
#include "tools/cli/arguments.h"
#include "tools/cli/commands.h"
#include "tools/cli/output.h"
#include "tools/cli/shot_arguments.h"
#include "tools/project/target.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ww::cli {
namespace {

Json jsonOfTile(TilePos tile) {
    return Json::array({tile.x, tile.y});
}

Json jsonOfArea(int area) {
    return area == kNoArea ? Json() : Json(area);
}

Json jsonOfAreas(const Definitions& definitions, const AreaMap& found) {
    Json json{{"areas", Json::array()}, {"free", Json::array()}, {"doors", Json::array()}};
    for (int area = 0; area < std::ssize(found.areas); ++area) {
        const AreaContents& contents = found.areas[area];
        if (contents.isFree()) {
            json["free"].push_back(area);
            continue;
        }
        Json rooms = Json::array();
        for (const int room : contents.rooms)
            rooms.push_back(jsonOfTile(found.rooms[room].centre));
        json["areas"].push_back({{"area", area},
                                 {"code", definitions.floorCode(area).value_or(0)},
                                 {"tiles", contents.tileCount},
                                 {"doors", contents.doors.size()},
                                 {"enemies", contents.enemies.size()},
                                 {"rooms", std::move(rooms)}});
    }
    for (const DoorLink& door : found.doors) {
        json["doors"].push_back(
            {{"x", door.tile.x},
             {"y", door.tile.y},
             {"areas", Json::array({jsonOfArea(door.sides[0].area), jsonOfArea(door.sides[1].area)})},
             {"lock", door.keys == 0 ? Json() : Json(door.lock)}});
    }
    return json;
}

Json jsonOfHearing(const Hearing& hearing, const AreaMap& found) {
    constexpr std::array kReactionNames{"wakes", "spots-player", "deaf", "out-of-earshot", "no-area", "haunts"};
    Json json{{"heard", Json::array()}, {"woken", Json::array()}, {"enemies", Json::array()}};
    json["open"] = Json::array();
    for (const TilePos door : hearing.openDoors)
        json["open"].push_back(jsonOfTile(door));
    for (const HeardArea& heard : hearing.areas)
        json["heard"].push_back(heard.area);
    for (const Listener& listener : hearing.listeners) {
        if (listener.reaction == Reaction::Wakes)
            json["woken"].push_back(jsonOfTile(listener.enemy.tile));
        json["enemies"].push_back({{"x", listener.enemy.tile.x},
                                   {"y", listener.enemy.tile.y},
                                   {"at", jsonOfTile(listener.at)},
                                   {"kind", listener.enemy.id},
                                   {"area", jsonOfArea(listener.enemy.area)},
                                   {"reaction", kReactionNames[static_cast<std::size_t>(listener.reaction)]},
                                   {"why", explain(listener, hearing, found)}});
    }
    return json;
}

void printAreas(const Definitions& definitions, const AreaMap& found) {
    std::vector<int> freeAreas;
    fmt::print("Area  Code  Tiles  Doors  Enemies\n");
    for (int area = 0; area < std::ssize(found.areas); ++area) {
        const AreaContents& contents = found.areas[area];
        if (contents.isFree()) {
            freeAreas.push_back(area);
            continue;
        }
        fmt::print("{:4}  {:4}  {:5}  {:5}  {:7}{}\n", area, definitions.floorCode(area).value_or(0),
                   contents.tileCount, contents.doors.size(), contents.enemies.size(),
                   contents.isShared() ? fmt::format("  shared by {} rooms", contents.rooms.size()) : "");
    }
    fmt::print("Free: {}\n", freeAreas.empty() ? "none" : fmt::format("{}", fmt::join(freeAreas, ", ")));
    for (const DoorLink& door : found.doors)
        fmt::print("{}\n", describe(door));
}

void printHearing(const Hearing& hearing, const AreaMap& found) {
    fmt::print("{}\n", summarize(hearing));
    for (const Listener& listener : hearing.listeners) {
        if (listener.reaction != Reaction::OutOfEarshot)
            fmt::print("  {} {}\n", describe(listener.enemy), explain(listener, hearing, found));
    }
}

class AreasCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "areas"; }
    [[nodiscard]] std::string summary() const override {
        return "List a map's areas and door links, or who hears a shot";
    }

    [[nodiscard]] std::vector<Argument> arguments() override {
        return m_set.with({mapArgument(m_map), m_shot.from(), m_shot.open(), m_shot.at(), skillArgument(m_skill),
                           jsonArgument(m_json)});
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        WW_TRY(const Project project, m_set.open());
        WW_TRY(const int slot, findSlot(project, m_map));
        const Map& map = *project.set().findMap(slot);
        const Definitions played = playedDefinitions(project);
        const Survey survey = surveyMap(played, map, m_skill);
        WW_TRY(const auto hearing, m_shot.hear(played, map, survey));

        if (m_json) {
            Json json{{"map", slot}};
            if (hearing)
                json.update(jsonOfHearing(*hearing, survey.areas));
            json.update(jsonOfAreas(project.definitions(), survey.areas));
            printJson(json);
        } else if (hearing) {
            printHearing(*hearing, survey.areas);
        } else {
            printAreas(project.definitions(), survey.areas);
        }
        return ExitStatus::Done;
    }

private:
    SetArguments m_set;
    ShotArguments m_shot;
    std::string m_map;
    int m_skill = kHardestSkill;
    bool m_json = false;
};

}  // namespace

std::unique_ptr<Command> makeAreasCommand() {
    return std::make_unique<AreasCommand>();
}

}  // namespace ww::cli
