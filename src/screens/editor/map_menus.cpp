#include "editor/map_menus.hpp"

#include "editor/line_up_dialog.hpp"
#include "ghostreef/base/numbers.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "widgets/menu.hpp"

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

MenuItem text_item(Draft& draft, std::string const& label, std::string Map::* key,
                   std::string const& help, std::size_t longest) {
    std::string const now = draft.map().*key;
    auto const accept = [&draft, key](std::string const& text) {
        draft.set(key, text);
        return stay();
    };
    return {.label = label,
            .choose = [=] { return over_dialog(AskText{label, help, now, longest, accept}); },
            .help = help,
            .value = now.empty() ? "–" : now};
}

MenuItem color_item(Draft& draft) {
    Rgb const now = draft.map().color;
    std::string const code = color_code(now);
    auto const accept = [&draft](std::string const& text) {
        std::optional<Rgb> const color = parse_color(text.starts_with('#') ? text : '#' + text);
        if (!color) throw UserError{tr("Write a colour as #rrggbb, such as #e8836b.")};
        draft.set(&Map::color, *color);
        return stay();
    };
    return {.label = tr("Colour"),
            .choose =
                [=] {
                    return over_dialog(
                        AskText{tr("Colour"), tr("Of the coral, as #rrggbb"), code, 7, accept});
                },
            .help = tr("Of the rock and coral. Enter takes any #rrggbb."),
            .value = code,
            .change =
                [&draft, now](int step) {
                    auto const index =
                        static_cast<int>(std::ranges::find(wall_colors, now) - wall_colors.begin());
                    draft.set(&Map::color, wall_colors[cycled(index, step, wall_colors.size())]);
                }};
}

MenuItem water_item(Draft& draft) {
    constexpr std::array waters{phrase_in("water", "reef"),  phrase_in("water", "shallows"),
                                phrase_in("water", "kelp"),  phrase_in("water", "graveyard"),
                                phrase_in("water", "caves"), phrase_in("water", "trench")};
    static_assert(waters.size() == water_names.size());
    auto const now = static_cast<int>(draft.map().water);
    return {.label = tr("Water"),
            .help = tr("The scenery and the music. It changes nothing in play."),
            .value = tr(waters[now]),
            .change = [&draft, now](int step) {
                draft.set(&Map::water, static_cast<Water>(cycled(now, step, water_names.size())));
            }};
}

struct NumberKey {
    std::string label;
    std::string help;
    int least = 1; ///< Where it is 0, that turns the key off.
    int most = 1;
    int stride = 1;
};

/// A value to step through or to type.
MenuItem number_item(NumberKey const& key, int now, std::function<void(int)> const& set) {
    std::string const range = key.least == 0 ? tr("From 1 to {}, or 0 for off", key.most)
                                             : tr("From {} to {}", key.least, key.most);
    auto const accept = [=](std::string const& text) {
        std::optional<int> const number = parse_number<int>(text);
        if (!number || *number < key.least || *number > key.most)
            throw UserError{tr("{}, please.", range)};
        set(*number);
        return stay();
    };
    return {
        .label = key.label,
        .choose =
            [=] { return over_dialog(AskText{key.label, range, std::to_string(now), 4, accept}); },
        .help = key.help,
        .value = now == 0 ? tr("off") : std::to_string(now),
        .change = [=](int step) { set(std::clamp(now + step * key.stride, key.least, key.most)); }};
}

MenuItem number_item(NumberKey const& key, Draft& draft, int Map::* value) {
    return number_item(key, draft.map().*value,
                       [&draft, value](int wanted) { draft.set(value, wanted); });
}

std::vector<MenuItem> goal_items(Draft& draft) {
    // By `Goal::Kind`.
    static constexpr std::array<Goal, 3> usual{
        {{}, {Goal::Kind::survive, 60}, {Goal::Kind::ghosts, 6}}};
    constexpr std::array words{phrase_in("goal", "pearls"), phrase_in("goal", "survive"),
                               phrase_in("goal", "ghosts")};
    constexpr std::array helps{phrase("Take every pearl."), phrase("Last for so many seconds."),
                               phrase("Burst so many ghosts, with flares that come back.")};

    Goal const goal = draft.map().goal;
    auto const kind = static_cast<int>(goal.kind);
    auto const set_count = [&draft, goal](int count) {
        draft.set(&Map::goal, Goal{goal.kind, count});
    };
    std::vector<MenuItem> items{{.label = tr("Goal"),
                                 .help = tr(helps[kind]),
                                 .value = tr(words[kind]),
                                 .change = [&draft, kind](int step) {
                                     draft.set(&Map::goal, usual[cycled(kind, step, usual.size())]);
                                 }}};
    if (goal.kind == Goal::Kind::survive)
        items.push_back(number_item({tr("Seconds"), tr(helps[kind]), 1, max_seconds, 5}, goal.count,
                                    set_count));
    if (goal.kind == Goal::Kind::ghosts)
        items.push_back(number_item({tr("To burst"), tr(helps[kind]), 1, max_goal_ghosts},
                                    goal.count, set_count));
    return items;
}

} // namespace

std::vector<MenuItem> look_items(Draft& draft) {
    int const width = draft.map().cells.width();
    int const height = draft.map().cells.height();
    return {
        text_item(draft, tr("Name"), &Map::name, tr("As the list of maps is to show it."), 30),
        text_item(draft, tr("Author"), &Map::author, tr("As the list of maps is to show it."), 30),
        text_item(draft, tr("Note"), &Map::note, tr("One line, shown before the level."), 100),
        water_item(draft),
        color_item(draft),
        number_item({tr("Width"), tr("Changes just inside the right edge."), Draft::smallest_side,
                     max_map_side},
                    width, [=, &draft](int wanted) { draft.resize(wanted, height); }),
        number_item({tr("Height"), tr("Changes just inside the bottom edge."), Draft::smallest_side,
                     max_map_side},
                    height, [=, &draft](int wanted) { draft.resize(width, wanted); }),
    };
}

std::vector<MenuItem> challenge_items(Draft& draft, Rules const& rules, int level) {
    if (draft.checked().maze.is_puzzle) {
        return {number_item({tr("Clock"), tr("The steps on the mine's clock."), 1, max_fuse}, draft,
                            &Map::fuse)};
    }
    std::vector<MenuItem> items = goal_items(draft);
    items.push_back(number_item({tr("Air"), tr("Seconds for each hull."), 0, max_seconds, 10},
                                draft, &Map::air));
    items.push_back(number_item(
        {tr("Light"), tr("Dark water: only so many tiles round the lamp are lit."), 0, max_light},
        draft, &Map::light));
    items.push_back(
        {tr("The line-up…"),
         [&draft, &rules, level] { return over_dialog(line_up_dialog(draft, rules, level)); },
         tr("Which ghosts play, and how many of each.")});
    return items;
}

} // namespace ghostreef
