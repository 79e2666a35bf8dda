#include "ghostreef/base/hasher.hpp"

#include <fmt/format.h>

#include <array>

namespace ghostreef {

namespace {

constexpr std::uint64_t prime = 0x100000001B3U;

/// What that many zero bytes do to the hash.
constexpr std::array<std::uint64_t, 9> powers_of_prime = [] {
    std::array<std::uint64_t, 9> powers{1};
    for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = powers[i - 1] * prime;
    return powers;
}();

} // namespace

void Hasher::add(std::int64_t value) {
    // Lowest byte first. Most values are small, so their zeros are taken together.
    std::size_t left = sizeof(value);
    for (auto bytes = static_cast<std::uint64_t>(value); bytes != 0; bytes >>= 8U, --left)
        add_byte(static_cast<std::uint8_t>(bytes));
    value_ *= powers_of_prime[left];
}

void Hasher::add(std::string_view text) {
    add(static_cast<std::int64_t>(text.size()));
    for (char const byte : text) add_byte(static_cast<std::uint8_t>(byte));
}

std::string Hasher::hex() const {
    return fmt::format("{:016x}", value_);
}

void Hasher::add_byte(std::uint8_t byte) {
    value_ = (value_ ^ byte) * prime;
}

std::string signature_of_bytes(std::string_view bytes) {
    Hasher hasher;
    hasher.add(bytes);
    return hasher.hex();
}

} // namespace ghostreef
