#pragma once

#include <QObject>
#include <QString>

#include <functional>
#include <vector>

class QDockWidget;
class QMainWindow;

namespace ww {

class Actions;

/// Panels that share a place are tabs of one another. Side panels must work at a width of 240 and a height of 200.
enum class PanelPlace : std::uint8_t {
    LeftTop,      ///< The map list.
    LeftBottom,   ///< Lists about the map, such as its areas.
    RightTop,     ///< The palette and stamps.
    RightBottom,  ///< Details of what is selected, and previews.
    Bottom,       ///< Wide tables and timelines.
};

struct PanelSpec {
    QString id;  ///< Such as "maps". Its entry in the Window menu is the action "panel.maps".
    QString title;
    QString icon;
    PanelPlace place = PanelPlace::RightBottom;
    bool open = false;  ///< In the default layout. Of the open panels of a place, the first one added is in front.
    QString shortcut;
};

/// The docks around the map.
class Panels : public QObject {
    Q_OBJECT

public:
    Panels(QMainWindow& window, Actions& actions);

    /// `create` is called when the panel is first seen, so a closed or covered panel costs nothing.
    QDockWidget* add(const PanelSpec& spec, std::function<QWidget*()> create);
    /// Opens a panel, brings its tab to the front, and returns what `create` made.
    QWidget* show(const QString& id);
    /// Null for an unknown id.
    [[nodiscard]] QDockWidget* dock(const QString& id) const;
    /// Whether the panel is open and not covered by another tab.
    [[nodiscard]] bool isInView(const QString& id) const;

    void resetLayout();

private:
    struct Panel {
        PanelSpec spec;
        QDockWidget* dock = nullptr;
        std::function<QWidget*()> create;
        QWidget* content = nullptr;
        bool inView = false;
    };

    [[nodiscard]] std::size_t indexOf(const QString& id) const;
    void fill(std::size_t index);

    QMainWindow& m_window;
    Actions& m_actions;
    std::vector<Panel> m_panels;
};

}  // namespace ww
