#pragma once

#include "ghostreef/maze/model/direction.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>

namespace ghostreef {

/// Directions in an order that matters, each at most once.
class DirectionList {
public:
    constexpr DirectionList() = default;
    constexpr DirectionList(std::initializer_list<Direction> directions) {
        for (Direction const direction : directions) push_back(direction);
    }

    /// A direction that is already there moves to the end.
    constexpr void push_back(Direction direction) {
        if (!empty()) remove(direction);
        items_[size_++] = direction;
    }

    /// A direction that is already there moves to the front.
    constexpr void push_front(Direction direction) {
        push_back(direction);
        std::rotate(items_.begin(), items_.begin() + size_ - 1, items_.begin() + size_);
    }

    constexpr void remove(Direction direction) {
        size_ = static_cast<std::uint8_t>(
            std::remove(items_.begin(), items_.begin() + size_, direction) - items_.begin());
    }

    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
    [[nodiscard]] constexpr Direction back() const { return items_[size_ - 1]; }
    [[nodiscard]] constexpr Direction const* begin() const { return items_.data(); }
    [[nodiscard]] constexpr Direction const* end() const { return items_.data() + size_; }

    friend constexpr bool operator==(DirectionList const& a, DirectionList const& b) {
        return std::ranges::equal(a, b);
    }

private:
    std::array<Direction, 4> items_{};
    std::uint8_t size_ = 0;
};

/// The exit that each ghost is to take at a junction, by slot. Without one, or with one that it may
/// not take, a ghost follows its own mind.
class GhostOrders {
public:
    [[nodiscard]] constexpr std::optional<Direction> operator[](int slot) const {
        std::uint32_t const order = bits_ >> (4 * slot) & 15U;
        return order == 0 ? std::nullopt : std::optional{all_directions[order - 1]};
    }

    constexpr void set(int slot, std::optional<Direction> exit) {
        std::uint32_t const order = exit ? index_of(*exit) + 1 : 0;
        bits_ = (bits_ & ~(15U << (4 * slot))) | order << (4 * slot);
    }

    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }

    friend constexpr bool operator==(GhostOrders, GhostOrders) = default;

private:
    std::uint32_t bits_ = 0; ///< Four for each slot, since a recording keeps many of these.
};

/// One seat's command for one tick: the only way into the game, for keys, scripts and pilots alike.
struct Input {
    DirectionList held{};       ///< Newest first.
    DirectionList presses{};    ///< This tick's, oldest first.
    bool invincible = false;    ///< From either seat, it holds for the whole game.
    bool swap = false;          ///< A hunter's press for the next ghost.
    bool lamp = false;          ///< A diver's press to spend a step of the lamp.
    GhostOrders ghost_orders{}; ///< A ghost bot's. They go with the first seat's input.

    friend constexpr bool operator==(Input const&, Input const&) = default;
};

} // namespace ghostreef
