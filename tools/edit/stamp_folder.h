#pragma once

#include "formats/base/files.h"
#include "tools/edit/stamp.h"

namespace ww {

/// Saved stamps: one text file each, named after the stamp. The folder is made when the first is saved.
class StampFolder {
public:
    explicit StampFolder(Path folder) : m_folder(std::move(folder)) {}

    /// Sorted.
    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] Result<Stamp> load(const std::string& name) const;
    /// Saves under the first free name of "Stamp 1", "Stamp 2" and so on, and returns it.
    [[nodiscard]] Result<std::string> add(const Stamp& stamp) const;
    /// Fails if another stamp has that name, or if some system would refuse it for a file.
    [[nodiscard]] Result<> rename(const std::string& name, const std::string& newName) const;
    [[nodiscard]] Result<> remove(const std::string& name) const;

private:
    [[nodiscard]] Path fileOf(const std::string& name) const;

    Path m_folder;
};

}  // namespace ww
