#include "tools/cli/commands.h"

namespace ww::cli {

Commands allCommands() {
    Commands commands;
    commands.push_back(makeInfoCommand());
    commands.push_back(makeStatsCommand());
    commands.push_back(makeCheckCommand());
    commands.push_back(makeAreasCommand());
    commands.push_back(makeRenderCommand());
    commands.push_back(makePutCommand());
    commands.push_back(makeCopyCommand());
    commands.push_back(makeUnpackCommand());
    commands.push_back(makePackCommand());
    commands.push_back(makeImportCommand());
    commands.push_back(makeExportCommand());
    commands.push_back(makeDiffCommand());
    commands.push_back(makeMergeCommand());
    commands.push_back(makeGitSetupCommand());
    commands.push_back(makeGitDiffCommand());
    commands.push_back(makeGitMergeCommand());
    commands.push_back(makeSolveCommand());
    commands.push_back(makePlaytestCommand());
    commands.push_back(makeReplayCommand());
    commands.push_back(makeLaunchCommand());
    commands.push_back(makeSoundCommand());
    commands.push_back(makeMusicCommand());
    commands.push_back(makeAssetCommand());
    commands.push_back(makeNewCommand());
    commands.push_back(makeReleaseCommand());
    commands.push_back(makeDescribeCommand());
    return commands;
}

}  // namespace ww::cli
