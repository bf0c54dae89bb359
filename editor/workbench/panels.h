#pragma once

#include <QObject>
#include <QString>

#include <deque>
#include <functional>

class QDockWidget;
class QMainWindow;
class QWidget;

namespace ww {

class Actions;

/// Panels that share a place are tabs of one another. Side panels must work at a width of 230 and a height of 200.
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

/// One dock. Its content is made when it is first seen, so a closed or covered panel costs nothing.
class Panel {
public:
    Panel(PanelSpec spec, QDockWidget& dock, std::function<QWidget*()> create)
        : m_spec(std::move(spec)), m_dock(dock), m_create(std::move(create)) {}

    [[nodiscard]] const PanelSpec& spec() const { return m_spec; }
    [[nodiscard]] QDockWidget& dock() const { return m_dock; }
    /// Whether it is open and not covered by another tab.
    [[nodiscard]] bool isInView() const { return m_isInView; }
    QWidget& content();
    /// Opens it and brings its tab to the front.
    void show();
    /// For a panel that is empty most of the time: opens it when it gains something to show, and if it was opened so,
    /// folds it away again when it is empty.
    void setHasContent(bool hasContent);
    void noteVisibility(bool isVisible);

private:
    friend class Panels;

    PanelSpec m_spec;
    QDockWidget& m_dock;
    std::function<QWidget*()> m_create;
    QWidget* m_content = nullptr;
    bool m_isInView = false;
    bool m_hasContent = false;
    bool m_foldsWhenEmpty = false;
    bool m_staysAway = false;  ///< While all panels are hidden.
};

/// A panel, with the type of its content.
template <typename Content>
struct PanelOf {
    Panel* panel = nullptr;

    [[nodiscard]] Content& content() const { return static_cast<Content&>(panel->content()); }
    [[nodiscard]] Content& shown() const {
        panel->show();
        return content();
    }
};

/// The docks around the map.
class Panels : public QObject {
    Q_OBJECT

public:
    Panels(QMainWindow& window, Actions& actions);

    template <typename Create>
    auto add(const PanelSpec& spec, Create create) {
        return PanelOf<std::remove_pointer_t<decltype(create())>>{&addPanel(spec, std::move(create))};
    }
    [[nodiscard]] std::deque<Panel>& all() { return m_panels; }

    void resetLayout();
    /// Gives the map the whole window, or brings back the panels as they were.
    void setAllHidden(bool hidden);
    /// Closes those that opened by themselves, so that a layout that is stored does not keep them open.
    void foldAll();

private:
    Panel& addPanel(const PanelSpec& spec, std::function<QWidget*()> create);

    QMainWindow& m_window;
    Actions& m_actions;
    std::deque<Panel> m_panels;
    QByteArray m_hiddenLayout;
};

}  // namespace ww
