// The settings, the definitions and the .wmc, as the files that lie beside a set or among its sources.
#pragma once

#include "formats/gameset/data_files.h"
#include "tools/content/content.h"

namespace ww {

[[nodiscard]] std::vector<std::string> wmcNamesIn(const FileContents& contents);
/// Empty if there is no such file.
[[nodiscard]] std::string_view companionText(const FileContents& contents, std::string_view name);
/// The WDC definitions that belong to a set: the only .wmc beside it, or of several the one named after its extension.
/// Gives a file with no name if there is none that can be read. Says in `notes` what it found.
[[nodiscard]] NamedBlob chooseWmc(const FileContents& contents, const std::string& extension,
                                  std::vector<std::string>& notes);
/// The settings, definitions and .wmc as files for `folder`. `oldSettings` is the text whose comments are to stay.
[[nodiscard]] FileContents companionFiles(const ModContent& content, const Path& folder, std::string_view oldSettings);

}  // namespace ww
