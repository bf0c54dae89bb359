#include "formats/base/blob.h"

#include <mutex>

namespace ww {

struct Blob::Deferred {
    std::size_t key = 0;
    std::function<Result<Bytes>()> make;
    std::once_flag once;
    Result<Bytes> bytes;

    const Result<Bytes>& made() {
        std::call_once(once, [this] {
            bytes = make();
            make = nullptr;
        });
        return bytes;
    }
};

Blob Blob::deferred(std::size_t key, std::function<Result<Bytes>()> make) {
    Blob blob;
    blob.m_deferred = std::make_shared<Deferred>();
    blob.m_deferred->key = key;
    blob.m_deferred->make = std::move(make);
    return blob;
}

ByteView Blob::madeView() const {
    const Result<Bytes>& bytes = m_deferred->made();
    return bytes ? ByteView(*bytes) : ByteView();
}

Result<> Blob::check() const {
    if (m_deferred && !m_deferred->made())
        return Failure(m_deferred->made().error());
    return {};
}

std::size_t Blob::key() const {
    return m_deferred ? m_deferred->key : std::hash<std::string_view>()(asText(m_view));
}

Blob Blob::slice(std::size_t offset, std::size_t length) const {
    Blob part;
    part.m_owner =
        m_deferred && m_deferred->made() ? std::shared_ptr<const Bytes>(m_deferred, &*m_deferred->made()) : m_owner;
    part.m_view = view().subspan(offset, length);
    return part;
}

bool Blob::operator==(const Blob& other) const {
    if (m_deferred && other.m_deferred)
        return m_deferred->key == other.m_deferred->key;
    if (empty() != other.empty())
        return false;
    const ByteView ours = view();
    const ByteView theirs = other.view();
    return ours.size() == theirs.size() &&
           (ours.data() == theirs.data() || std::equal(ours.begin(), ours.end(), theirs.begin()));
}

}  // namespace ww
