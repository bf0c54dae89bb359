#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace ww {

class FieldForm;

/// The properties of the current level. For an engine that has them in its executable, it shows those instead.
class LevelForm : public QWidget {
public:
    explicit LevelForm(Document& document);

    void focusName();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Document& m_document;
    QWidget* m_notice;
    QLabel* m_reason;
    QPushButton* m_useOwnTarget;
    FieldForm* m_form;
};

}  // namespace ww
