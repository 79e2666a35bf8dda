#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ghostreef {

/// FNV-1a over values, never over memory, so that it is the same on every machine.
class Hasher {
public:
    Hasher() = default;

    /// It goes on from one whose `hex` this is.
    explicit Hasher(std::string const& hex) : value_(std::stoull(hex, nullptr, 16)) {}

    void add(std::int64_t value);
    void add(std::string_view text);

    /// Numbers, flags and enumerations.
    template <class... Values>
    void add_all(Values... values) {
        (add(static_cast<std::int64_t>(values)), ...);
    }

    /// Sixteen hexadecimal digits.
    [[nodiscard]] std::string hex() const;

private:
    void add_byte(std::uint8_t byte);

    std::uint64_t value_ = 0xCBF29CE484222325U;
};

/// Of a file as it is, to tell whether it has changed.
std::string signature_of_bytes(std::string_view bytes);

} // namespace ghostreef
