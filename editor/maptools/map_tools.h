#pragma once

#include "tools/edit/brush.h"

#include <QObject>

class QAction;

namespace ww {

class DrawingOptions;
class SelectionEditor;
class StampTool;
class Workbench;

/// The tools that draw and select, for the panels that choose what they work with.
class MapTools : public QObject {
public:
    explicit MapTools(Workbench& bench);

    /// Sets a button's brush, and changes to the pencil unless the active tool can paint with it.
    void takeUpBrush(Qt::MouseButton button, const Brush& brush) const;
    /// Names another tool that builds with a button's wall.
    void addWallTool(QAction* tool) { m_paintWalls << tool; }

    DrawingOptions& options;
    SelectionEditor& selection;
    StampTool& stamp;
    QAction* scatter = nullptr;
    QAction* swapButtons = nullptr;
    QAction* rawCodes = nullptr;

private:
    void addDrawingTools();
    void addSelectingTools(const QList<QAction*>& turns);
    void addBrushCommands();

    Workbench& m_bench;
    QList<QAction*> m_paintAnything;  ///< The pencil is first.
    QList<QAction*> m_paintWalls;
    QAction* m_room = nullptr;
};

MapTools& installMapTools(Workbench& bench);

}  // namespace ww
