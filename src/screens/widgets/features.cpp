#include "widgets/features.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/sprites/cell_figures.hpp"
#include "ghostreef/view/sprites/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ghostreef {
namespace {

constexpr int explained_figure_width = 116;

/// Under the name, and beside the figure.
Rect explanation_room(Stage const& stage, Rect area) {
    bool const is_large = stage.canvas().display_options.large_text;
    int const left = area.x + explained_figure_width;
    int const top = std::max(area.centre().y - (is_large ? 28 : 8), area.y + 32);
    int const bottom = std::min(area.centre().y + (is_large ? 60 : 50), area.bottom());
    return {left, top, area.right() - left - 20, bottom - top};
}

void draw_explanation(Stage const& stage, Rect area, Explanation const& one) {
    Rect const room = explanation_room(stage, area);
    int const name_y = room.y - 16;
    auto const head_width = [&](Stage const& on) {
        return on.text_width(one.name, TextSize::large) + 12 +
               on.text_width(one.note, TextSize::small);
    };
    Stage const head =
        stage.fitted([&](Stage const& smaller) { return head_width(smaller) <= room.width; });
    int const name_room = room.width - 12 - head.text_width(one.note, TextSize::small);
    int const name_width = std::min(head.text_width(one.name, TextSize::large), name_room);
    head.text(one.name, {room.x, name_y}, {one.color, Align::left, TextSize::large, name_room});
    head.text(one.note, {room.x + name_width + 12, name_y + 3},
              {ink::soft, Align::left, TextSize::small});
    stage.paragraph_within(one.text, {room.x, room.y},
                           {ink::pearl, Align::left, TextSize::body, room.width}, room.height);
    one.draw_picture(stage, {area.x + explained_figure_width / 2, area.centre().y});
}

constexpr Card survival_card{"goal:survive", phrase("Hold out"),
                             phrase("You need no pearls. Stay afloat until the time is up.")};
constexpr Card bursting_card{"goal:ghosts", phrase("Turn the tables"),
                             phrase("Burst enough ghosts to win. The flares come back.")};
constexpr Card shaft_card{"goal:exit", phrase("The way down"),
                          phrase("Leave by an open shaft. One that is shut needs more pearls.")};
constexpr Card lamp_card{
    "lamp", phrase("The lamp"),
    phrase("Runs of pearls charge it and multiply points. Its tool spends a step.")};
constexpr Card air_card{
    "air", phrase("Air"),
    phrase("When the gauge runs dry, you lose a hull. The next has a full tank.")};
constexpr Card darkness_card{"darkness", phrase("Dark water"),
                             phrase("You see only round your lamp. A faint glow is a ghost.")};

void draw_feature_picture(Stage const& stage, Feature const& feature, Point centre,
                          std::int64_t age) {
    auto const icon = [&](Cell cell, Point shift, int side) {
        draw_cell_icon(stage, cell, centred_on(centre + shift, {side, side}), age);
    };
    constexpr int lap = 5 * ticks_per_second;
    std::string_view const id = feature.card.id;
    if (id == current_card.id) {
        for (int const x : {-22, 22}) icon(Cell::current_right, {x, 0}, 44);
    } else if (id == whirlpool_card.id) {
        icon(Cell::whirlpool, {-20, -12}, 46);
        icon(Cell::whirlpool, {20, 14}, 46);
    } else if (feature.tile == Cell::gate) {
        icon(Cell::key, {-24, 0}, 44);
        icon(Cell::gate, {22, 0}, 48);
    } else if (id == survival_card.id) {
        if (auto const ring = ring_sprite(lap - static_cast<int>(age % lap), lap, ink::glow))
            stage.sprite(*ring, centre, 92);
        draw_submarine(stage, centre, 68, age);
    } else if (id == bursting_card.id) {
        stage.sprite(animated(sprites::school, age), centre + Point{20, 0}, 84);
        icon(Cell::power_dot, {-26, 0}, 40);
    } else if (id == shaft_card.id) {
        stage.sprite(animated({&sheets::open_shaft}, age), centre, 96);
    } else if (id == lamp_card.id) {
        draw_submarine(stage, centre - Point{22, 0}, 60, age, Direction::right, true);
        stage.text("×4", centre + Point{14, 0}, {ink::brass, Align::left, TextSize::large});
    } else if (id == air_card.id) {
        draw_submarine(stage, centre + Point{-8, 14}, 76, age);
        for (int bubble = 0; bubble < 3; ++bubble) {
            auto const risen = static_cast<int>((age / 2 + 12 * bubble) % 36);
            stage.sprite(animated(sprites::bubble, risen),
                         centre + Point{12 + 9 * bubble, -2 - risen}, 96);
        }
    } else if (id == darkness_card.id) {
        stage.panel(centred_on(centre, {96, 70}), ink::selection, ink::black);
        draw_submarine(stage, centre - Point{18, 0}, 60, age);
    } else if (feature.tile) {
        icon(*feature.tile, {}, 58);
    }
}

} // namespace

std::vector<Feature> tile_features() {
    std::vector<Feature> features;
    for (TileTraits const& tile : tile_traits) {
        if (!tile.card.id.empty() && (features.empty() || features.back().card.id != tile.card.id))
            features.push_back({tile.card, tile.cell});
    }
    return features;
}

std::vector<Feature> goal_features() {
    return {{survival_card}, {bursting_card}, {air_card}, {darkness_card}};
}

std::vector<Feature> shaft_and_lamp_features() {
    return {{shaft_card}, {lamp_card}};
}

std::vector<Feature> features_of(Level const& level) {
    Map const& map = level.maze().map;
    std::set<std::string_view> cards;
    map.cells.for_each_tile([&](Tile tile) { cards.insert(traits_of(map.cells[tile]).card.id); });
    std::vector<Feature> features = tile_features();
    std::erase_if(features, [&](Feature const& one) { return !cards.contains(one.card.id); });
    if (map.goal.kind == Goal::Kind::survive) features.push_back({survival_card});
    if (map.goal.kind == Goal::Kind::ghosts) features.push_back({bursting_card});
    if (map.goal.kind == Goal::Kind::exit) features.push_back({shaft_card});
    if (Fitting const* const tool = level.gear().tool()) features.push_back({lamp_card, {}, tool});
    if (map.air > 0) features.push_back({air_card});
    if (map.light > 0) features.push_back({darkness_card});
    return features;
}

std::vector<Feature> features_of_reef(Level const& level) {
    Hazard const* const hazard = level.arrival().hazard;
    bool const tells_of_dark = hazard != nullptr && hazard->light > 0;
    std::vector<Feature> features = features_of(level);
    std::erase_if(features, [&](Feature const& one) {
        return !one.tile && (one.card.id != darkness_card.id || tells_of_dark);
    });
    return features;
}

Explanation explain_feature(Feature const& feature, std::int64_t age) {
    // Translators: {} is the name of a tool.
    std::string const rule =
        feature.tool != nullptr
            ? tr("Runs of pearls charge it and multiply points. {} spends a step.",
                 tr_data(feature.tool->name))
            : tr(feature.card.rule);
    return {tr(feature.card.title), ink::glow, rule,
            [=](Stage const& stage, Point at) { draw_feature_picture(stage, feature, at, age); }};
}

Explanation explain_ghost(Stage const& page, std::span<Character const> cast, int role,
                          std::int64_t age) {
    Color const color = legible(color_of(cast, role, page.canvas().display_options));
    return {tr_data(cast[role].name), color, tr_data(cast[role].habit),
            [=](Stage const& stage, Point at) {
                draw_ghost(stage, cast, role, at, 96, age + 17 * role);
            }};
}

void draw_explanations(Stage const& stage, std::span<Explanation const> all, Point corner,
                       Size cell, int columns) {
    std::vector<std::string> texts(all.size());
    std::ranges::transform(all, texts.begin(), &Explanation::text);
    Rect const room = explanation_room(stage, {0, 0, cell.width, cell.height});
    Stage const cells = stage.fitted_to_paragraphs(texts, room.size());
    for (int i = 0; i < std::ssize(all); ++i) {
        Point const at = corner + Point{i % columns * cell.width, i / columns * cell.height};
        draw_explanation(cells, {at.x, at.y, cell.width, cell.height}, all[i]);
    }
}

std::string goal_in_words(Map const& map) {
    std::string text = tr("Gather every pearl");
    if (map.goal.kind == Goal::Kind::survive)
        text = tr_n("Stay afloat for {} second", "Stay afloat for {} seconds", map.goal.count);
    if (map.goal.kind == Goal::Kind::ghosts)
        text = tr_n("Burst {} ghost", "Burst {} ghosts", map.goal.count);
    if (map.goal.kind == Goal::Kind::exit)
        text = map.goal.count == 0
                   ? tr("Reach a shaft")
                   : tr("Gather {}% of the pearls, and reach a shaft", map.goal.count);
    // Translators: {} is a goal, such as "Gather every pearl".
    if (map.light > 0) text = tr("{} in the dark", text);
    // Translators: {1} is a goal, such as "Gather every pearl".
    if (map.air > 0)
        text = tr_n("{1}, on {0} second of air", "{1}, on {0} seconds of air", map.air, text);
    return text;
}

} // namespace ghostreef
