#pragma once

#include <QString>

#include <optional>

class QWidget;

namespace ww {

struct ReleaseChoices {
    QString title;
    QString author;
    bool withPictures = false;
    bool isForEcWolf = false;
};

/// Empty if the user cancels.
[[nodiscard]] std::optional<ReleaseChoices> askAboutRelease(QWidget& parent, const ReleaseChoices& suggested);

}  // namespace ww
