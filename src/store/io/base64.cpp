#include "io/base64.hpp"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

namespace ghostreef {

namespace bits = boost::archive::iterators;

// Boost's iterators leave the padding to their caller.

std::string to_base64(std::string_view bytes) {
    using Encoder =
        bits::base64_from_binary<bits::transform_width<std::string_view::const_iterator, 6, 8>>;
    std::string text(Encoder{bytes.begin()}, Encoder{bytes.end()});
    return text.append((4 - text.size() % 4) % 4, '=');
}

std::optional<std::string> from_base64(std::string_view text) {
    using Decoder =
        bits::transform_width<bits::binary_from_base64<std::string_view::const_iterator>, 8, 6>;
    std::size_t const letters = text.find_last_not_of('=') + 1;
    if (text.size() % 4 != 0) return std::nullopt;
    try {
        std::string bytes(Decoder{text.begin()}, Decoder{text.end()});
        bytes.resize(letters * 3 / 4);
        return bytes;
    } catch (bits::dataflow_exception const&) {
        return std::nullopt;
    }
}

} // namespace ghostreef
