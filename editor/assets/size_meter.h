#pragma once

#include <QProgressBar>

#include <optional>

namespace ww {

/// An asset's bytes against the most that the target holds. It turns red past that.
class SizeMeter : public QProgressBar {
public:
    SizeMeter();

    void setBytes(std::size_t bytes, std::optional<std::size_t> limit);
};

}  // namespace ww
