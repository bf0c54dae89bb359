#pragma once

#include "formats/gameset/data_files.h"

namespace ww {

/// Where and how to put a set's files on the disk.
struct SetWrite {
    SetLocation target;
    std::vector<std::string> companions;     ///< The names of other files that are saved and backed up with it.
    const FileContents* expected = nullptr;  ///< What was last seen there. Null for a folder that is new to the set.
    bool overwrite = false;                  ///< Go ahead although something else is there.
    const FileOperations* operations = nullptr;  ///< Null for the real disk.
};

/// Backs up what is there, then writes those of `files` that differ in one transaction. Data files that they do not
/// replace stay; a companion that was expected and is no longer wanted goes. Gives all that is there afterwards.
[[nodiscard]] Result<FileContents> writeSet(const SetWrite& write, const FileContents& files);

/// Like writeSet, but leaves exactly these files, whatever is there.
[[nodiscard]] Result<> restoreSet(const SetWrite& write, const FileContents& files);

/// The names that only one has, or whose bytes differ.
[[nodiscard]] std::vector<std::string> differingNames(const FileContents& a, const FileContents& b);

}  // namespace ww
