#pragma once

#include "tools/edit/brush.h"

#include <QComboBox>

namespace ww {

class Workbench;

/// Chooses a code of one plane from a list with pictures, by typing part of its name, or by typing its number.
class CodeBox : public QComboBox {
    Q_OBJECT

public:
    explicit CodeBox(Workbench& bench);

    void list(Plane plane, Assistance assistance);
    void setCode(Code code);
    /// Empty while the text is no number, and fits no entry or several.
    [[nodiscard]] std::optional<Code> code() const;

private:
    Workbench& m_bench;
    Plane m_plane = Plane::Walls;
    Assistance m_assistance = Assistance::Assisted;
};

}  // namespace ww
