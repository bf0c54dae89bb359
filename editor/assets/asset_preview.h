#pragma once

#include "tools/assets/listing.h"

#include <QWidget>

namespace ww {

/// The part of a browser that shows the current asset, and edits it where it can.
class AssetPreview : public QWidget {
public:
    /// Also called with the same entry when other assets have changed.
    virtual void showEntry(const AssetEntry& entry) = 0;
    /// The user has double-clicked the entry, or pressed Enter or Space on it.
    virtual void activate() = 0;
    /// Makes an undo step of any edit that is under way.
    virtual void finishEditing() {}
};

}  // namespace ww
