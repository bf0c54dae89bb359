#include "formats/base/console.h"
#include "tools/cli/commands.h"
#include "tools/cli/parser.h"

int main(int argc, char** argv) {
    ww::connectStandardStreams();
    return static_cast<int>(ww::cli::parseAndRun(ww::cli::allCommands(), argc, argv));
}
