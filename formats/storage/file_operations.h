#pragma once

#include "formats/base/files.h"

namespace ww {

/// Everything that a save does to the disk, so that a test can make any one step fail.
class FileOperations {
public:
    virtual ~FileOperations() = default;

    /// With its parents. It may exist.
    [[nodiscard]] virtual Result<> makeFolder(const Path& folder) const;
    /// Creates a new file, and returns once its bytes are on the disk.
    [[nodiscard]] virtual Result<> write(const Path& file, ByteView bytes) const;
    /// Gives a file a second name, where the file system can.
    [[nodiscard]] virtual Result<> share(const Path& file, const Path& name) const;
    /// Replaces any file at `to` in one step, and keeps that file's permissions.
    [[nodiscard]] virtual Result<> move(const Path& from, const Path& to) const;
    /// A file, or a folder and all in it. It need not exist.
    [[nodiscard]] virtual Result<> remove(const Path& path) const;
    [[nodiscard]] virtual Result<> sync(const Path& folder) const;
    /// Fails for a file or folder that exists and is read-only, or that another program holds.
    [[nodiscard]] virtual Result<> checkWritable(const Path& path) const;

    /// Puts these bytes in place of any file there in one step, by way of a name that nothing else has.
    [[nodiscard]] Result<> replace(const Path& file, ByteView bytes) const;
};

}  // namespace ww
