#include "tests/editor/support/sample_level.h"

namespace ww {
namespace {

struct SampleRoom {
    TileRect floor;
    Code wall;
    Code floorCode;
};

struct SampleCell {
    TilePos pos;
    Code code;
};

// clang-format off
constexpr SampleRoom kSampleRooms[] = {
    {{{24, 24}, {39, 37}}, 1, 109},   // the great hall
    {{{28, 39}, {35, 45}}, 8, 108},   // the cells, where the player starts
    {{{14, 26}, {22, 35}}, 12, 110},  // the barracks, with the key
    {{{41, 26}, {49, 35}}, 17, 111},  // the kennels
    {{{27, 17}, {36, 22}}, 35, 112},  // the lobby, behind the gold door
    {{{16, 38}, {20, 42}}, 19, 110},  // the secret store, which shares the barracks' code
    {{{38, 19}, {38, 19}}, 21, 113},  // the elevator
};

constexpr SampleCell kSampleTiles[] = {
    {{31, 38}, 91}, {{23, 30}, 90}, {{40, 31}, 90}, {{31, 23}, 93}, {{37, 19}, 100},  // doors
    {{18, 37}, 110}, {{18, 36}, 10},                                                  // the way to the secret
    {{21, 27}, 106}, {{28, 21}, 106},                                                 // ambushes
    {{28, 28}, 3}, {{35, 28}, 3}, {{28, 33}, 3}, {{35, 33}, 3},                       // piers
    {{37, 18}, 35}, {{37, 20}, 35},                                                   // beside the elevator's door
};

constexpr SampleCell kSampleObjects[] = {
    {{31, 44}, 19}, {{28, 45}, 32}, {{35, 45}, 29}, {{35, 39}, 49}, {{31, 41}, 37}, {{28, 39}, 58},
    {{26, 26}, 90}, {{37, 26}, 96}, {{37, 35}, 94}, {{26, 35}, 92}, {{29, 26}, 112}, {{34, 35}, 150},
    {{24, 24}, 34}, {{39, 24}, 34}, {{24, 37}, 34}, {{39, 37}, 34}, {{31, 30}, 27}, {{32, 31}, 49},
    {{15, 27}, 43}, {{21, 27}, 111}, {{16, 31}, 108}, {{15, 34}, 180}, {{18, 29}, 25}, {{18, 33}, 25}, {{22, 35}, 47},
    {{18, 36}, 98}, {{16, 42}, 53}, {{18, 42}, 55}, {{20, 42}, 54}, {{20, 39}, 50}, {{16, 39}, 48},
    {{43, 28}, 90}, {{47, 28}, 96}, {{47, 33}, 94}, {{43, 33}, 92}, {{44, 28}, 138}, {{45, 30}, 30}, {{45, 31}, 30},
    {{49, 26}, 52}, {{49, 35}, 29}, {{49, 34}, 49},
    {{28, 21}, 126}, {{33, 18}, 111}, {{27, 17}, 39}, {{36, 17}, 39}, {{36, 22}, 48},
};
// clang-format on

}  // namespace

Project sampleProject() {
    Map map = Map::blank("Gatehouse", 64, 64);
    map.plane(Plane::Walls) = Grid<Code>(64, 64, 1);
    for (const SampleRoom& room : kSampleRooms) {
        for (const TilePos pos : room.floor.grown(1))
            map.set(Plane::Walls, pos, room.floor.contains(pos) ? room.floorCode : room.wall);
    }
    for (const SampleCell& cell : kSampleTiles)
        map.set(Plane::Walls, cell.pos, cell.code);
    for (const SampleCell& cell : kSampleObjects)
        map.set(Plane::Objects, cell.pos, cell.code);

    GameSet set;
    set.maps = MapSet();
    set.maps->set(0, std::move(map));
    return Project::untitled(std::move(set));
}

}  // namespace ww
