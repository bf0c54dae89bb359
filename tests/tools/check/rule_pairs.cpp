// Each row is {what must be found, the faulty mod, its clean twin}. tests/support/sketch/sketch.h has the symbols.
#include "tests/support/ecwolf/lumps.h"
#include "tests/support/sets/sample_set.h"
#include "tests/tools/check/specimen.h"

namespace ww::test {
namespace {

using Pairs = std::vector<RulePair>;

namespace code {
constexpr Code kStone = 1;
constexpr Code kDoor = 90;
constexpr Code kFloor = 108;
constexpr Code kSpareFloor = 115;

constexpr Code kStart = 20;
constexpr Code kPuddle = 23;
constexpr Code kGoldKey = 43;
constexpr Code kBarrel = 58;
constexpr Code kMarker = 98;
constexpr Code kVictory = 99;
constexpr Code kGuard = 110;
constexpr Code kOfficer = 118;
constexpr Code kDeadGuard = 124;
constexpr Code kSchabbs = 196;
constexpr Code kHans = 214;
}  // namespace code

/// A corridor between two walls, with its start at 1,1.
Specimen corridorOf(std::string_view row) {
    return {"#", row};
}

Specimen plainCorridor() {
    return corridorOf("X@...#");
}

Specimen twoRooms() {
    return corridorOf("X@.|22#");
}

Pairs layoutPairs() {
    const auto ownProgram = [](const Specimen& map) {
        return map.madeFor("mod").withSet([](GameSet& set) { set.maps->variant.layout = MapLayout::WdcLengths; });
    };
    return {
        {"map-size", Specimen(sketch({"####", "X@.#"}, 48)), plainCorridor()},
        {"map-placeholder", ownProgram(corridorOf("X....#")), ownProgram(plainCorridor())},
        {"start-missing", corridorOf("X....#"), plainCorridor()},
        {"start-in-solid 5,1", corridorOf("X....#").object({5, 1}, code::kStart), plainCorridor()},
        {"start-multiple 1,1", corridorOf("X@.@.#"), corridorOf("X..@.#")},
        {"border-open 0,1", corridorOf("..@.X"), corridorOf("#.@.X")},
        {"border-gap 3,0", plainCorridor().wall({3, 0}, code::kFloor), plainCorridor()},
    };
}

Pairs limitPairs() {
    const auto withPuddles = [](const Specimen& map, int count) {
        return map.stocked(count, code::kSpareFloor, code::kPuddle);
    };
    const auto withBodies = [](const Specimen& map, int count) {
        return map.stocked(count, code::kSpareFloor, code::kDeadGuard);
    };
    const Specimen doctor = plainCorridor().object({4, 1}, code::kSchabbs);
    const Specimen keyHolder = corridorOf("#@.G.B.!2X");
    const Specimen twoGuards = corridorOf("X@.G.G#");
    const auto hallOfPuddles = [](int count) {
        Specimen hall = corridorOf("X@");
        for (int x = 2; x < 2 + count; ++x)
            hall = hall.wall({x, 1}, code::kFloor).object({x, 1}, x + 1 < 2 + count ? code::kPuddle : code::kBarrel);
        return hall;
    };
    return {
        {"door-limit", plainCorridor().stocked(65, code::kDoor, 0), plainCorridor().stocked(64, code::kDoor, 0)},
        {"static-limit", withPuddles(plainCorridor(), 400), withPuddles(plainCorridor(), 399)},
        {"actor-limit", withBodies(plainCorridor(), 150), withBodies(plainCorridor(), 149)},
        {"actor-headroom 4,1", withBodies(doctor, 148), withBodies(doctor.object({4, 1}, code::kHans), 148)},
        {"projectile-headroom 4,1", withBodies(doctor, 139), withBodies(doctor, 138)},
        {"boss-key-drop-limit 5,1", withPuddles(keyHolder, 399), withPuddles(keyHolder, 398)},
        {"static-drop-limit", withPuddles(twoGuards, 399), withPuddles(twoGuards, 398)},
        {"sprites-in-view 1,1", hallOfPuddles(50), hallOfPuddles(49)},
    };
}

/// A room strewn with pushwalls, each of which can get in the way of its neighbours.
Specimen pushwallField(int side) {
    Specimen field = corridorOf("X@");
    for (const TilePos tile : TileRect{{1, 1}, {side, side}}) {
        const bool isPushwall = tile.x % 2 == 0 && tile.y % 2 == 0 && tile.x < side && tile.y < side;
        field = isPushwall ? field.object(tile, code::kMarker) : field.wall(tile, code::kFloor);
    }
    return field;
}

Pairs exitPairs() {
    const Specimen runway{"###", "#.#", "#.#", "#.#", "#.#", "#.#", "#.#", "#.#", "#.#", "#@#"};
    const std::vector<int> withSecret{0, 1, 2, 9};
    return {
        {"exit-missing", corridorOf("#@...#"), plainCorridor()},
        {"exit-unreachable 3,1", corridorOf("#@.o.X"), corridorOf("#@...X")},
        {"exit-needs-short-push 5,1",
         {"#######",  //
          "#@P...X",  //
          "###.#.#",  //
          "###...#"},
         {"#######",  //
          "#@P...#",  //
          "###.#.#",  //
          "###...X"}},
        {"exit-needs-long-push 4,1",
         {"#######",  //
          "#@P...#",  //
          "####.X#"},
         {"#######",  //
          "#@P...#",  //
          "###.X##"}},
        {"elevator-wrong-side 2,0; exit-unreachable", {"##X#", "#@.#"}, {"####", "#@.X"}},
        {"elevator-beside-door 3,1; exit-unreachable",
         {"######",  //
          "#..X2#",  //
          "#@.|2#"},
         {"######",  //
          "#..#2X",  //
          "#@.|2#"}},
        {"next-map-missing 1,1", plainCorridor().judgedIn(0, {0, 2}), plainCorridor()},
        {"episode-endless 3,1", corridorOf("#@.0X").judgedIn(1, withSecret),
         corridorOf("X@.0X").judgedIn(1, {0, 1, 9}).withSet([](GameSet& set) {
             set.maps->set(2, sketch({"####", "#@B#"}, 64));
         })},
        {"slot-gap", plainCorridor().madeFor("ecwolf").judgedIn(2, {0, 2, 3}),
         plainCorridor().madeFor("ecwolf").judgedIn(2, {0, 1, 2, 3})},
        {"victory-blocked 1,3", runway.object({1, 3}, code::kVictory), runway.object({1, 8}, code::kVictory)},
        {"secret-exit-unused 3,1", corridorOf("X@.0.X"), corridorOf("X@..0X").judgedIn(0, withSecret)},
        {"reachability-undecided", pushwallField(11), pushwallField(3)},
    };
}

Pairs keyPairs() {
    const Specimen locked = corridorOf("X@.!22#");
    const Specimen withKey = locked.object({2, 1}, code::kGoldKey);
    return {
        {"key-missing 3,1", locked, withKey},
        {"key-unreachable 3,1", locked.object({5, 1}, code::kGoldKey), withKey},
        {"lock-without-key-type 3,1", withKey.wall({3, 1}, 96), withKey},
    };
}

Pairs artPairs() {
    const Specimen shareware = plainCorridor().withSet([](GameSet& set) { set.release.shareware = true; });
    return {
        {"wall-texture-missing 5,1", shareware.wall({5, 1}, 29), shareware.wall({5, 1}, 28)},
        {"wall-texture-wrong 5,1", plainCorridor().wall({5, 1}, 60), plainCorridor().wall({5, 1}, 49)},
        {"sprite-missing 4,1", shareware.object({4, 1}, code::kOfficer), shareware.object({4, 1}, code::kGuard)},
    };
}

Pairs ownCodePairs() {
    const Specimen gem =
        plainCorridor()
            .object({4, 1}, 400)
            .definedBy(
                R"({"version": 1, "objects": [{"code": 400, "name": "Gem", "kind": "pickup", "pickup": "cross"}]})");
    const Specimen ecWolf = plainCorridor().madeFor("ecwolf");
    const Specimen devices = plainCorridor().madeFor("mod").definedBy(R"({"version": 2, "objects": [
        {"code": 310, "name": "Pad", "kind": "teleporter", "to": 311},
        {"code": 311, "name": "Landing", "kind": "destination"},
        {"code": 330, "name": "Lever", "kind": "switch", "to": 331},
        {"code": 331, "name": "Gate", "kind": "remote"}]})");
    return {
        {"code-unsupported 4,1", gem, gem.madeFor("mod")},
        {"behaviour-unsupported",
         plainCorridor().definedBy(R"({"version": 2, "weapons": [{"id": "pistol", "damagePercent": 200}]})"),
         plainCorridor().definedBy(R"({"version": 2, "weapons": [{"id": "pistol", "name": "Luger", "sound": 26}]})")},
        {"teleporter-nowhere 4,1", devices.object({4, 1}, 310), devices.object({4, 1}, 310).object({3, 1}, 311)},
        {"switch-unmatched 3,0", devices.object({3, 0}, 330), devices.object({3, 0}, 330).object({3, 2}, 331)},
        {"wall-code-open 5,1", ecWolf.wall({5, 1}, 54), ecWolf.wall({5, 1}, 53)},
    };
}

Pairs doorPairs() {
    return {
        {"door-orientation 3,1", corridorOf("X@.-22#"), twoRooms()},
        {"door-no-jamb 3,1", twoRooms().wall({3, 2}, code::kSpareFloor), twoRooms()},
        {"door-adjacent 3,1", {"######", "X@.|2#", "#..|2#"}, {"######", "X@.|2#", "#..#2#", "#..|2#"}},
        {"door-into-wall 3,1", corridorOf("X@.|#"), twoRooms()},
    };
}

Pairs floorPairs() {
    return {
        {"floor-code-invalid 3,1", corridorOf("X@. .#"), plainCorridor()},
        {"floor-codes-touch 2,1", corridorOf("X@.222#"), twoRooms()},
        {"floor-code-shared 5,1", corridorOf("X@..|.#"), corridorOf("X@..|2#")},
        {"pushwall-floor-mismatch 2,1", {"#######", "X@P22G#", "###222#"}, {"#######", "X@P..G#", "###...#"}},
    };
}

Pairs ambushPairs() {
    return {
        {"door-ambush-invisible 3,1", corridorOf("X@a|22#"), corridorOf("X@A.|22#")},
        {"door-ambush-mute 3,1", corridorOf("X@.|A2#"), corridorOf("X@.|2A#")},
        {"ambush-no-floor 2,1", {"####", "##A#", "##a#", "X@.#"}, {"####", "##A#", "##.#", "X@.#"}},
        {"ambush-wrong-actor 4,1", corridorOf("X@..a#").object({4, 1}, code::kHans), corridorOf("X@..A#")},
        {"ambush-unused 4,1", corridorOf("X@..a#"), corridorOf("X@..A#")},
    };
}

Pairs patrolPairs() {
    const Specimen beat = corridorOf("X@>g..<#");
    constexpr Code kGuardHeadingWest = 114;
    const Specimen toTheEdge = corridorOf("....@X").object({3, 1}, kGuardHeadingWest);
    return {
        {"patrol-off-map 3,1; border-open 0,1", toTheEdge, corridorOf("#>.g<@X").object({3, 1}, kGuardHeadingWest)},
        {"patrol-dead-end 3,1", corridorOf("X@>g...#"), beat},
        {"patrol-blocked 3,1", corridorOf("X@>g.G<#"), corridorOf("X@>g.<G#")},
        {"patrol-into-object 3,1", corridorOf("X@>go.<#"), corridorOf("X@>g.<o#")},
        {"patrol-into-door 4,1", corridorOf("X@>.g|2<#"), corridorOf("X@>g.|2<#")},
        {"patrol-into-wall 3,1", corridorOf("X@.g##"), beat},
        {"turn-point-unused 7,1", corridorOf("X@>g..<^#"), beat},
    };
}

Pairs pushwallPairs() {
    const Specimen secret = corridorOf("X@.P..#");
    return {
        {"pushwall-on-floor 3,1", secret.wall({3, 1}, code::kFloor), secret},
        {"pushwall-on-door 3,1", twoRooms().object({3, 1}, code::kMarker), secret},
        {"pushwall-on-border 2,0", secret.object({2, 0}, code::kMarker), secret},
        {"pushwall-immovable 3,1", secret.wall({4, 1}, code::kStone), secret},
        {"secrets-unreachable 4,1", corridorOf("X@o.P..#"), corridorOf("X@..P..#")},
        {"secrets-exclusive 2,3",
         {"#####",  //
          "X@..#",  //
          "#.#P#",  //
          "#.P.#"},
         {"#####",  //
          "X@..#",  //
          "#.#P#",  //
          "#.#.#",  //
          "#.P.#"}},
        {"pushwall-travel-loss 4,2",
         {"#######",  //
          "X@P...#",  //
          "####$##"},
         {"#######",  //
          "X@P...#",  //
          "###$###"}},
        {"pushwall-trap 2,1",
         {"######",  //
          "#@P..X",  //
          "#....#"},
         {"######",  //
          "#@P..#",  //
          "#....X"}},
    };
}

Pairs objectPairs() {
    const auto holding = [](TilePos tile, Code object) { return twoRooms().object(tile, object); };
    constexpr TilePos kDoorway{3, 1};
    constexpr TilePos kRoom{5, 1};
    constexpr TilePos kWall{2, 2};
    return {
        {"object-code-crash 5,1", holding(kRoom, 73), holding(kRoom, 73).madeFor("wolf4sdl")},
        {"object-code-unknown 5,1", holding(kRoom, 300), holding(kRoom, code::kPuddle)},
        {"dog-standing 3,1", corridorOf("X@>..<#").object({3, 1}, 134), corridorOf("X@>d.<#")},
        {"object-in-wall 2,2", holding(kWall, code::kPuddle), holding(kRoom, code::kPuddle)},
        {"object-in-door 3,1", holding(kDoorway, code::kBarrel), holding(kDoorway, code::kPuddle)},
        {"dead-guard-in-wall 2,2", holding(kWall, code::kDeadGuard), holding(kRoom, code::kDeadGuard)},
        {"dead-guard-in-door 3,1", holding(kDoorway, code::kDeadGuard), holding(kRoom, code::kDeadGuard)},
        {"enemy-in-wall 2,2", holding(kWall, code::kGuard), holding(kRoom, code::kGuard)},
        {"enemy-in-door 3,1", holding(kDoorway, code::kGuard), holding(kRoom, code::kGuard)},
    };
}

Pairs ratioPairs() {
    return {
        {"kills-unreachable 4,1", corridorOf("X@.#G#"), corridorOf("X@.oG#")},
        {"treasure-unreachable 4,1", corridorOf("X@.o$#"), corridorOf("X@..$#")},
        {"ratio-empty", corridorOf("X@.GP..#"), corridorOf("X@$GP..#")},
    };
}

Pairs assetPairs() {
    const auto inLayout = [](MapLayout layout) {
        return plainCorridor().withSet([=](GameSet& set) { set.maps->variant.layout = layout; });
    };
    const auto withArt = [](int side, std::size_t spriteBytes) {
        return plainCorridor().withSet([=](GameSet& set) {
            set.swap = SwapFile{.wallPages = std::vector(106, Blob(Bytes(std::size_t(side) * side))),
                                .spritePages = {Blob(Bytes(spriteBytes))},
                                .artSize = side};
        });
    };
    const auto withSample = [](std::size_t bytes) {
        return plainCorridor().withSet([=](GameSet& set) {
            set.swap = SwapFile{.wallPages = std::vector(106, Blob(Bytes(4096)))};
            set.swap->setSound(0, Bytes(bytes, 128));
        });
    };
    const auto withRelease = [](std::uint8_t rate) {
        return plainCorridor().withSet([=](GameSet& set) {
            set.audio = sampleAudio();
            set.audio->setAdLibEffect(1, {1, {1, 1, 0, 0, 0xF0, 0xF0, 0, rate}, 4, {200}});
        });
    };
    const auto withPages = [](std::size_t walls, std::size_t sprites) {
        return plainCorridor().withSet([=](GameSet& set) {
            set.swap =
                SwapFile{.wallPages = std::vector(walls, Blob(Bytes(4096))), .spritePages = std::vector<Blob>(sprites)};
        });
    };
    const auto withPicture = [](int width) {
        return plainCorridor().madeFor("ecwolf").withSet([=](GameSet& set) {
            set.graphics = sampleGraphics();
            set.graphics->chunks.at(2) = must(GraphicsChunk::fromPicture(sampleImage(width, 4, 1)));
        });
    };
    return {
        {"sprite-count", withPages(106, 437), withPages(106, 436)},
        {"door-pages", withPages(108, 436).madeFor("ecwolf"), withPages(108, 436)},
        {"picture-too-large", withPicture(644), withPicture(640)},
        {"map-format", inLayout(MapLayout::WdcPlanes), inLayout(MapLayout::Ted5)},
        {"art-size", withArt(128, 100), withArt(64, 100)},
        {"sprite-too-large", withArt(64, 4097), withArt(64, 4096)},
        {"asset-too-large", withSample(65536), withSample(65535)},
        {"adlib-instrument", withRelease(0), withRelease(1)},
        {"other-game", plainCorridor().withSet([](GameSet& set) { set.release.isOtherGame = true; }), plainCorridor()},
    };
}

Pairs scriptPairs() {
    const Specimen corridor{"######", "#@...X", "######"};
    const auto withClass = [&](std::string_view script) {
        return corridor.amongLumps({{"decorate", textLump(script)}});
    };
    const auto withTrigger = [&](std::string_view action) {
        const std::string translator = R"(include "$base" things { trigger 300 { playercross = true; action = ")" +
                                       std::string(action) + "\"; } }";
        return corridor
            .amongLumps({{"mapinfo", textLump(R"(gameinfo { translator = "own" })")}, {"own", textLump(translator)}})
            .object({3, 1}, 300);
    };
    const Specimen besideText = corridor.amongLumps(
        {{"maps/text.wad", textLevel(uwmfSketch({"####", "#@.X", "####"}, thingAt("Cross", 2.25, 1.5)))}});
    return {
        {"script-mistake", withClass("actor Imp : Nobody {}"), withClass("actor Imp : Guard {}")},
        {"script-unplayed", withClass("actor Imp { +FLOAT }"), withClass("actor Imp { +SOLID }")},
        {"trigger-no-target 3,1", withTrigger("Teleport_Relative"), withTrigger("Exit_Normal")},
        {"code-unsavable 3,1", besideText.object({3, 1}, 2000), besideText.object({3, 1}, 52)},
    };
}

}  // namespace

std::vector<RulePair> rulePairs() {
    Pairs all;
    for (const auto family :
         {layoutPairs, limitPairs, exitPairs, keyPairs, artPairs, ownCodePairs, doorPairs, floorPairs, ambushPairs,
          patrolPairs, pushwallPairs, objectPairs, ratioPairs, assetPairs, scriptPairs})
        std::ranges::move(family(), std::back_inserter(all));
    return all;
}

}  // namespace ww::test
