#include "editor/assets/sentence_label.h"

namespace ww {

SentenceLabel::SentenceLabel(const QString& name, Tone tone) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    // A long path must not widen the window.
    setMinimumWidth(1);
    if (tone == Tone::Warning)
        setStyleSheet("background: rgba(230, 160, 0, 60); padding: 6px");
}

void SentenceLabel::setSentences(const QStringList& sentences) {
    setText(sentences.join('\n'));
    setVisible(!sentences.isEmpty());
}

}  // namespace ww
