#include "tools/cli/commands.h"
#include "tools/cli/parser.h"

int main(int argc, char** argv) {
    return static_cast<int>(ww::cli::parseAndRun(ww::cli::allCommands(), argc, argv));
}
