#pragma once

#include "ghostreef/game/state.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace ghostreef {

/// FNV-1a over values, never over memory, so that it is the same on every machine.
class Hasher {
public:
    void add(std::int64_t value);
    void add(std::string_view text);

    /// Sixteen hexadecimal digits.
    [[nodiscard]] std::string hex() const;

private:
    void add_byte(std::uint8_t byte);

    std::uint64_t value_ = 0xCBF29CE484222325U;
};

/// A signature of every field of the state.
std::string hash_of(State const& state);

} // namespace ghostreef
