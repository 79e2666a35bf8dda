#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

namespace ghostreef {

/// In the order that breaks ties between equally good exits.
enum class Direction : std::uint8_t { up, left, down, right };

inline constexpr std::array all_directions{Direction::up, Direction::left, Direction::down,
                                           Direction::right};
inline constexpr std::array<std::string_view, 4> direction_names{"up", "left", "down", "right"};

constexpr int index_of(Direction direction) {
    return static_cast<int>(direction);
}

constexpr std::string_view name_of(Direction direction) {
    return direction_names[index_of(direction)];
}

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(index_of(direction) ^ 2);
}

constexpr bool is_horizontal(Direction direction) {
    return (index_of(direction) & 1) != 0;
}

class DirectionSet {
public:
    constexpr void insert(Direction direction) { bits_ |= bit(direction); }
    constexpr void erase(Direction direction) {
        bits_ &= static_cast<std::uint8_t>(~bit(direction));
    }

    [[nodiscard]] constexpr bool contains(Direction direction) const {
        return (bits_ & bit(direction)) != 0;
    }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    /// `std::popcount` is a library call where the processor may lack the instruction.
    [[nodiscard]] constexpr int size() const {
        return (bits_ & 1) + (bits_ >> 1 & 1) + (bits_ >> 2 & 1) + (bits_ >> 3);
    }

    /// The member at `position`, counted in tie-breaking order.
    [[nodiscard]] constexpr Direction operator[](int position) const {
        unsigned rest = bits_;
        // Always three rounds, since a random position would be mispredicted.
        for (int round = 0; round < 3; ++round)
            rest &= rest - static_cast<unsigned>(round < position);
        return static_cast<Direction>(std::countr_zero(rest));
    }

    /// This set without `direction`, unless that would leave no way to go.
    [[nodiscard]] constexpr DirectionSet avoiding(Direction direction) const {
        DirectionSet rest;
        rest.bits_ = bits_ & static_cast<std::uint8_t>(~bit(direction));
        return rest.empty() ? *this : rest;
    }

private:
    static constexpr std::uint8_t bit(Direction direction) {
        return static_cast<std::uint8_t>(1U << index_of(direction));
    }

    std::uint8_t bits_ = 0;
};

} // namespace ghostreef
