#include "tools/ecwolf/stock_translator.h"

#include "tools/ecwolf/stock_names.h"

namespace ww {
namespace {

constexpr Code kFirstStillCode = 23;
constexpr std::string_view kStillClasses =
    "Puddle GreenBarrel TableWithChairs FloorLamp Chandelier HangedMan DogFood WhitePillar GreenPlant SkeletonFlat "
    "Sink BrownPlant Vase BareTable CeilingLight KitchenStuff SuitOfArmor HangingCage SkeletonCage Bones1 GoldKey "
    "SilverKey BunkBed Basket Food Medikit Clip MachineGun GatlingGunUpgrade Cross Chalice ChestofJewels Crown OneUp "
    "Gibs Barrel Well EmptyWell Blood Flag CallApogee Bones2 Bones3 Bones4 Pots Stove Spears Vines DeadGuard Skewer "
    "TruckRear SpearOfDestiny";

struct StillClass {
    std::string_view name;
    Code code = 0;  ///< In Spear of Destiny.
    int number = 0;
};

constexpr std::array<StillClass, 11> kSpearStills{{{"Skewer", 33, 82},
                                                   {"CageWithGore", 38, 83},
                                                   {"CageWithSkulls", 45, 84},
                                                   {"RedCeilingLight", 63, 85},
                                                   {"CowCarcass", 67, 86},
                                                   {"WellWithBlood", 68, 87},
                                                   {"SatanStatue", 69, 88},
                                                   {"BrownColumn", 71, 89},
                                                   {"ClipBox", 72, 90},
                                                   {"TruckRear", 73, 91},
                                                   {"SpearOfDestiny", 74, 92}}};

struct ActorClass {
    std::string_view name;
    ActorKind kind = ActorKind::Body;
    Code code = 0;  ///< Its first, if it has any.
    int number = 0;
    int skillStride = 0;  ///< Between its codes for each skill, if it has them.
    State state = State::Stand;
};

// clang-format off
constexpr std::array<ActorClass, 31> kActorClasses{{
    {"Guard", ActorKind::Guard, 108, 11, 36}, {"Officer", ActorKind::Officer, 116, 12, 36},
    {"WolfensteinSS", ActorKind::Ss, 126, 13, 36}, {"Dog", ActorKind::Dog, 134, 14, 36},
    {"Mutant", ActorKind::Mutant, 216, 15, 18}, {"Hans", ActorKind::Hans, 214, 16},
    {"Schabbs", ActorKind::Schabbs, 196, 17}, {"FakeHitler", ActorKind::FakeHitler, 160, 18},
    {"MechaHitler", ActorKind::ArmouredHitler, 178, 19}, {"Gretel", ActorKind::Gretel, 197, 20},
    {"Gift", ActorKind::Otto, 215, 21}, {"FatFace", ActorKind::General, 179, 22}, {"Trans", ActorKind::Trans, 125, 23},
    {"UberMutant", ActorKind::Ubermutant, 142, 24}, {"Wilhelm", ActorKind::Wilhelm, 143, 25},
    {"DeathKnight", ActorKind::DeathKnight, 161, 26}, {"AngelOfDeath", ActorKind::Angel, 107, 27},
    {"Spectre", ActorKind::Spectre, 106, 28, 0, State::Hover1}, {"Blinky", ActorKind::Ghost, 224, 29, 0, State::Red1},
    {"Clyde", ActorKind::Ghost, 225, 30, 0, State::Orange1}, {"Pinky", ActorKind::Ghost, 226, 31, 0, State::Pink1},
    {"Inky", ActorKind::Ghost, 227, 32, 0, State::Blue1}, {"DeadGuard", ActorKind::Body, 124, 81, 0, State::Dead},
    {"Hitler", ActorKind::Hitler, 0, 0, 0, State::Chase1}, {"Needle", ActorKind::Needle, 0, 0, 0, State::Fly1},
    {"FireBall", ActorKind::Fireball, 0, 0, 0, State::Fly1}, {"Rocket", ActorKind::Rocket, 0, 0, 0, State::Fly1},
    {"HighRocket", ActorKind::Missile, 0, 0, 0, State::Fly1}, {"Spark", ActorKind::Spark, 0, 0, 0, State::Fly1},
    {"Smoke", ActorKind::Smoke, 0, 0, 0, State::Puff1}, {"BJRun", ActorKind::Hero, 0, 0, 0, State::Run1},
}};
// clang-format on

/// An object of one game, as the other may have it: without a picture.
ObjectDef stillObject(const Definitions& game, Edition home, Code code) {
    const bool isAtHome = (game.edition() == Edition::Spear) == (home == Edition::Spear);
    ObjectDef object = Definitions::builtIn(home).object(code);
    const ObjectDef& namesake = Definitions::builtIn(game.edition()).object(code);
    const bool isShared = isAtHome || namesake.name == object.name;
    object.name = isShared ? game.object(code).name : object.name;
    object.sprite = isShared ? namesake.sprite : -1;
    return object;
}

void addStockTiles(Translator& translator, Edition edition) {
    constexpr Code kElevator = 21;
    constexpr Code kDeadElevator = 85;
    constexpr Code kAmbush = 106;
    std::vector<std::string> walls = stockWallNames(edition);
    const std::vector<std::string> doors = stockDoorNames();
    if (edition != Edition::Spear)
        walls.insert(walls.end(), doors.begin(), doors.end());
    for (std::size_t page = 0; page < walls.size(); page += 2)
        translator.tiles[static_cast<Code>(page / 2 + 1)].tile = tileWithFaces(walls[page], walls[page + 1]);
    translator.tiles[kDeadElevator] = translator.tiles[kElevator];
    translator.tiles[kElevator].triggers = {triggerFields("Exit_Normal", {{"playeruse", "true"}}, kEastAndWest)};
    for (int pair = 0; pair < 6; ++pair) {
        const int page = pair == 0 ? 0 : pair == 5 ? 4 : 6;
        translator.tiles[90 + 2 * pair] = doorMeaning(Passage::EastWest, doors[page + 1], doors[2], pair % 5);
        translator.tiles[91 + 2 * pair] = doorMeaning(Passage::NorthSouth, doors[page], doors[3], pair % 5);
    }
    translator.tiles[kAmbush] = {.isAmbush = true, .fillsZone = true};
    for (int area = 0; area < kOriginalAreaCount; ++area)
        translator.tiles[kAmbush + 1 + area].area = 0;
    translator.tiles[kAmbush + 1].changedAction = "Exit_Normal";
    translator.tiles[kAmbush + 1].changedTo = triggerFields("Exit_Secret", {{"playeruse", "true"}}, kEastAndWest);
}

}  // namespace

std::vector<StockClass> stockClasses(const Definitions& game) {
    constexpr Code kLastSharedStill = 70;
    std::vector<StockClass> classes{{"PatrolPoint", 10, Definitions::builtIn(game.edition()).object(90)}};
    const std::vector<std::string> stills = wordsOf(kStillClasses);
    for (Code code = kFirstStillCode; code <= kLastSharedStill; ++code) {
        const std::string& name = stills[code - kFirstStillCode];
        classes.push_back({name,
                           name == "Gibs"    ? 71
                           : name == "Blood" ? 67
                                             : code + 10,
                           stillObject(game, Edition::Registered, code)});
    }
    for (const auto& [name, code, number] : kSpearStills)
        classes.push_back({std::string(name), number, stillObject(game, Edition::Spear, code)});
    for (const ActorClass& actor : kActorClasses) {
        const ActorInfo& info = game.of(actor.kind);
        const ObjectDef& placed = game.object(actor.code);
        const bool isNamed = actor.skillStride == 0 && placed.isActor() && placed.actor == actor.kind;
        classes.push_back({std::string(actor.name),
                           actor.number,
                           {.name = isNamed ? placed.name : info.name,
                            .category = isNamed ? placed.category : "",
                            .kind = info.isEnemy() ? ObjectKind::Enemy : ObjectKind::Corpse,
                            .actor = actor.kind,
                            .state = actor.state}});
    }
    return classes;
}

Translator stockTranslator(Edition edition) {
    Translator translator;
    addStockTiles(translator, edition);
    std::map<Code, ThingEntry>& things = translator.things;
    things[19] = {std::string(kFirstStartClass), 4};
    for (Code code = kFirstStillCode; const std::string& name : wordsOf(kStillClasses))
        things[code++] = {name};
    for (const StillClass& still : std::span(kSpearStills).first(edition == Edition::Spear ? kSpearStills.size() : 0))
        things[still.code] = {std::string(still.name)};
    things[90] = {"PatrolPoint", 8};
    things[98].trigger = triggerFields("Pushwall_Move", {{"arg1", std::to_string(kUsualPushwallSpeed)},
                                                         {"arg2", std::to_string(kAwayFromPlayer)},
                                                         {"arg3", "2"},
                                                         {"playeruse", "true"},
                                                         {"secret", "true"}});
    things[99].trigger = triggerFields("Exit_VictorySpin", {{"playercross", "true"}});
    for (const ActorClass& actor : kActorClasses) {
        const std::string name(actor.name);
        if (actor.code != 0)
            things[actor.code] = {.type = name, .hollowsWalls = true};
        for (int run = 0; actor.skillStride != 0 && run < 6; ++run)
            things[actor.code + run / 2 * actor.skillStride + run % 2 * 4] = {name,  4,    run % 2 == 1,
                                                                              false, true, run / 2 + 1};
    }
    return translator;
}

Fields tileWithFaces(std::string_view northSouth, std::string_view eastWest) {
    Fields tile;
    for (std::size_t side = 0; side < kSideWords.size(); ++side)
        tile[sideKey("texture", side)] = scriptString(side % 2 == 0 ? eastWest : northSouth);
    return tile;
}

Meaning doorMeaning(Passage passage, std::string_view face, std::string_view jamb, int lock) {
    const bool isEastWest = passage == Passage::EastWest;
    Fields tile = isEastWest ? tileWithFaces(jamb, face) : tileWithFaces(face, jamb);
    tile[isEastWest ? "offsetvertical" : "offsethorizontal"] = "true";
    const Fields opening{{"arg1", std::to_string(kUsualDoorSpeed)},
                         {"arg2", std::to_string(kUsualDoorTics)},
                         {"arg3", std::to_string(lock)},
                         {"arg4", isEastWest ? "0" : "1"},
                         {"playeruse", "true"},
                         {"monsteruse", "true"},
                         {"repeatable", "true"}};
    return {.tile = tile,
            .triggers = {triggerFields("Door_Open", opening, isEastWest ? kEastAndWest : kNorthAndSouth)}};
}

Fields triggerFields(std::string_view action, Fields others, Sides sides) {
    others["action"] = scriptString(action);
    for (std::size_t side = 0; side < kSideWords.size(); ++side)
        others[sideKey("activate", side)] = (sides >> side & 1) != 0 ? "true" : "false";
    return inUsualForm(std::move(others));
}

}  // namespace ww
