#pragma once

#include "ghostreef/game/state.hpp"

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace ghostreef {

/// FNV-1a over values, never over memory, so that it is the same on every machine.
class Hasher {
public:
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

using FieldVisitor =
    std::function<void(std::string_view owner, std::string_view name, std::int64_t)>;

/// Every field of the state, in the order of its hash. Stored replays rely on that order, so a new
/// field goes at the end, and only where it differs from what logic 1 would have.
void for_each_field(State const& state, FieldVisitor const& visit);

/// A signature of all that `for_each_field` gives.
std::string hash_of(State const& state);

} // namespace ghostreef
