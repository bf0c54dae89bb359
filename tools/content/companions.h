// The settings, the definitions, the .wmc and the palette, as the files that lie beside a set or among its sources.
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
/// The palette that is named after a set's extension. Gives a file with no name if there is none that can be read, and
/// says in `notes` why not.
[[nodiscard]] NamedBlob choosePaletteFile(const FileContents& contents, const std::string& extension,
                                          std::vector<std::string>& notes);
/// All of them as files for a set with this extension in `folder`. `oldSettings` is the text whose comments are to
/// stay.
[[nodiscard]] FileContents companionFiles(const ModContent& content, const Path& folder, const std::string& extension,
                                          std::string_view oldSettings);

}  // namespace ww
