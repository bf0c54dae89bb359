#pragma once

#include "formats/base/result.h"

#include <nlohmann/json_fwd.hpp>

#include <vector>

// Changing JSON that a person wrote, and leaving it theirs.
namespace ww {

/// Like parseJsonFile, but fields stay in their order.
[[nodiscard]] Result<nlohmann::ordered_json> parseOrderedJson(std::string_view text, const std::string& fileName);

/// `text`, changed as little as it takes to say `wanted`. Its comments, layout and line ends stay. It must be valid.
[[nodiscard]] std::string editedJson(std::string_view text, const nlohmann::ordered_json& wanted);

/// Each comment of a valid text, with its marks.
[[nodiscard]] std::vector<std::string> commentsOfJson(std::string_view text);

}  // namespace ww
