#pragma once

#include "editor/problems/live_check.h"
#include "tools/paint/overlay.h"

#include <QColor>

namespace ww {

[[nodiscard]] QColor colourOf(Severity severity);

/// An overlay that draws from the live check, and can be switched off.
class CheckOverlay : public Overlay {
public:
    explicit CheckOverlay(LiveCheck& check) : m_check(check) {}

    void setShown(bool shown) { m_shown = shown; }

protected:
    [[nodiscard]] LiveCheck& check() const { return m_check; }
    [[nodiscard]] bool isShown() const { return m_shown; }

private:
    LiveCheck& m_check;
    bool m_shown = false;
};

/// A badge on the tile of each error and warning, and a line from the selected finding to what is in the way.
class MarkerOverlay final : public CheckOverlay {
public:
    using CheckOverlay::CheckOverlay;

    void paint(const MapCanvas& canvas) override;
};

/// Outlines where the player can get to, and hatches the floor where he cannot. It also shows while the selected
/// finding is about something out of reach.
class ReachOverlay final : public CheckOverlay {
public:
    using CheckOverlay::CheckOverlay;

    void paint(const MapCanvas& canvas) override;
};

/// Colours each tile by its busiest view, as a share of the target's limit.
class SpriteHeatOverlay final : public CheckOverlay {
public:
    using CheckOverlay::CheckOverlay;

    void paint(const MapCanvas& canvas) override;
};

}  // namespace ww
