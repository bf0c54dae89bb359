#pragma once

#include <QLabel>

#include <string>
#include <vector>

namespace ww {

/// Plain text that wraps, and takes no room while there is none.
class SentenceLabel : public QLabel {
public:
    enum class Tone : std::uint8_t { Note, Warning };

    SentenceLabel(const QString& name, Tone tone);

    /// Each starts a line.
    void setSentences(const QStringList& sentences);
};

}  // namespace ww
