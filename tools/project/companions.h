#pragma once

#include "formats/storage/transaction.h"
#include "tools/project/project.h"

namespace ww {

/// The files of our own that a mod keeps beside its data.
[[nodiscard]] inline std::vector<std::string> companionNames() {
    return {std::string(kSettingsFileName), std::string(kDefinitionsFileName)};
}

/// Empty if there is no such file.
[[nodiscard]] inline std::string_view companionText(const FileContents& contents, std::string_view name) {
    const auto found = contents.find(std::string(name));
    return found == contents.end() ? std::string_view() : asText(found->second.view());
}

}  // namespace ww
