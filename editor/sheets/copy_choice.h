#pragma once

#include "tools/assets/figures.h"

#include <QWidget>

#include <functional>

class QCheckBox;
class QLineEdit;

namespace ww {

/// Chooses between changing a figure and changing a new copy of it, which needs a name.
class CopyChoice : public QWidget {
public:
    CopyChoice(bool makesCopy, const std::function<void()>& changed);

    /// Offers a name, unless the user has typed one.
    void setModel(const Figure& model);
    [[nodiscard]] bool makesCopy() const;
    [[nodiscard]] bool isComplete() const;
    /// The model, or a copy that this adds.
    [[nodiscard]] Result<Figure> figureToChange(Project& project, const Figure& model) const;
    /// What the choice would break.
    [[nodiscard]] QStringList warnings(const Project& project, const Figure& model) const;

private:
    QCheckBox* m_copy;
    QLineEdit* m_name;
};

}  // namespace ww
