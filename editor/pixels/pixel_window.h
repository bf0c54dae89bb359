#pragma once

#include "editor/pixels/art_context.h"
#include "editor/pixels/easel.h"
#include "editor/workbench/actions.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace ww {

class InkPicker;
class PixelCanvas;
class WallContext;
class Workbench;

/// The pixel editor. It holds nothing that the document does not, apart from a stroke that is under way.
/// It has no parent, so that the map can come in front of it.
class PixelWindow : public QMainWindow {
public:
    PixelWindow(Workbench& workbench, const QList<QAction*>& shared);

    /// Shows the window too.
    void open(AssetPlace place);

private:
    void buildPanes();
    void addTools();
    void addEditCommands(QToolBar& bar);
    void addViewCommands(QToolBar& bar);
    void addKeyCommands();
    QAction* addCommand(QToolBar* bar, const ActionSpec& spec, const std::function<void()>& run);

    void goTo(const DrawnPlace& where);
    void step(int by);
    void reload();
    void showEasel();
    void showPointed(std::optional<TilePos> pixel);
    /// Makes an undo step of whatever the easel has that the document lacks.
    void commit(const QString& verb, bool joinsLast = false);
    void store(const DrawnPlace& where, const IndexedImage& image, const QString& verb, bool joinsLast = false);
    void paste();
    [[nodiscard]] ArtContext& context() const;
    [[nodiscard]] bool isFont() const { return m_where.place.shelf == Shelf::Fonts; }

    Workbench& m_workbench;
    const Project& m_project;
    DrawnPlace m_where;
    Palette m_palette{};
    Easel m_easel;
    QString m_toolVerb;
    PixelCanvas* m_canvas = nullptr;
    InkPicker* m_inks = nullptr;
    QStackedWidget* m_contexts = nullptr;
    WallContext* m_wall = nullptr;
    QLabel* m_title = nullptr;
    QLabel* m_help = nullptr;
    QLabel* m_position = nullptr;
};

}  // namespace ww
