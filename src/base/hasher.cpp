#include "ghostreef/base/hasher.hpp"

#include <fmt/format.h>

namespace ghostreef {

void Hasher::add(std::int64_t value) {
    for (unsigned shift = 0; shift < 64; shift += 8) {
        add_byte(static_cast<std::uint8_t>(static_cast<std::uint64_t>(value) >> shift));
    }
}

void Hasher::add(std::string_view text) {
    add(static_cast<std::int64_t>(text.size()));
    for (char const byte : text) add_byte(static_cast<std::uint8_t>(byte));
}

std::string Hasher::hex() const {
    return fmt::format("{:016x}", value_);
}

void Hasher::add_byte(std::uint8_t byte) {
    value_ = (value_ ^ byte) * 0x100000001B3U;
}

std::string signature_of_bytes(std::string_view bytes) {
    Hasher hasher;
    hasher.add(bytes);
    return hasher.hex();
}

} // namespace ghostreef
