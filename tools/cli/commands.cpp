#include "tools/cli/commands.h"

namespace ww::cli {

Commands allCommands() {
    Commands commands;
    return commands;
}

}  // namespace ww::cli
