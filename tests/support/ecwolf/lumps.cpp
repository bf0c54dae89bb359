#include "tests/support/ecwolf/lumps.h"

#include "formats/ecwolf/package.h"
#include "formats/ecwolf/png_offsets.h"
#include "formats/exchange/map_wad.h"
#include "formats/exchange/png.h"
#include "formats/exchange/wad.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"

#include <fmt/format.h>

namespace ww::test {

Blob textLump(std::string_view text) {
    return Blob(asBytes(text));
}

Blob binaryLevel(const Map& map) {
    const Level level{map};
    return Blob(encodeMapWad({&level, 1}));
}

Blob textLevel(std::string_view textMap) {
    return Blob(encodeWad("PWAD", {{"MAP01", Blob()}, {"TEXTMAP", textLump(textMap)}, {"ENDMAP", Blob()}}));
}

std::string textOfLevel(const Blob& wad) {
    return std::string(asText(must(readWholeWad({"level", wad})).at(1).bytes->view()));
}

std::string thingAt(std::string_view type, double x, double y, std::string_view more) {
    return fmt::format(
        "thing {{ type = \"{}\"; x = {}; y = {}; skill1 = true; skill2 = true; skill3 = true; skill4 = true; {} }}\n",
        type, x, y, more);
}

std::string triggerAt(std::string_view action, int x, int y, std::string_view more) {
    return fmt::format("trigger {{ action = \"{}\"; x = {}; y = {}; {} }}\n", action, x, y, more);
}

std::string uwmfSketch(std::initializer_list<std::string_view> rows, std::string_view more) {
    std::string cells;
    std::string blocks;
    for (int y = 0; const std::string_view row : rows) {
        for (int x = 0; const char letter : row) {
            const bool isDoor = letter == '|' || (letter >= 'A' && letter <= 'C');
            const int tile = isDoor ? 1 : letter == '#' || letter == 'X' || letter == 'W' ? 0 : -1;
            const int tag = letter == 'W'                    ? 20
                            : isDoor && letter != '|'        ? letter - 'A' + 11
                            : letter >= '1' && letter <= '9' ? letter - '0'
                                                             : 0;
            cells += fmt::format("{}{{{},0,{},{}}}", cells.empty() ? "" : ",", tile, tile < 0 ? 0 : -1, tag);
            blocks += letter == '@'   ? thingAt("$Player1Start", x + 0.5, y + 0.5)
                      : letter == 'X' ? triggerAt("Exit_Normal", x, y, "playeruse = true;")
                                      : "";
            ++x;
        }
        cells += '\n';
        ++y;
    }
    return fmt::format(R"(// Drawn for a test.
namespace = "Wolf3D"; name = "Sketch"; tilesize = 64; width = {}; height = {};
tile {{ texturenorth = "WOOD1"; texturesouth = "WOOD1"; textureeast = "WOOD2"; texturewest = "WOOD2"; }}
tile {{ texturenorth = "SLOT1_1"; texturesouth = "SLOT1_1"; textureeast = "DOOR1_2"; texturewest = "DOOR1_2"; offsetvertical = true; }}
sector {{ texturefloor = "#505050"; textureceiling = "#202020"; }}
zone {{ }}
plane {{ depth = 64; }}
planemap {{ {} }}
{}{})",
                       rows.begin()->size(), rows.size(), cells, blocks, more);
}

Blob plainPng(int width, int height, std::uint8_t colour) {
    return Blob(withOffsets(must(encodePng(IndexedImage::filled(width, height, colour), wolfenstein().palette)),
                            width / 2, height));
}

FileContents harbourLumps() {
    Map quay = sketch({"#########", "#@...|2.X", "#########"});
    quay.set(Plane::Walls, {2, 0}, 60);
    quay.set(Plane::Walls, {5, 1}, 70);
    quay.set(Plane::Walls, {7, 1}, 109);
    quay.set(Plane::Objects, {3, 1}, 300);
    quay.set(Plane::Objects, {6, 1}, 312);
    return {
        {"MapInfo.txt", textLump(R"(// Two levels.
gameinfo { translator = "xlat/Harbour.txt" }
map "QUAY" "The Quay" { next = "CELLAR" par = 45 music = "POW" }
map "CELLAR" "The Cellar" { next = "EndTitle" }
)")},
        {"xlat/harbour.txt", textLump(R"(include "$base"
tiles {
  tile 60 { texturenorth = "KELP"; texturesouth = "KELP"; textureeast = "WOOD2"; texturewest = "BRICK2"; }
  tile 70 { texturenorth = "SLOT1_1"; texturesouth = "SLOT1_1"; textureeast = "KELP"; texturewest = "KELP"; offsetvertical = true; }
  trigger 70 { action = "Door_Open"; arg1 = 16; arg2 = 300; arg3 = 10; playeruse = true; repeatable = true; }
}
things {
  {300, ShellKey, 0, 0, 0}
  {310, Crab, 4, 0, 0}
}
)")},
        {"decorate.txt", textLump(R"(actor ShellKey : Key { states { Spawn: SHEL A -1 stop } }
actor Crab : WolfensteinMonster {
  health 20 speed 2, 4 points 150
  states {
    Spawn: CRAB A -1 NOP A_Look
      stop
    See: CRAB A 4 NOP A_Chase
      loop
    Melee: CRAB A 6 A_FaceTarget
      CRAB A 6 A_MeleeAttack(random(7, 7), 1.0)
      goto See
    Death: CRAB A 5 A_Scream
      CRAB A -1 A_Fall
      stop
  }
}
)")},
        {"lockdefs.txt", textLump("lock 10 { ShellKey }\n")},
        {"notes/todo.md", textLump("Gulls.\n")},
        {"textures/kelp.png", plainPng(64, 64, 100)},
        {"sprites/craba0.png", plainPng(32, 16, 40)},
        {"sprites/shela0.png", plainPng(8, 8, 14)},
        {"maps/quay.wad", binaryLevel(quay)},
        {"maps/cellar.wad",
         textLevel(uwmfSketch({"########", "#@..A..X", "#......#", "########"},
                              thingAt("Crab", 6.25, 2.75, "angle = 180; comment = \"kept\";") + "/* The lever. */\n" +
                                  triggerAt("Door_Open", 2, 0, "arg0 = 11; arg1 = 16; arg2 = -1; playeruse = true;") +
                                  "lighting { glow = 3; }\n"))}};
}

Project modOf(FileContents lumps) {
    return must(Project::untitled({.ecWolf = EcWolfContent{std::move(lumps)}}, "WL6"));
}

Path writeMod(const FileContents& lumps, const Path& path) {
    if (path.has_extension()) {
        must(writeFile(path, must(packageWith({toUtf8(path)}, lumps))));
        return path;
    }
    for (const auto& [name, bytes] : lumps) {
        std::filesystem::create_directories((path / name).parent_path());
        must(writeFile(path / name, bytes.view()));
    }
    return path;
}

FileContents entriesIn(const Path& package) {
    std::vector<std::string> notes;
    return must(readPackage(must(readNamedFile(package)), notes));
}

}  // namespace ww::test
