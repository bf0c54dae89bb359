#include "editor/maptools/selection_editor.h"

#include "editor/workbench/workbench.h"
#include "tools/routes/upkeep.h"

namespace ww {

SelectionEditor::SelectionEditor(Workbench& bench, const DrawingOptions& options)
    : QObject(&bench), m_bench(bench), m_options(options) {
    connect(&bench.drawing(), &DrawingState::selectionChanged, this, [this] { m_floating.reset(); });
    connect(&options, &DrawingOptions::changed, this, [this] { m_floating.reset(); });
    connect(&bench.document(), &Document::currentMapChanged, this, [this] {
        m_floating.reset();
        m_steps.clear();
    });
    connect(&bench.document().undoStack(), &QUndoStack::indexChanged, this, &SelectionEditor::followUndo);
}

Stamp SelectionEditor::copy() const {
    return copyStamp(m_bench.document().currentMap(), m_bench.drawing().selection(), m_options.selectedPlane());
}

void SelectionEditor::cut() {
    m_bench.document().apply(lift(), tr("Cut"));
}

void SelectionEditor::remove() {
    Document& document = m_bench.document();
    Edit edit = lift();
    if (m_options.assistance() == Assistance::Assisted)
        clearStrayArrows(document.definitions(), document.currentMap(), edit);
    document.apply(edit, tr("Delete"));
}

Edit SelectionEditor::lift() {
    Edit edit = Edit::between(m_bench.document().currentMap(), pickUp(false).under);
    m_floating.reset();
    return edit;
}

void SelectionEditor::turn(Turn turn) {
    if (m_bench.drawing().selection().empty() || m_bench.document().isStroking())
        return;
    Floating piece = pickUp(false);
    piece.corner = turnedCorner({piece.corner, piece.corner + piece.stamp.tiles().last}, turn);
    piece.stamp = turnedStamp(piece.stamp, m_bench.document().definitions(), turn);
    piece.corner = cornerWithin(piece.under, piece.stamp, piece.corner);
    begin(isQuarterTurn(turn) ? tr("Rotate") : tr("Mirror"));
    showPiece(std::move(piece));
    endMove();
}

void SelectionEditor::place(const Stamp& stamp, TilePos corner) {
    begin(tr("Paste"));
    showPiece({m_bench.document().currentMap(), stamp, corner});
    endMove();
}

void SelectionEditor::beginMove(bool leaveOriginal) {
    m_floating = pickUp(leaveOriginal);
    m_startCorner = m_floating->corner;
    begin(leaveOriginal ? tr("Duplicate") : tr("Move"));
}

void SelectionEditor::moveBy(TilePos offset) {
    if (!m_floating || !m_bench.document().isStroking() || m_floating->corner == m_startCorner + offset)
        return;
    Floating piece = std::move(*m_floating);
    piece.corner = m_startCorner + offset;
    showPiece(std::move(piece));
}

void SelectionEditor::endMove() {
    const int index = m_undoIndex;
    m_steps.erase(index);
    m_bench.document().endStroke();
    if (m_undoIndex != index)
        m_steps[index] = {m_startSelection, m_bench.drawing().selection(), m_bench.document().undoStack().text(index)};
}

void SelectionEditor::cancelMove() {
    m_bench.document().cancelStroke();
    m_bench.drawing().setSelection(m_startSelection);
}

SelectionEditor::Floating SelectionEditor::pickUp(bool leaveOriginal) const {
    const Map& map = m_bench.document().currentMap();
    const TileSelection& tiles = m_bench.drawing().selection();
    if (!leaveOriginal && m_floating && mapWith(*m_floating) == map)
        return *m_floating;
    Floating piece{map, copy(), boundsOf(tiles).first};
    if (!leaveOriginal) {
        liftTiles(map, m_bench.document().definitions(), tiles, m_options.selectedPlane(), m_options.assistance())
            .applyTo(piece.under);
    }
    return piece;
}

Map SelectionEditor::mapWith(const Floating& piece) const {
    Map map = piece.under;
    pasteStamp(piece.under, m_bench.document().definitions(), piece.stamp, piece.corner, m_options.assistance())
        .applyTo(map);
    return map;
}

void SelectionEditor::showPiece(Floating piece) {
    Document& document = m_bench.document();
    document.replaceStroke(Edit::between(document.strokeBase(), mapWith(piece)));
    TileSelection tiles = piece.stamp.footprint(piece.corner);
    std::erase_if(tiles, [&](TilePos pos) { return !piece.under.contains(pos); });
    m_bench.drawing().setSelection(std::move(tiles));
    m_floating = std::move(piece);
}

void SelectionEditor::begin(const QString& label) {
    m_startSelection = m_bench.drawing().selection();
    m_bench.document().beginStroke(label);
}

void SelectionEditor::followUndo(int index) {
    const int previous = std::exchange(m_undoIndex, index);
    const auto step = m_steps.find(std::min(index, previous));
    if (step == m_steps.end() || std::abs(index - previous) != 1)
        return;
    const auto& [before, after, label] = step->second;
    const bool undone = index < previous;
    if (m_bench.document().undoStack().text(step->first) != label)
        m_steps.erase(step);  // It was undone, and another step has taken its place.
    else if (m_bench.drawing().selection() == (undone ? after : before))
        m_bench.drawing().setSelection(undone ? before : after);
}

}  // namespace ww
