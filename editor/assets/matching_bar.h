#pragma once

#include "tools/pixels/matching.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QLineEdit;

namespace ww {

class Project;
class SentenceLabel;

/// Chooses a dither, and the colours to leave out, which it remembers for each mod.
class MatchingBar : public QWidget {
public:
    MatchingBar(const Project& project, const std::function<void()>& changed);

    [[nodiscard]] Matching matching() const;
    /// False while the reserved colours cannot be read.
    [[nodiscard]] bool isValid() const;
    void chooseDither(Dither dither);
    [[nodiscard]] static QString labelOf(Dither dither);

private:
    QComboBox* m_dither;
    QLineEdit* m_reserved;
    SentenceLabel* m_mistake;
};

}  // namespace ww
