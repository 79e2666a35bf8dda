#pragma once

#include <algorithm>
#include <charconv>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace ghostreef {

/// From 0 at 0 to 1 at 1, setting off and arriving slowly.
template <class Real>
constexpr Real smoothstep(Real share) {
    share = std::clamp<Real>(share, 0, 1);
    return share * share * (3 - 2 * share);
}

/// The whole of `text` as a decimal number.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    Number value{};
    char const* const end = std::to_address(text.end());
    auto const [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
    return error == std::errc{} && stop == end ? std::optional{value} : std::nullopt;
}

/// The value of an enumeration whose names are listed in order.
template <class Enum>
std::optional<Enum> from_name(std::string_view name, std::span<std::string_view const> names) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i] == name) return static_cast<Enum>(i);
    }
    return std::nullopt;
}

} // namespace ghostreef
