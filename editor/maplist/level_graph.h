#pragma once

#include "editor/document/document.h"

#include <QScrollArea>

namespace ww {

/// The order of the levels: a box for each map, and an arrow for each way on that it has. Clicking a box, or the
/// arrow keys, make a map current.
class LevelGraph : public QScrollArea {
public:
    struct Way {
        int from = 0;  ///< Like `to`, a slot.
        int to = 0;
        bool isSecret = false;
        int lane = 0;  ///< How far out it runs. 0 is straight down to the next box.
    };

    explicit LevelGraph(Document& document);

    [[nodiscard]] const std::vector<Way>& ways() const { return m_ways; }
    /// In widget(). Empty if the slot has no box.
    [[nodiscard]] QRect boxOf(int slot) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A map, or an empty slot that one leads to.
    struct Box {
        int slot = 0;
        QString name;
        bool isEmpty = false;
        bool ends = false;
    };

    void refresh();
    void chooseLanes();
    void showCurrent();
    [[nodiscard]] int rowOf(int slot) const;
    [[nodiscard]] QString describe(const Box& box) const;
    void paintWay(QPainter& painter, const Way& way) const;
    void paintBox(QPainter& painter, const Box& box) const;

    Document& m_document;
    std::vector<Box> m_boxes;
    std::vector<Way> m_ways;
    int m_lanes = 0;
};

}  // namespace ww
