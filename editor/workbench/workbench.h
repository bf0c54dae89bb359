#pragma once

#include "editor/document/document.h"
#include "editor/mapview/map_view.h"
#include "editor/workbench/actions.h"
#include "editor/workbench/drawing_state.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/jobs.h"
#include "editor/workbench/panels.h"
#include "editor/workbench/prompts.h"

class QActionGroup;
class QSplitter;
class QStackedWidget;

namespace ww {

enum class StageMode : std::uint8_t { Hidden, BesideMap, InsteadOfMap };

/// What each feature is handed. A feature is one function, `installXxx(Workbench&, ...)`, which
/// editor/app/features.cpp calls with whatever else it needs. It makes its objects children of the workbench, which
/// deletes them, newest first, before the widgets and the document go. Installing must be cheap: build widgets and
/// analyse maps when they are first seen.
class Workbench : public QObject {
    Q_OBJECT

public:
    Workbench(QMainWindow& window, Document& document, Prompts& prompts);
    ~Workbench() override;

    [[nodiscard]] QMainWindow& window() const { return m_window; }
    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] MapView& mapView() const { return *m_mapView; }
    [[nodiscard]] Prompts& prompts() const { return m_prompts; }
    [[nodiscard]] Actions& actions() { return m_actions; }
    [[nodiscard]] Panels& panels() { return m_panels; }
    [[nodiscard]] Jobs& jobs() { return m_jobs; }
    [[nodiscard]] DrawingState& drawing() { return m_drawing; }

    /// Adds a tool to the Tools menu and the column beside the map. The first is active at the start. While a tool is
    /// active, the strip above the map shows its `options`, if any, and the spec's help.
    QAction* addTool(ActionSpec spec, std::shared_ptr<MapTool> tool, QWidget* options = nullptr);
    /// The action of the tool in use. To change tools, check another's.
    [[nodiscard]] QAction* activeTool() const;

    /// Shows a widget, such as the running game, beside or instead of the map, and takes ownership of it. A widget
    /// that wants keys which are also shortcuts must accept their ShortcutOverride events.
    void setStage(QWidget* widget, StageMode mode);
    /// The widget that is shown so, or null.
    [[nodiscard]] QWidget* stage() const;

    /// Makes a map current, and brings one of its tiles into view with a ring that draws the eye.
    void goTo(MapId map, std::optional<TilePos> tile = std::nullopt);
    /// Shows a sentence in the status bar for a few seconds.
    void showStatus(const QString& message);

signals:
    void toolChanged();
    void statusShown(const QString& message);
    /// The user has agreed to close the window.
    void closing();

private:
    void buildCentre();

    QMainWindow& m_window;
    Document& m_document;
    Prompts& m_prompts;
    QToolBar* m_mainBar;
    QToolBar* m_toolColumn;
    MapView* m_mapView;
    QSplitter* m_splitter = nullptr;
    QWidget* m_mapPane = nullptr;
    QStackedWidget* m_toolStrips = nullptr;
    QActionGroup* m_toolGroup;
    std::vector<std::shared_ptr<MapTool>> m_tools;
    Actions m_actions;
    Panels m_panels;
    Jobs m_jobs;
    DrawingState m_drawing;
};

}  // namespace ww
