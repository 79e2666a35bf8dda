#include "widgets/features.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/hud.hpp"
#include "ghostreef/view/sprites/cell_figures.hpp"
#include "ghostreef/view/sprites/figures.hpp"
#include "widgets/cast_list.hpp"

#include <fmt/format.h>

#include <set>

namespace ghostreef {
namespace {

constexpr Card survival_card{"goal:survive", phrase("Hold out"),
                             phrase("You need no pearls. Stay afloat until the time is up.")};
constexpr Card bursting_card{"goal:ghosts", phrase("Turn the tables"),
                             phrase("Burst enough ghosts to win. The flares come back.")};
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

std::vector<Feature> features_of(Map const& map) {
    std::set<std::string_view> cards;
    map.cells.for_each_tile([&](Tile tile) { cards.insert(traits_of(map.cells[tile]).card.id); });
    std::vector<Feature> features = tile_features();
    std::erase_if(features, [&](Feature const& one) { return !cards.contains(one.card.id); });
    if (map.goal.kind == Goal::Kind::survive) features.push_back({survival_card});
    if (map.goal.kind == Goal::Kind::ghosts) features.push_back({bursting_card});
    if (map.air > 0) features.push_back({air_card});
    if (map.light > 0) features.push_back({darkness_card});
    return features;
}

void draw_feature(Stage const& stage, Feature const& feature, Rect area, std::int64_t age) {
    Point const picture =
        draw_explanation(stage, area, tr(feature.card.title), ink::glow, tr(feature.card.rule));
    draw_feature_picture(stage, feature, picture, age);
}

std::string goal_in_words(Map const& map) {
    std::string text = tr("Gather every pearl");
    if (map.goal.kind == Goal::Kind::survive)
        text = tr_n("Stay afloat for {} second", "Stay afloat for {} seconds", map.goal.count);
    if (map.goal.kind == Goal::Kind::ghosts)
        text = tr_n("Burst {} ghost", "Burst {} ghosts", map.goal.count);
    // Translators: {} is a goal, such as "Gather every pearl".
    if (map.light > 0) text = tr("{} in the dark", text);
    // Translators: {1} is a goal, such as "Gather every pearl".
    if (map.air > 0)
        text = tr_n("{1}, on {0} second of air", "{1}, on {0} seconds of air", map.air, text);
    return text;
}

std::string as_dive_time(std::int64_t ticks) {
    std::int64_t const tenths = (10 * ticks + ticks_per_second - 1) / ticks_per_second;
    return fmt::format("{}.{}", as_time(tenths / 10 * ticks_per_second), tenths % 10);
}

} // namespace ghostreef
