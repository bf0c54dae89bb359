#include "tests/support/sketch/sketch.h"

#include <stdexcept>

namespace ww::test {
namespace {

constexpr Code kSketchWall = 1;
constexpr Code kSketchFirstFloor = 107;

Code floorBeside(const Map& map, TilePos tile) {
    for (const TilePos step : {TilePos{-1, 0}, TilePos{0, -1}}) {
        if (const Code code = map.plane(Plane::Walls).valueOr(tile + step, 0); code >= kSketchFirstFloor)
            return code;
    }
    return kSketchFirstFloor + 1;
}

/// The codes of both planes.
std::pair<Code, Code> codesOf(char symbol, Code floor) {
    static const std::map<char, std::pair<Code, Code>> kTiles{
        {'#', {kSketchWall, 0}}, {'.', {108, 0}}, {' ', {0, 0}},  {'|', {90, 0}},  {'-', {91, 0}},
        {'!', {92, 0}},          {'P', {1, 98}},  {'X', {21, 0}}, {'a', {106, 0}}, {'A', {106, 110}}};
    static const std::map<char, Code> kObjects{{'@', 20},  {'G', 110}, {'B', 214}, {'o', 58}, {'$', 52},
                                               {'g', 112}, {'d', 138}, {'>', 90},  {'e', 91}, {'^', 92},
                                               {'q', 93},  {'<', 94},  {'z', 95},  {'v', 96}, {'c', 97}};
    if (symbol >= '0' && symbol <= '9')
        return {static_cast<Code>(kSketchFirstFloor + symbol - '0'), 0};
    if (kTiles.contains(symbol))
        return kTiles.at(symbol);
    if (kObjects.contains(symbol))
        return {floor, kObjects.at(symbol)};
    throw std::invalid_argument(std::string("A sketch has no symbol ") + symbol);
}

}  // namespace

const Definitions& wolfenstein() {
    return Definitions::builtIn(Edition::Registered);
}

Definitions wolfensteinWith(std::string_view json) {
    Definitions game = wolfenstein();
    if (const auto applied = game.applyJson(json, "mod.json"); !applied)
        throw std::runtime_error(applied.error().describe());
    return game;
}

Map sketch(std::initializer_list<std::string_view> rows, int leastSize) {
    const auto width = static_cast<int>(std::ranges::max(rows, {}, &std::string_view::size).size());
    Map map = Map::blank("Sketch", std::max(width, leastSize), std::max(static_cast<int>(rows.size()), leastSize));
    std::ranges::fill(map.plane(Plane::Walls).cells(), kSketchWall);
    TilePos tile;
    for (const std::string_view row : rows) {
        for (tile.x = 0; tile.x < std::ssize(row); ++tile.x) {
            const auto [wall, object] = codesOf(row[tile.x], floorBeside(map, tile));
            map.set(Plane::Walls, tile, wall);
            map.set(Plane::Objects, tile, object);
        }
        ++tile.y;
    }
    return map;
}

std::string sketchOf(const Map& map) {
    constexpr std::string_view kSymbols = "0123456789#|-!PXaA @GBo$gd>e^q<zvc";
    std::string text;
    for (const TilePos tile : map.tiles()) {
        Code wall = map.at(Plane::Walls, tile);
        const TileDef& def = wolfenstein().tile(wall);
        if (def.kind == TileKind::Wall && !def.isSwitch)
            wall = kSketchWall;
        else if (def.kind == TileKind::Floor)
            wall = static_cast<Code>(kSketchFirstFloor + def.area % 10);
        const auto symbol = std::ranges::find(kSymbols, std::pair(wall, map.at(Plane::Objects, tile)),
                                              [&](char one) { return codesOf(one, wall); });
        text += symbol == kSymbols.end() ? '?' : *symbol;
        if (tile.x == map.width() - 1)
            text += '\n';
    }
    return text;
}

}  // namespace ww::test
