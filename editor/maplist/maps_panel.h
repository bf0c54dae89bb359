#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QSplitter;
class QToolButton;

namespace ww {

class LevelForm;

/// The maps as a list or as a graph of their order, over the properties of the current one.
class MapsPanel : public QWidget {
public:
    /// Takes ownership of the list and its buttons.
    MapsPanel(Document& document, QWidget* list, QWidget* buttons);

    /// Opens the properties, with the keyboard in their first field.
    void editProperties();

private:
    void showProperties(bool isOpen);

    QSplitter* m_splitter;
    QToolButton* m_properties;
    LevelForm* m_form;
    int m_closedHeight = 0;
};

}  // namespace ww
