#include "tools/ecwolf/stock_names.h"

#include "engine/art/pictures.h"
#include "engine/art/sprite_numbers.h"
#include "formats/base/limits.h"
#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "formats/gameset/game_set.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::string_view kCommonWalls =
    "GSTONEA GSTONEB GSTFLAG GSTHTLR BSTCELA GSTEAGL BSTCELB BSTONEA BSTONEB WODEAGL WODHTLR WOOD FAKEDOR METLSGN "
    "METAL SKY BRICK BRIKWRT PURPLE BRIKEGL ELEV1_ ELEV2_ WODCROS GSTSLME PURPBLD GSTLSLM GSTONEC GSTSIGN CHIP CHPBLDA "
    "CHPBLDB CHPBLDC GLASS BLUSKUL GRYBRIK BLUSWAS GRYVENT BRIKODD GRYCRAK BLUWALL BSTSIGN MARB1_ GRYMAPS BRNSTNA "
    "BRNSTNB MARB2_ MARB3_ PLASTER GRYHTLR";
constexpr std::string_view kSpearWalls =
    " COBBLEA COBBLEB COBFLAG COBWRTH BOLDERA BOLDERB HELLWAL GRAYCAV RAMPRTA RAMPRTB ELEV3_ WHITWAL BRWNVIN PINKBRK";

constexpr std::string_view kStillSprites =
    "DEMO DCAM WATR DRUM TCHR FLMP CHAN HANG ALPO COLU PLNT SKEL SINK BPNT VASE TABL GLMP POT1 ARMR CAG1 CAG2 BON1 "
    "GKEY SKEY BUNK BASK FOOD MEDI CLIP MGUN CGUN CROS CHAL JEWL CRWN ONUP GIBS BARL WEL1 WEL2 BLUD FLAG AARD BON2 "
    "BON3 BON4 POT2 STOV RACK VINE";
/// A name and then its frames. A small letter stands for eight rotations.
constexpr std::string_view kMovingSprites =
    "GARDabcdeIKLMJNFGH DOGYabcdHIJKEFG SSWVwabcdIJKLHMEFG MTNTabcdeJLMNKOPFGHI OFFIabcdeIKLMJNOFGH BLKYAB PNKYAB "
    "CLYDAB INKYAB HANSABCDEFGKHIJ SHABABCDEFGHIJ HYPOABCD FAKEABCDE FIREAB FAKEFGHIJK MECHABCDEFGKHIJ "
    "HTLRABCDEFGOHIJKLMN GIFTABCDEFGHIJ ROCKa SMOKABCD BOOMABC GRETABCDEFGKHIJ FATFABCDEFGHIJKL BLAZABCDEFGH "
    "KNIFABCDE PISGABCDE MCHGABCDE CHGGABCDE";

constexpr std::string_view kEffects =
    "HITWAL SLCTWN SLCTIT HARTBT MVGUN2 MVGUN1 NOWAY NAZIHT SCBATK PLDETH DOGDTH CGUN GETKEY NOITEM WALK1 WALK2 PLPAIN "
    "GMOVER DROPN DRCLS NOTHIN GRDSIT GDDTH1 KNFSWG PISTOL GDDTH2 MGUN NAZPAI SHTDOR GDDTH3 MGUNUP AMMOUP SELECT "
    "FOODUP MEDIUP BONUS1 BONUS2 BONUS3 CGUNUP ESCPRS SWITCH DOGSIT ENDBN1 ENDBN2 BNS1UP BONUS4 PSHWAL NOBNS PRC100 "
    "BOSSIT HANDTH SSSIT MUTDTH HITSIT HITDTH HANSIT SSDTH HITSHI GRDFIR BOSSFR SSFIRE SLURPE FAKSIT SCBDTH SCBSIT "
    "FAKDTH OFFSIT OFFDTH DOGATK FAKFIR MCHSTP GOOB YEAH GDDTH4 GDDTH5 FART GDDTH6 GDDTH7 GDDTH8 OTODTH OTOSIT FATSIT "
    "GRTSIT GRTDTH FATDTH RLAUNC BAREXP";

constexpr std::string_view kMusic =
    "CORNER DUNGEON WARMARCH GETTHEM HEADACHE HITLWLTZ INTROCW3 NAZI_NOR NAZI_OMI POW SALUTE SEARCHN SUSPENSE VICTORS "
    "WONDERIN FUNKYOU ENDLEVEL GOINGAFT PREGNANT ULTIMATE NAZI_RAP ZEROHOUR TWELFTH ROSTER URAHERO VICMARCH PACMAN";

/// They come just before the pictures of the tally.
constexpr std::string_view kMenuPictures =
    "OPTION CURS1 CURS2 NSELCT SELCT FXTTL DIGTTL MUSTTL MCONTL BABY EASY NORMAL HARD LDDISK LDING1 LDING2 CONTRL "
    "CUSTOM LOADGM SAVEGM EPIS1 EPIS2 EPIS3 EPIS4 EPIS5 EPIS6 CODE TIMECD LEVEL NAME SCORE JOY1 JOY2";

/// Each is a logical name, and then its effects in capitals.
constexpr std::string_view kLogicalSounds =
    "doors/open DROPN doors/close DRCLS world/hitwall HITWAL world/pushwall PSHWAL switches/normbutn SWITCH "
    "player/death PLDETH player/usefail NOWAY misc/1up BNS1UP misc/do_nothing NOTHIN misc/ammo_pkup AMMOUP "
    "misc/health_pkup FOODUP misc/medkit_pkup MEDIUP misc/k_pkup GETKEY misc/w_pkup MGUNUP misc/slurpie SLURPE "
    "misc/yeah YEAH treasure/cross/pickup BONUS1 treasure/chalice/pickup BONUS2 treasure/bible/pickup BONUS3 "
    "treasure/crown/pickup BONUS4 weapon/knife/attack KNFSWG weapon/pistol/attack PISTOL weapon/machine/attack MGUN "
    "weapon/machine/pickup MGUNUP weapon/gatling/attack CGUN weapon/gatling/pickup CGUNUP guard/sight GRDSIT "
    "guard/attack GRDFIR guard/death GDDTH1 GDDTH2 dog/sight DOGSIT dog/attack DOGATK dog/death DOGDTH "
    "wolfss/sight SSSIT wolfss/attack SSFIRE wolfss/death SSDTH mutant/attack GRDFIR mutant/death MUTDTH "
    "officer/sight OFFSIT officer/attack GRDFIR officer/death OFFDTH hans/sight HANSIT hans/attack BOSSFR "
    "hans/death HANDTH schabbs/sight SCBSIT schabbs/throw SCBATK schabbs/death SCBDTH fake/sight FAKSIT "
    "fake/attack FAKFIR fake/death FAKDTH hitler/sight HITSIT hitler/attack BOSSFR hitler/active MCHSTP "
    "hitler/death HITDTH gift/sight OTOSIT gift/death OTODTH gretel/sight GRTSIT gretel/attack GRDFIR "
    "gretel/death GRTDTH fat/sight FATSIT fat/death FATDTH missile/fire RLAUNC missile/hit BAREXP";

constexpr std::string_view kBase36Digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

std::vector<std::string> lightAndDark(std::string_view stems) {
    std::vector<std::string> names;
    for (const std::string& stem : wordsOf(stems))
        names.insert(names.end(), {stem + '1', stem + '2'});
    return names;
}

}  // namespace

std::vector<std::string> wordsOf(std::string_view text) {
    std::vector<std::string> words;
    for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text))
        words.emplace_back(word);
    return words;
}

std::vector<std::string> stockWallNames(Edition edition) {
    return lightAndDark(fmt::format("{}{}", kCommonWalls, edition == Edition::Spear ? kSpearWalls : ""));
}

std::vector<std::string> stockDoorNames() {
    return lightAndDark("DOOR1_ SLOT1_ DOOR2_ DOOR3_");
}

std::vector<std::string> stockSpriteNames(Edition edition) {
    std::vector<std::string> names;
    for (const std::string& name : wordsOf(kStillSprites))
        names.push_back(name + "A0");
    for (const std::string& run : wordsOf(kMovingSprites)) {
        for (const char frame : run.substr(4)) {
            const std::string_view rotations = frame < 'a' ? "0" : run.starts_with("ROCK") ? "12348765" : "12345678";
            for (const char rotation : rotations)
                names.push_back(upperCased(run.substr(0, 4) + frame) + rotation);
        }
    }
    if (edition != Edition::Spear)
        return names;
    // Only those that the two games share are known.
    std::vector<std::string> spears(kFirstWeaponSprite.spear + kWeaponSprites);
    for (int number = 0; number < std::ssize(spears); ++number) {
        if (const auto shared = spriteIndexIn({}, edition, number))
            spears[number] = names[*shared];
    }
    return spears;
}

std::vector<std::string> stockEffectNames(Edition edition) {
    std::vector<std::string> names = wordsOf(kEffects);
    if (edition != Edition::Spear)
        return names;
    std::vector<std::string> spears;
    for (const auto& [number, sound] : Definitions::builtIn(edition).sounds) {
        spears.resize(number + 1);
        for (const auto& [other, namesake] : Definitions::builtIn(Edition::Registered).sounds)
            spears[number] = namesake.name == sound.name ? names[other] : spears[number];
    }
    return spears;
}

std::vector<std::string> stockMusicNames(Edition edition) {
    return wordsOf(edition == Edition::Spear ? "" : kMusic);
}

std::map<int, std::string> stockGraphicNames(const GameSet& set) {
    using enum PictureRole;
    std::map<int, std::string> names;
    const auto name = [&](PictureRole role, std::string_view run, int shift = 0) {
        const auto first = findPictureChunk(set, role);
        for (int chunk = first.value_or(0) + shift; const std::string& word : wordsOf(first ? run : ""))
            names[chunk++] = word;
    };
    const auto series = [](std::string_view stem, std::string_view letters) {
        std::string run;
        for (const char letter : letters)
            run += fmt::format("{}{:03} ", stem, static_cast<int>(letter));
        return run;
    };
    const PictureNumbering numbering = set.release.pictures;
    name(StatusBar, numbering < PictureNumbering::SpearDemo ? "STBACK TITLEPIC PG13 CREDITS HGHSCORE" : "STBACK");
    name(StatusWeapon, "KNIFE PISTOL MACHGUN GATLGUN STKEYS0 STKEYS1 STKEYS2");
    name(StatusBlank, series("FONTN", " 0123456789"));
    for (int face = 0; face < 21; ++face)
        name(Face, fmt::format("STFST{}{}", face / 3, face % 3), face);
    name(FaceDead, "STFDEAD0 STFEVL0");
    name(FaceMutated, "STFMUT0");
    name(Paused, "PAUSED GETPSYCH");
    name(TallyHero, "L_GUY1 " + series("FONTL", ":0123456789%ABCDEFGHIJKLMNOPQRSTUVWXYZ!"));
    name(TallyApostrophe, "FONTL039 L_GUY2 L_BJWINS");
    if (numbering == PictureNumbering::Apogee14 || numbering == PictureNumbering::Activision) {
        const std::vector<std::string> menus = wordsOf(kMenuPictures);
        for (int index = 0; index < std::ssize(menus); ++index)
            name(TallyHero, "M_" + menus[index], index - static_cast<int>(menus.size()));
    }
    std::erase_if(names, [&](const auto& entry) {
        return entry.first < 0 || entry.first >= set.graphics->chunkCount() ||
               set.graphics->chunks[entry.first].kind != ChunkKind::Picture;
    });
    return names;
}

const std::map<std::string, std::vector<std::string>>& stockLogicalSounds() {
    static const auto kSounds = [] {
        std::map<std::string, std::vector<std::string>> sounds;
        std::string name;
        for (const std::string& word : wordsOf(kLogicalSounds)) {
            if (word.find('/') != std::string::npos)
                name = word;
            else
                sounds[name].push_back(word);
        }
        return sounds;
    }();
    return kSounds;
}

std::string ownSpriteName(char letter, int number) {
    return {letter, kBase36Digits[number / 1296 % 36], kBase36Digits[number / 36 % 36], kBase36Digits[number % 36]};
}

std::optional<int> numberOfOwnSprite(std::string_view name) {
    return name.size() >= 4 && name[0] == 'W' && name[1] >= '0' && name[1] <= '9' ? numberIn<int>(name.substr(1, 3), 36)
                                                                                  : std::nullopt;
}

std::string stockLevelName(int slot) {
    return fmt::format("MAP{:02}", slot + 1);
}

std::optional<int> slotOfStockLevel(std::string_view lump) {
    const int number = lump.starts_with("MAP") ? numberIn<int>(lump.substr(3)).value_or(0) : 0;
    return number >= 1 && number <= kMaxMapSlots && lump == stockLevelName(number - 1) ? std::optional(number - 1)
                                                                                       : std::nullopt;
}

}  // namespace ww
