#pragma once

#include "editor/maptools/drawing_options.h"
#include "tools/edit/stamp.h"

namespace ww {

class Workbench;

/// Moves, turns, lifts and lays down the selected tiles. What has just been moved, turned or pasted floats: until the
/// selection or the map is changed in another way, moving it again uncovers what it hid.
class SelectionEditor : public QObject {
    Q_OBJECT

public:
    SelectionEditor(Workbench& bench, const DrawingOptions& options);

    [[nodiscard]] Stamp copy() const;
    /// A patroller who is cut leaves his turn points, to be pasted among them again. One who is removed does not.
    void cut();
    void remove();
    void turn(Turn turn);
    /// Lays a stamp on the map and selects it.
    void place(const Stamp& stamp, TilePos corner);

    /// A move shows in the map as it is made, and is one undo step.
    void beginMove(bool leaveOriginal);
    void moveBy(TilePos offset);
    void endMove();
    void cancelMove();

private:
    struct Floating {
        Map under;
        Stamp stamp;
        TilePos corner;
    };

    struct SelectionStep {
        TileSelection before;
        TileSelection after;
        QString label;
    };

    [[nodiscard]] Edit lift();
    [[nodiscard]] Floating pickUp(bool leaveOriginal) const;
    [[nodiscard]] Map mapWith(const Floating& piece) const;
    void showPiece(Floating piece);
    void begin(const QString& label);
    void followUndo(int index);

    Workbench& m_bench;
    const DrawingOptions& m_options;
    std::optional<Floating> m_floating;
    TilePos m_startCorner;
    TileSelection m_startSelection;
    std::map<int, SelectionStep> m_steps;  ///< By the undo index before each.
    int m_undoIndex = 0;
};

}  // namespace ww
