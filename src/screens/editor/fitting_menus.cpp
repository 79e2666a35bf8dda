#include "editor/fitting_menus.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "widgets/menu.hpp"

#include <algorithm>
#include <memory>

namespace ghostreef {
namespace {

using Shelf = std::vector<Fitting const*>;

Shelf shelf_of(Rules const& rules, bool tools) {
    Shelf shelf;
    for (Fitting const& fitting : rules.fittings) {
        if (fitting.is_tool() == tools) shelf.push_back(&fitting);
    }
    return shelf;
}

bool is_fitted(Map const& map, Fitting const& fitting) {
    return fitting.is_tool() ? map.lamp == fitting.id
                             : std::ranges::count(map.fittings, fitting.id) > 0;
}

constexpr int shelf_columns = 7;
constexpr int shelf_places = 3 * shelf_columns; ///< On show at once.
constexpr int shelf_pitch = 50;
constexpr int label_height = 112;

Size size_of(Shelf const& shelf) {
    int const places = std::min(static_cast<int>(shelf.size()), shelf_places);
    return {shelf_columns * shelf_pitch,
            label_height + (places + shelf_columns - 1) / shelf_columns * shelf_pitch};
}

void draw_shelf_label(Stage const& stage, Fitting const* fitting, Point corner) {
    constexpr int width = shelf_columns * shelf_pitch;
    int const indent = fitting != nullptr ? 96 : 4;
    if (fitting != nullptr)
        stage.sprite(sprites::emblem(fitting->look), corner + Point{44, 48}, 84);
    stage.text(fitting != nullptr ? tr_data(fitting->name) : tr("No lamp"),
               corner + Point{indent, 16},
               {ink::glow, Align::left, TextSize::large, width - indent});
    stage.paragraph_within(
        fitting != nullptr ? tr_data(fitting->line) : tr("Nothing multiplies the points."),
        corner + Point{indent, 34}, {ink::pearl, Align::left, TextSize::body, width - indent},
        label_height - 40);
}

/// `shown` is past the end for none.
void draw_shelf(Stage const& stage, Shelf const& shelf, int shown, Map const& map, Point corner) {
    int const count = static_cast<int>(shelf.size());
    draw_shelf_label(stage, shown < count ? shelf[shown] : nullptr, corner);
    int const first = shown < count ? shown - shown % shelf_places : 0;
    for (int place = 0; place < std::min(count - first, shelf_places); ++place) {
        Fitting const& fitting = *shelf[first + place];
        Rect const area = Rect{corner.x + place % shelf_columns * shelf_pitch,
                               corner.y + label_height + place / shelf_columns * shelf_pitch,
                               shelf_pitch, shelf_pitch}
                              .inset(2);
        bool const is_on = is_fitted(map, fitting);
        if (first + place == shown) stage.panel(area.inset(-2), ink::brass, ink::brass);
        stage.panel(area, is_on ? ink::glow : ink::selection, is_on ? ink::frame : ink::night);
        stage.canvas().sprite(sprites::emblem(fitting.look), stage.to_pixels(area.centre()),
                              stage.to_pixels(40), is_on ? 255 : 130);
    }
}

/// Past the last tool comes none.
int place_of_tool(Shelf const& tools, Map const& map) {
    return index_of(tools, map.lamp, &Fitting::id);
}

MenuItem tool_row(Draft& draft, Shelf const& tools, std::string const& label) {
    int const count = static_cast<int>(tools.size());
    int const now = place_of_tool(tools, draft.map());
    // One that these rules lack goes by its id.
    std::string const other = draft.map().lamp.empty() ? tr("off") : draft.map().lamp;
    return {.label = label,
            .help = now < count ? tr_data(tools[now]->line)
                                : tr("Its charge multiplies points, or is spent on a tool."),
            .value = now < count ? tr_data(tools[now]->name) : other,
            .change = [=, &draft](int step) {
                int const next = cycled(now, step, count + 1);
                draft.set(&Map::lamp, next < count ? tools[next]->id : "");
            }};
}

Ask lamp_dialog(Draft& draft, Shelf const& tools) {
    return {.title = tr("The lamp"),
            .text = tr("Its charge multiplies points, or is spent on a tool."),
            .items =
                [&draft, tools] {
                    return std::vector{tool_row(draft, tools, tr_in("lamp", "Tool")),
                                       {tr("Done"), stay}};
                },
            .cancel = stay,
            .picture = {size_of(tools), [&draft, tools](Stage const& stage, Point corner) {
                            draw_shelf(stage, tools, place_of_tool(tools, draft.map()), draft.map(),
                                       corner);
                        }}};
}

void fit_or_remove(Draft& draft, std::string const& id) {
    std::vector<std::string> ids = draft.map().fittings;
    if (std::erase(ids, id) == 0) ids.push_back(id);
    if (ids.size() > max_fittings)
        throw UserError{tr("A map can have {} fittings at most.", max_fittings)};
    draft.set(&Map::fittings, ids);
}

std::vector<MenuItem> fitting_rows(Draft& draft, Shelf const& shelf, int& shown) {
    Fitting const& fitting = *shelf[shown];
    return {{.label = tr_in("editor", "Fitting"),
             .value = tr_data(fitting.name),
             .change = [&shown, count = static_cast<int>(shelf.size())](
                           int step) { shown = cycled(shown, step, count); }},
            {.label = tr_in("editor", "Fitted"),
             .value = is_fitted(draft.map(), fitting) ? tr("On") : tr("Off"),
             .change = [&draft, id = fitting.id](int /*step*/) { fit_or_remove(draft, id); }},
            // This is also how fittings that these rules lack are dropped.
            {tr("Remove all"),
             staying([&draft] { draft.set(&Map::fittings, std::vector<std::string>{}); })},
            {tr("Done"), stay}};
}

Ask fittings_dialog(Draft& draft, Shelf const& shelf) {
    if (shelf.empty()) throw UserError{tr("These rules have only tools.")};
    auto const shown = std::make_shared<int>(0);
    return {.title = tr_in("editor", "Fittings"),
            .text = tr("They work by themselves, and add up."),
            .items = [&draft, shelf, shown] { return fitting_rows(draft, shelf, *shown); },
            .cancel = stay,
            .picture = {size_of(shelf), [&draft, shelf, shown](Stage const& stage, Point corner) {
                            draw_shelf(stage, shelf, *shown, draft.map(), corner);
                        }}};
}

} // namespace

MenuItem lamp_item(Draft& draft, Rules const& rules) {
    Shelf const tools = shelf_of(rules, true);
    MenuItem item = tool_row(draft, tools, tr("The lamp"));
    item.choose = [&draft, tools] { return over_dialog(lamp_dialog(draft, tools)); };
    return item;
}

MenuItem fittings_item(Draft& draft, Rules const& rules) {
    std::size_t const count = draft.map().fittings.size();
    return {
        .label = tr_in("editor", "Fittings…"),
        .choose = [&draft,
                   &rules] { return over_dialog(fittings_dialog(draft, shelf_of(rules, false))); },
        .help = tr("They work by themselves, and add up."),
        .value = count == 0 ? "" : std::to_string(count)};
}

} // namespace ghostreef
