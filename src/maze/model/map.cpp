#include "ghostreef/maze/model/map.hpp"

#include <fmt/format.h>

#include <charconv>

namespace ghostreef {

std::string goal_text(Goal goal) {
    std::string const name{goal_names[static_cast<int>(goal.kind)]};
    return goal.kind == Goal::Kind::dots ? name : fmt::format("{} {}", name, goal.count);
}

std::string color_code(Rgb color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

std::optional<Rgb> parse_color(std::string const& code) {
    char const* const end = code.data() + code.size();
    unsigned rgb = 0;
    if (code.size() != 7 || code[0] != '#' || std::from_chars(&code[1], end, rgb, 16).ptr != end)
        return std::nullopt;
    return Rgb{static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
               static_cast<std::uint8_t>(rgb)};
}

bool is_ghost_id(std::string_view word) {
    constexpr std::size_t longest = 20;
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789-_";
    return !word.empty() && word.size() <= longest && word != "none" &&
           word.find_first_not_of(allowed) == std::string_view::npos;
}

} // namespace ghostreef
