#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace ww {

/// A heading, a few lines of plain text and some buttons, for floating beside the map.
class MapCard : public QFrame {
    Q_OBJECT

public:
    /// The labels are named `name` + "Heading" and "Text", and the button that hides the card `name` + "Close".
    explicit MapCard(const QString& name);

    void setTexts(const QString& heading, const QString& text);
    QPushButton* addButton(const QString& name, const QString& text, const QIcon& icon, std::function<void()> run);

signals:
    void dismissed();

private:
    QLabel* m_heading;
    QLabel* m_text;
    QVBoxLayout* m_layout;
};

}  // namespace ww
