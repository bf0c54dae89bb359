#include "tools/cli/picture_file.h"

#include <QBuffer>
#include <QImage>

namespace ww::cli {

Result<> writePicture(const Path& path, const QImage& picture) {
    QBuffer png;
    if (!picture.save(&png, "PNG"))
        return fail(toUtf8(path), "there is not enough memory for a picture of this size");
    return writeFile(path, asBytes(std::string_view(png.data().constData(), png.data().size())));
}

}  // namespace ww::cli
