// Measures pictures, knowing nothing of how they were drawn.
#pragma once

#include <QImage>

#include <algorithm>

namespace ww::test {

/// The largest difference in any one of red, green and blue.
[[nodiscard]] inline int colourDistance(QRgb a, QRgb b) {
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
}

[[nodiscard]] inline QRgb blend(QRgb under, QRgb over, double opacity) {
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(channel(under) * (1 - opacity) + channel(over) * opacity);
    };
    return qRgb(mix(qRed), mix(qGreen), mix(qBlue));
}

/// The smallest rectangle that holds every pixel that passes a test of its x and y.
template <typename Test>
[[nodiscard]] QRect partWhere(const QImage& image, Test test) {
    QRect part;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (test(x, y))
                part |= QRect(x, y, 1, 1);
        }
    }
    return part;
}

[[nodiscard]] inline QRect changedPart(const QImage& before, const QImage& after) {
    return partWhere(before, [&](int x, int y) { return before.pixel(x, y) != after.pixel(x, y); });
}

[[nodiscard]] inline bool shows(const QImage& image, QRgb colour, int tolerance = 0) {
    return !partWhere(image, [&](int x, int y) {
                return colourDistance(image.pixel(x, y), colour) <= tolerance;
            }).isEmpty();
}

}  // namespace ww::test
