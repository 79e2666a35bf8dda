#include "editor/editor_tools.hpp"

#include "ghostreef/maze/text.hpp"
#include "widgets/menu.hpp"

#include <fmt/format.h>

#include <array>

namespace ghostreef {
namespace {

/// Corals and rocks that stand out against the water.
constexpr std::array<Rgb, 10> wall_colors{{{0xe8, 0x83, 0x6b},
                                           {0xe0, 0xa0, 0x58},
                                           {0xd8, 0xc4, 0x88},
                                           {0x8f, 0xb8, 0x68},
                                           {0x58, 0xb8, 0x9c},
                                           {0x5c, 0x9c, 0xc8},
                                           {0x8c, 0x84, 0xd0},
                                           {0xc0, 0x74, 0xbc},
                                           {0xe0, 0x6c, 0x8c},
                                           {0x9c, 0x9c, 0xa4}}};

template <class Value>
void set_property(Draft& draft, Value Map::* property, Value value) {
    Map map = draft.map();
    map.*property = std::move(value);
    draft.replace(std::move(map));
}

MenuItem text_item(Draft& draft, std::string const& label, std::string Map::* property) {
    constexpr std::size_t longest = 30;
    std::string const now = draft.map().*property;
    auto const accept = [&draft, property](std::string const& text) {
        set_property(draft, property, text);
        return stay();
    };
    return {.label = label,
            .choose =
                [=] {
                    return go_to(
                        AskText{label, "As the list of maps is to show it", now, longest, accept});
                },
            .value = now.empty() ? "–" : now};
}

MenuItem color_item(Draft& draft) {
    Rgb const now = draft.map().color;
    std::string const code = color_code(now);
    auto const accept = [&draft](std::string const& text) {
        std::optional<Rgb> const color = parse_color(text.starts_with('#') ? text : '#' + text);
        if (!color) throw UserError{"Write a colour as #rrggbb, such as #e8836b."};
        set_property(draft, &Map::color, *color);
        return stay();
    };
    return {
        .label = "Colour",
        .choose =
            [=] { return go_to(AskText{"Colour", "Of the coral, as #rrggbb", code, 7, accept}); },
        .value = code,
        .change =
            [&draft, now](int step) {
                auto const index =
                    static_cast<int>(std::ranges::find(wall_colors, now) - wall_colors.begin());
                set_property(draft, &Map::color,
                             wall_colors[cycled(index, step, wall_colors.size())]);
            }};
}

/// A value from `least` to `most`, to step through or to type.
MenuItem number_item(std::string const& label, int now, int least, int most,
                     std::function<void(int)> const& set) {
    std::string const range = fmt::format("From {} to {}", least, most);
    auto const accept = [=](std::string const& text) {
        std::optional<int> const number = parse_number<int>(text);
        if (!number || *number < least || *number > most) throw UserError{range + ", please."};
        set(*number);
        return stay();
    };
    return {.label = label,
            .choose = [=] { return go_to(AskText{label, range, std::to_string(now), 3, accept}); },
            .value = std::to_string(now),
            .change = [=](int step) { set(std::clamp(now + step, least, most)); }};
}

} // namespace

std::vector<MenuItem> map_property_items(Draft& draft) {
    int const width = draft.map().cells.width();
    int const height = draft.map().cells.height();
    int const fuse = draft.map().fuse;
    std::vector<MenuItem> items{
        text_item(draft, "Name", &Map::name),
        text_item(draft, "Author", &Map::author),
        color_item(draft),
        number_item("Width", width, Draft::smallest_side, max_map_side,
                    [=, &draft](int wanted) { draft.resize(wanted, height); }),
        number_item("Height", height, Draft::smallest_side, max_map_side,
                    [=, &draft](int wanted) { draft.resize(width, wanted); }),
    };
    if (draft.checked().maze.is_puzzle) {
        items.push_back(number_item("Clock", fuse, 1, max_fuse, [&draft](int wanted) {
            set_property(draft, &Map::fuse, wanted);
        }));
    }
    return items;
}

} // namespace ghostreef
