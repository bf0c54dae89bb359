#pragma once

#include "engine/sim/game_state.h"
#include "tools/paint/overlay.h"

namespace ww {

class Document;

/// In an ECWolf mod: an arrow from each trigger to what it acts on, each tag, and the things that share a tile or are
/// off its centre.
class TriggerOverlay final : public Overlay {
public:
    explicit TriggerOverlay(const Document& document) : m_document(document) {}

    /// After any change to the map that is shown.
    void forget() { m_triggers.reset(); }
    void paint(const MapCanvas& canvas) override;

private:
    void paintThings(const MapCanvas& canvas, TilePos tile) const;

    const Document& m_document;
    std::optional<std::vector<PlacedTrigger>> m_triggers;
};

}  // namespace ww
