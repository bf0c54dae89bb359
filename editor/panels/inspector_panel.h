#pragma once

#include "tools/edit/edit.h"

#include <QScrollArea>

class QComboBox;
class QLabel;

namespace ww {

class CodeRows;
class EnemyForm;
class FacingButtons;
class Workbench;

/// Shows what the selected tiles hold, and changes all their enemies, arrows, doors or codes at once.
class InspectorPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit InspectorPanel(Workbench& bench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void buildLayout();
    void connectControls();
    void refresh();
    void showHeading();
    void showObjects();
    void showDoors();

    Workbench& m_bench;
    QLabel* m_picture;
    QLabel* m_heading;
    QComboBox* m_enemyKind;
    EnemyForm* m_enemyForm;
    FacingButtons* m_facing;
    QComboBox* m_doorKind;
    CodeRows* m_codeRows;
};

}  // namespace ww
