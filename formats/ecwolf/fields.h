#pragma once

#include "formats/ecwolf/scanner.h"

#include <array>
#include <map>

namespace ww {

/// The body of a block of UWMF or of a translator: each value as it would be written, by its key in small letters.
using Fields = std::map<std::string, std::string>;

/// The sides of a tile as keys end in them, anticlockwise from east.
inline constexpr std::array<std::string_view, 4> kSideWords{"east", "north", "west", "south"};

struct TriggerAction {
    int number = 0;
    std::string_view name;
    std::array<std::string_view, 5> arguments;  ///< What each one that it uses means.
};

// clang-format off
inline constexpr std::array<TriggerAction, 13> kTriggerActions{{
    {1, "Door_Open", {"Tag", "Speed", "Tics open", "Lock", "Type"}},
    {2, "Pushwall_Move", {"Tag", "Speed", "Direction", "Tiles"}},
    {3, "Exit_Normal", {}},
    {4, "Exit_Secret", {}},
    {5, "Teleport_NewMap", {"Level number", "Unused", "Flags"}},
    {6, "Exit_VictorySpin", {}},
    {7, "Exit_Victory", {}},
    {8, "Trigger_Execute", {"x", "y", "z"}},
    {9, "StartConversation", {}},
    {10, "Door_Elevator", {"Switch's tag", "Speed", "Tics open", "Lock", "Type"}},
    {11, "Elevator_SwitchFloor", {"Lift's tag", "Door's tag", "Tics", "Next switch's tag"}},
    {12, "Pushwall_MoveNoStop", {"Tag", "Speed", "Direction", "Tiles"}},
    {13, "Teleport_Relative", {"Destination's tag", "Angle in 256ths", "Flags"}},
}};
// clang-format on

/// By its name in any letter case, or its number. Null if there is none.
[[nodiscard]] const TriggerAction* findTriggerAction(std::string_view name);

/// Reads from the opening brace to the closing one, over whatever `fields` holds.
void readFields(Scanner& scanner, Fields& fields);
/// With its braces, a field to a line.
[[nodiscard]] std::string formatFields(const Fields& fields, std::string_view indent = "");

[[nodiscard]] std::string textIn(const Fields& fields, const std::string& key);
[[nodiscard]] double numberIn(const Fields& fields, const std::string& key, double usual = 0);
[[nodiscard]] int integerIn(const Fields& fields, const std::string& key);
[[nodiscard]] bool flagIn(const Fields& fields, const std::string& key, bool usual = false);
/// Such as "texturenorth".
[[nodiscard]] std::string sideKey(std::string_view stem, std::size_t side);
[[nodiscard]] std::string argumentKey(std::size_t number);

/// One spelling for all that mean the same: no field at its default, pictures in capitals and actions by name.
[[nodiscard]] Fields inUsualForm(Fields fields);

}  // namespace ww
