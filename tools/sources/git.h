// What git needs to compare and merge sources as Wolfwright does.
#pragma once

#include "tools/content/merge.h"

namespace ww {

constexpr std::string_view kGitAttributesName = ".gitattributes";
/// The name of both drivers in git's attributes and configuration.
constexpr std::string_view kGitDriver = "wolfwright";

/// The attributes file of a folder of sources: `before`, and any of our lines that it lacks.
[[nodiscard]] std::string withGitAttributes(std::string_view before);

struct MergedFile {
    std::string text;
    std::vector<std::string> conflicts;  ///< A line each. The text has our side of them, and so still opens.
};

/// Merges a text map, the manifest, the settings or the definitions, which `name` tells apart. `base` is empty if both
/// sides added the file.
[[nodiscard]] Result<MergedFile> mergeSourceFile(const std::string& name, const Blob& base, const Blob& ours,
                                                 const Blob& theirs);

}  // namespace ww
