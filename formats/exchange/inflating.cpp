#include "formats/exchange/inflating.h"

#include <zlib.h>

namespace ww {

Result<Bytes> inflated(ByteView packed, std::size_t mostBytes, const std::string& tooLong) {
    constexpr int kZlibOrGzip = MAX_WBITS + 32;
    Bytes bytes(mostBytes + 1);
    z_stream stream{};
    stream.next_in = const_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = bytes.data();
    stream.avail_out = static_cast<uInt>(bytes.size());
    const bool ended = inflateInit2(&stream, kZlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (stream.total_out > mostBytes)
        return fail(tooLong);
    if (!ended)
        return fail("its compressed data is damaged");
    bytes.resize(stream.total_out);
    return bytes;
}

}  // namespace ww
