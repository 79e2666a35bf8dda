#include "io/deflate.hpp"

#include <zlib.h>

#include <new>

namespace ghostreef {
namespace {

constexpr int raw_window_bits = -MAX_WBITS;

Bytef const* zlib_bytes(std::string_view text) {
    return reinterpret_cast<Bytef const*>(text.data());
}

void connect(z_stream& stream, std::string_view input, std::string& output) {
    stream.next_in = zlib_bytes(input);
    stream.avail_in = static_cast<uInt>(input.size());
    stream.next_out = reinterpret_cast<Bytef*>(output.data());
    stream.avail_out = static_cast<uInt>(output.size());
}

} // namespace

std::string deflated(std::string_view text, std::string_view dictionary) {
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, raw_window_bits, MAX_MEM_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc{};
    deflateSetDictionary(&stream, zlib_bytes(dictionary), static_cast<uInt>(dictionary.size()));
    std::string bytes(deflateBound(&stream, static_cast<uLong>(text.size())), '\0');
    connect(stream, text, bytes);
    deflate(&stream, Z_FINISH);
    bytes.resize(stream.total_out);
    deflateEnd(&stream);
    return bytes;
}

std::optional<std::string> take_inflated(std::string_view& bytes, std::string_view dictionary,
                                         std::size_t limit) {
    std::string text(limit + 1, '\0');
    z_stream stream{};
    if (inflateInit2(&stream, raw_window_bits) != Z_OK) throw std::bad_alloc{};
    inflateSetDictionary(&stream, zlib_bytes(dictionary), static_cast<uInt>(dictionary.size()));
    connect(stream, bytes, text);
    bool const is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    text.resize(stream.total_out);
    bytes.remove_prefix(bytes.size() - stream.avail_in);
    inflateEnd(&stream);
    return is_whole || text.size() > limit ? std::optional{std::move(text)} : std::nullopt;
}

} // namespace ghostreef
