#pragma once

#include "formats/base/bytes.h"
#include "formats/base/result.h"

#include <algorithm>
#include <functional>
#include <memory>
#include <string>

namespace ww {

/// Bytes that never change. Copies and slices share them, so a whole set is cheap to keep for undo or another thread.
class Blob {
public:
    Blob() = default;
    explicit Blob(Bytes bytes) : m_owner(std::make_shared<const Bytes>(std::move(bytes))), m_view(*m_owner) {}
    explicit Blob(ByteView bytes) : Blob(Bytes(bytes.begin(), bytes.end())) {}

    /// Bytes that are made when they are first looked at, by any thread. `key` stands for all that they are made from:
    /// two such blobs are compared by it alone. Such a blob is never empty(), though its view is if `make` fails.
    [[nodiscard]] static Blob deferred(std::size_t key, std::function<Result<Bytes>()> make);

    [[nodiscard]] ByteView view() const { return m_deferred ? madeView() : m_view; }
    [[nodiscard]] std::size_t size() const { return view().size(); }
    [[nodiscard]] bool empty() const { return !m_deferred && m_view.empty(); }
    /// Fails if the bytes are deferred and cannot be made.
    [[nodiscard]] Result<> check() const;
    /// For the key of what is made from these bytes. It leaves deferred ones unmade.
    [[nodiscard]] std::size_t key() const;

    /// The range must lie inside.
    [[nodiscard]] Blob slice(std::size_t offset, std::size_t length) const;

    bool operator==(const Blob& other) const;

private:
    struct Deferred;

    [[nodiscard]] ByteView madeView() const;

    std::shared_ptr<const Bytes> m_owner;
    ByteView m_view;
    std::shared_ptr<Deferred> m_deferred;
};

/// Joins the parts of a deferred blob's key.
[[nodiscard]] constexpr std::size_t mixedKey(std::initializer_list<std::size_t> parts) {
    std::uint64_t key = 0;
    for (const std::size_t part : parts) {
        key = (key ^ part) * 0x9E3779B97F4A7C15U;
        key ^= key >> 29;
    }
    return static_cast<std::size_t>(key);
}

/// A file's content, with the name that messages give it.
struct NamedBlob {
    std::string name;
    Blob bytes;

    bool operator==(const NamedBlob&) const = default;
};

}  // namespace ww
