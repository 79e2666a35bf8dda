#include "editor/map_menus.hpp"

#include "editor/fitting_menus.hpp"
#include "ghostreef/base/numbers.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/sprites/figures.hpp"
#include "widgets/menu.hpp"

#include <algorithm>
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
    auto const accept = staying([&draft, key](std::string const& text) { draft.set(key, text); });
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
                    int const index = index_of(wall_colors, now);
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

constexpr Goal usual_exit{Goal::Kind::exit, 66};

std::vector<MenuItem> goal_items(Draft& draft) {
    // By `Goal::Kind`.
    static constexpr std::array<Goal, 4> usual{
        {{}, {Goal::Kind::survive, 60}, {Goal::Kind::ghosts, 6}, usual_exit}};
    constexpr std::array words{phrase_in("goal", "pearls"), phrase_in("goal", "survive"),
                               phrase_in("goal", "ghosts"), phrase_in("goal", "exit")};
    constexpr std::array helps{
        phrase("Take every pearl."), phrase("Last for so many seconds."),
        phrase("Burst so many ghosts, with flares that come back."),
        phrase("Reach a shaft, once this share of the pearls is taken, in percent.")};

    Goal const goal = draft.map().goal;
    auto const kind = static_cast<int>(goal.kind);
    auto const set_count = [&draft, goal](int count) {
        draft.set(&Map::goal, Goal{goal.kind, count});
    };
    std::vector<MenuItem> items{
        {.label = tr("Goal"),
         .help = tr(helps[kind]),
         .value = tr(words[kind]),
         .change = [&draft, kind](int step) {
             // Under any other goal, its shafts make it a puzzle.
             bool const has_exits = !draft.map().cells.find_all(Cell::exit).empty();
             draft.set(&Map::goal, has_exits ? Goal{} : usual[cycled(kind, step, usual.size())]);
         }}};
    if (goal.kind == Goal::Kind::survive)
        items.push_back(number_item({tr("Seconds"), tr(helps[kind]), 1, max_seconds, 5}, goal.count,
                                    set_count));
    if (goal.kind == Goal::Kind::ghosts)
        items.push_back(number_item({tr("To burst"), tr(helps[kind]), 1, max_goal_ghosts},
                                    goal.count, set_count));
    if (goal.kind == Goal::Kind::exit)
        items.push_back(
            number_item({tr("Pearls first"), tr(helps[kind]), 0, 100}, goal.count, set_count));
    return items;
}

/// The map's own line-up, or else the one that the rules give it.
GhostIds ghosts_in_play(Draft const& draft, Rules const& rules, int level) {
    if (std::optional<GhostIds> const& named = draft.map().ghosts) return *named;
    GhostIds ids;
    for (Role const role : line_up(draft.checked().maze, rules, level))
        ids.push_back(rules.cast[role].id);
    return ids;
}

/// One more goes to the end of the line, and one fewer takes the last of its kind.
MenuItem head_count_item(Draft& draft, GhostIds const& ids, Character const& character) {
    return {.label = tr_data(character.name),
            .value = std::to_string(std::ranges::count(ids, character.id)),
            .change = [&draft, ids, id = character.id](int step) {
                GhostIds changed = ids;
                auto const last = std::ranges::find(changed.rbegin(), changed.rend(), id);
                if (step < 0 && last != changed.rend()) {
                    changed.erase(std::next(last).base());
                } else if (step > 0 && changed.size() < max_ghosts) {
                    changed.push_back(id);
                }
                if (changed != ids) draft.set(&Map::ghosts, std::optional{changed});
            }};
}

std::vector<MenuItem> line_up_items(Draft& draft, Rules const& rules, int level) {
    GhostIds const ids = ghosts_in_play(draft, rules, level);
    bool const is_own = draft.map().ghosts.has_value();
    // Choosing anew is also how ghosts that these rules lack are dropped.
    std::vector<MenuItem> items{{.label = tr("Chosen by"),
                                 .value = is_own ? tr("this map") : tr("the rules"),
                                 .change = [&draft, ids, is_own](int /*step*/) {
                                     draft.set(&Map::ghosts,
                                               is_own ? std::nullopt : std::optional{ids});
                                 }}};
    for (Character const& character : rules.cast)
        items.push_back(head_count_item(draft, ids, character));
    items.push_back({tr("Done"), stay});
    return items;
}

constexpr Size line_up_seat{104, 76};

void draw_line_up(Stage const& stage, GhostIds const& ids, Rules const& rules, Point corner) {
    for (int seat = 0; seat < max_ghosts; ++seat) {
        Rect const area =
            Rect{corner.x + seat % 2 * line_up_seat.width,
                 corner.y + seat / 2 * line_up_seat.height, line_up_seat.width, line_up_seat.height}
                .inset(3);
        draw_pane(stage, area);
        if (seat >= std::ssize(ids)) continue;
        auto const row = std::ranges::find(rules.cast, ids[seat], &Character::id);
        if (row == rules.cast.end()) {
            TextStyle const style{ink::coral, Align::centre, TextSize::small, area.width - 8};
            stage.paragraph(tr("{}\nis unknown", ids[seat]), area.centre() - Point{0, 10}, style,
                            2);
        } else {
            draw_ghost(stage, rules.cast, static_cast<int>(row - rules.cast.begin()), area.centre(),
                       74, 0);
        }
    }
}

/// Asks how many of each ghost in the cast are to play on the map.
Ask line_up_dialog(Draft& draft, Rules const& rules, int level) {
    return {.title = tr("The line-up"),
            .text = tr("Up to eight ghosts, of any kinds."),
            .items = [&draft, &rules, level] { return line_up_items(draft, rules, level); },
            .cancel = stay,
            .picture = {{2 * line_up_seat.width, max_ghosts / 2 * line_up_seat.height},
                        [&draft, &rules, level](Stage const& stage, Point corner) {
                            draw_line_up(stage, ghosts_in_play(draft, rules, level), rules, corner);
                        }}};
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
                            &Map::fuse),
                {.label = tr("Goal"),
                 .help = tr("With the goal of an exit, it is a maze of pearls and ghosts."),
                 .value = tr_in("goal", "puzzle"),
                 .change = [&draft](int /*step*/) { draft.set(&Map::goal, usual_exit); }}};
    }
    std::vector<MenuItem> items = goal_items(draft);
    items.push_back(number_item({tr("Air"), tr("Seconds for each hull."), 0, max_seconds, 10},
                                draft, &Map::air));
    items.push_back(number_item(
        {tr("Light"), tr("Dark water: only so many tiles round the lamp are lit."), 0, max_light},
        draft, &Map::light));
    items.push_back(lamp_item(draft, rules));
    items.push_back(fittings_item(draft, rules));
    items.push_back(
        {tr("The line-up…"),
         [&draft, &rules, level] { return over_dialog(line_up_dialog(draft, rules, level)); },
         tr("Which ghosts play, and how many of each.")});
    return items;
}

} // namespace ghostreef
