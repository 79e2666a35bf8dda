#include "format/amounts.hpp"

#include "ghostreef/base/numbers.hpp"
#include "ghostreef/base/text.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string>

namespace ghostreef {
namespace {

/// A word that may follow a number, and what it multiplies the number by.
struct Unit {
    std::string_view name;
    int factor = 1;
};

constexpr std::array<Unit, 9> time_units{{{"s"},
                                          {"sec"},
                                          {"secs"},
                                          {"second"},
                                          {"seconds"},
                                          {"min", 60},
                                          {"mins", 60},
                                          {"minute", 60},
                                          {"minutes", 60}}};
constexpr std::array<Unit, 2> tile_words{{{"tile"}, {"tiles"}}};
constexpr std::array<Unit, 2> step_words{{{"step"}, {"steps"}}};
constexpr std::array<Unit, 2> ghost_words{{{"ghost"}, {"ghosts"}}};
constexpr std::array<Unit, 2> percent_words{{{"%"}, {"percent"}}};

/// Such as `60`, `60s` or `2 min`.
std::optional<int> parse_amount(std::u32string_view text, std::span<Unit const> units, int most,
                                int least = 1) {
    std::size_t const digits = std::min(text.find_first_not_of(U"0123456789"), text.size());
    std::string const word = ascii_lowercase(to_utf8(trimmed(text.substr(digits))));
    auto const unit = std::ranges::find(units, word, &Unit::name);
    if (unit == units.end() && !word.empty()) return std::nullopt;
    int const factor = word.empty() ? 1 : unit->factor;
    std::optional<int> const number = number_between(text.substr(0, digits), least, most / factor);
    return number ? std::optional{*number * factor} : std::nullopt;
}

} // namespace

std::optional<int> number_between(std::u32string_view text, int least, int most) {
    std::optional<int> const number = parse_number<int>(to_utf8(text));
    if (!number || *number < least || *number > most) return std::nullopt;
    return number;
}

std::optional<int> parse_seconds(std::u32string_view text) {
    return parse_amount(text, time_units, max_seconds);
}

std::optional<int> parse_light(std::u32string_view text) {
    return parse_amount(text, tile_words, max_light);
}

std::optional<int> parse_fuse(std::u32string_view text) {
    return parse_amount(text, step_words, max_fuse);
}

std::optional<Goal> parse_goal(std::u32string_view text) {
    std::u32string_view const word = text.substr(0, text.find_first_of(U" \t"));
    std::u32string_view const amount = trimmed(text.substr(word.size()));
    auto const kind = from_name<Goal::Kind>(ascii_lowercase(to_utf8(word)), goal_names);
    if (!kind) return std::nullopt;
    if (kind == Goal::Kind::dots) return amount.empty() ? std::optional{Goal{}} : std::nullopt;
    if (kind == Goal::Kind::exit && amount.empty()) return Goal{*kind};
    std::optional<int> count = parse_amount(amount, percent_words, 100, 0);
    if (kind == Goal::Kind::survive) count = parse_seconds(amount);
    if (kind == Goal::Kind::ghosts) count = parse_amount(amount, ghost_words, max_goal_ghosts);
    return count ? std::optional{Goal{*kind, *count}} : std::nullopt;
}

} // namespace ghostreef
