#pragma once

#include "editor/maptools/drawing_options.h"
#include "tools/edit/catalogue.h"

#include <QListWidget>

namespace ww {

class Workbench;

/// Entries under their categories, as rows with names or as a grid of pictures. Marks those that the buttons paint.
class CatalogueView : public QListWidget {
    Q_OBJECT

public:
    CatalogueView(Workbench& bench, const DrawingOptions& options);

    void showEntries(const std::vector<CatalogueEntry>& entries);
    void setCompact(bool compact);
    /// Null if it is not listed.
    [[nodiscard]] QListWidgetItem* itemFor(const Brush& brush) const;
    /// Chooses the current entry for the left button.
    void chooseCurrent();

signals:
    void chosen(const ww::Brush& brush, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    /// Enter chooses for the left button, and Shift+Enter for the right.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(const QListWidgetItem* item, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
};

}  // namespace ww
