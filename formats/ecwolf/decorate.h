#pragma once

#include "formats/ecwolf/script_files.h"

namespace ww {

constexpr std::size_t kMaxClasses = 900;
constexpr std::size_t kMaxClassFrames = 1000;
constexpr std::size_t kMaxExpressionTokens = 200;

/// One value of a property or an action: a string, a number or an expression.
using ScriptArgument = std::vector<Token>;

/// A property, or the action or thinker of a state.
struct ScriptCall {
    std::string name;  ///< As it is spelled. Empty for none.
    std::vector<ScriptArgument> arguments;
    int line = 0;
};

/// One frame of a class's states. One with no sprite only leads from its labels to another place.
struct ScriptState {
    enum class Flow : std::uint8_t { Next, Loop, Wait, Stop, Goto };

    std::vector<std::string> labels;  ///< In small letters.
    std::string sprite;               ///< In capitals, with its frame: "CRABA".
    int tics = 0;                     ///< Of 1/70 s, or -1 for ever.
    ScriptCall action;
    ScriptCall thinker;
    Flow flow = Flow::Next;
    std::string target;  ///< The label that it goes to, in small letters.
    bool isOfParent = false;
    int offset = 0;
    int line = 0;
};

struct ScriptClass {
    std::string name;
    std::string parent;
    std::string replaces;
    int number = 0;  ///< By which old levels name it.
    std::vector<ScriptCall> properties;
    std::vector<std::pair<std::string, bool>> flags;  ///< In small letters.
    std::vector<ScriptState> states;
    std::string file;
    int line = 0;
    bool isBroken = false;  ///< It was read only as far as a mistake.
};

struct Decorate {
    std::vector<std::pair<std::string, ScriptArgument>> constants;
    std::vector<ScriptClass> classes;
};

[[nodiscard]] Decorate readDecorate(ScriptFiles& files);

}  // namespace ww
