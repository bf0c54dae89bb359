#pragma once

#include "tools/cli/command.h"

namespace ww::cli {

/// Every command, in the order that --help lists them.
[[nodiscard]] Commands allCommands();

// Each is defined in the file named after the command.
[[nodiscard]] std::unique_ptr<Command> makeInfoCommand();
[[nodiscard]] std::unique_ptr<Command> makeStatsCommand();
[[nodiscard]] std::unique_ptr<Command> makeCheckCommand();
[[nodiscard]] std::unique_ptr<Command> makeAreasCommand();
[[nodiscard]] std::unique_ptr<Command> makeRenderCommand();
[[nodiscard]] std::unique_ptr<Command> makePutCommand();
[[nodiscard]] std::unique_ptr<Command> makeCopyCommand();
[[nodiscard]] std::unique_ptr<Command> makeUnpackCommand();
[[nodiscard]] std::unique_ptr<Command> makePackCommand();
[[nodiscard]] std::unique_ptr<Command> makeImportCommand();
[[nodiscard]] std::unique_ptr<Command> makeExportCommand();
[[nodiscard]] std::unique_ptr<Command> makeDiffCommand();
[[nodiscard]] std::unique_ptr<Command> makeMergeCommand();
[[nodiscard]] std::unique_ptr<Command> makeSolveCommand();
[[nodiscard]] std::unique_ptr<Command> makePlaytestCommand();
[[nodiscard]] std::unique_ptr<Command> makeReplayCommand();
[[nodiscard]] std::unique_ptr<Command> makeSoundCommand();
[[nodiscard]] std::unique_ptr<Command> makeMusicCommand();
[[nodiscard]] std::unique_ptr<Command> makeAssetCommand();
[[nodiscard]] std::unique_ptr<Command> makeLaunchCommand();
[[nodiscard]] std::unique_ptr<Command> makeGitSetupCommand();
[[nodiscard]] std::unique_ptr<Command> makeGitDiffCommand();
[[nodiscard]] std::unique_ptr<Command> makeGitMergeCommand();
[[nodiscard]] std::unique_ptr<Command> makeNewCommand();
[[nodiscard]] std::unique_ptr<Command> makeReleaseCommand();
[[nodiscard]] std::unique_ptr<Command> makeDescribeCommand();

}  // namespace ww::cli
