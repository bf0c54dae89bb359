#pragma once

#include "formats/base/bytes.h"

#include <algorithm>
#include <memory>
#include <string>

namespace ww {

/// Bytes that never change. Copies and slices share them, so a whole set is cheap to keep for undo or another thread.
class Blob {
public:
    Blob() = default;
    explicit Blob(Bytes bytes) : m_owner(std::make_shared<const Bytes>(std::move(bytes))), m_view(*m_owner) {}
    explicit Blob(ByteView bytes) : Blob(Bytes(bytes.begin(), bytes.end())) {}

    [[nodiscard]] ByteView view() const { return m_view; }
    [[nodiscard]] std::size_t size() const { return m_view.size(); }
    [[nodiscard]] bool empty() const { return m_view.empty(); }

    /// The range must lie inside.
    [[nodiscard]] Blob slice(std::size_t offset, std::size_t length) const {
        Blob part = *this;
        part.m_view = m_view.subspan(offset, length);
        return part;
    }

    bool operator==(const Blob& other) const {
        return size() == other.size() &&
               (m_view.data() == other.m_view.data() || std::equal(m_view.begin(), m_view.end(), other.m_view.begin()));
    }

private:
    std::shared_ptr<const Bytes> m_owner;
    ByteView m_view;
};

/// A file's content, with the name that messages give it.
struct NamedBlob {
    std::string name;
    Blob bytes;

    bool operator==(const NamedBlob&) const = default;
};

}  // namespace ww
