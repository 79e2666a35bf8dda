#include "widgets/features.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/hud.hpp"
#include "ghostreef/view/sprites/cell_figures.hpp"
#include "ghostreef/view/sprites/figures.hpp"
#include "widgets/cast_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace ghostreef {
namespace {

struct FeatureWords {
    char const* card;
    Phrase name;
    Phrase rule;
    Cell cell = Cell::wall; ///< The tile that brings it, if one does.
};

constexpr std::array<FeatureWords, 11> feature_words{{
    {"tile:flare", phrase("Flare"),
     phrase("While it burns the ghosts flee. Touch one then, and it bursts."), Cell::power_dot},
    {"tile:kelp", phrase("Kelp"), phrase("It slows the ghosts, but not you."), Cell::tunnel},
    {"tile:glow-weed", phrase("Glow-weed"), phrase("Beware of a ghost that reaches it."),
     Cell::bait},
    {"tile:current", phrase("Current"),
     phrase("It speeds everyone along. Nobody can swim against it.")},
    {"tile:whirlpool", phrase("Whirlpool"),
     phrase("Swim in, and come out of its twin. So do the ghosts.")},
    {"tile:gate", phrase("Keys and gates"),
     phrase("Take every key, and the gates open for everyone."), Cell::gate},
    {"tile:sonar", phrase("Sonar buoy"),
     phrase("It stops the ghosts for 3 seconds. Their touch still sinks you."), Cell::sonar},
    {"goal:survive", phrase("Hold out"),
     phrase("You need no pearls. Stay afloat until the time is up.")},
    {"goal:ghosts", phrase("Turn the tables"),
     phrase("Burst enough ghosts to win. The flares come back.")},
    {"air", phrase("Air"),
     phrase("When the gauge runs dry, you lose a hull. The next has a full tank.")},
    {"darkness", phrase("Dark water"),
     phrase("You see only round your lamp. A faint glow is a ghost.")},
}};

FeatureWords const& words_of(Feature feature) {
    return feature_words[static_cast<int>(feature)];
}

bool has_feature(Map const& map, Feature feature) {
    auto const has_cell = [&map](auto const& is_wanted) {
        bool found = false;
        map.cells.for_each_tile([&](Tile tile) { found = found || is_wanted(map.cells[tile]); });
        return found;
    };
    switch (feature) {
    case Feature::current: return has_cell([](Cell cell) { return flow_of(cell).has_value(); });
    case Feature::whirlpool: return has_cell(is_whirlpool);
    case Feature::survival: return map.goal.kind == Goal::Kind::survive;
    case Feature::hunt: return map.goal.kind == Goal::Kind::ghosts;
    case Feature::air: return map.air > 0;
    case Feature::darkness: return map.light > 0;
    default: return has_cell([feature](Cell cell) { return cell == words_of(feature).cell; });
    }
}

void draw_feature_picture(Stage const& stage, Feature feature, Point centre, std::int64_t age) {
    auto const icon = [&](Cell cell, Point shift, int side) {
        draw_cell_icon(stage, cell, centred_on(centre + shift, {side, side}), age);
    };
    constexpr int lap = 5 * ticks_per_second;
    switch (feature) {
    case Feature::current:
        for (int const x : {-22, 22}) icon(Cell::current_right, {x, 0}, 44);
        break;
    case Feature::whirlpool:
        icon(Cell::whirlpool, {-20, -12}, 46);
        icon(Cell::whirlpool, {20, 14}, 46);
        break;
    case Feature::gate:
        icon(Cell::key, {-24, 0}, 44);
        icon(Cell::gate, {22, 0}, 48);
        break;
    case Feature::survival:
        if (auto const ring = ring_sprite(lap - static_cast<int>(age % lap), lap, ink::glow))
            stage.sprite(*ring, centre, 92);
        draw_submarine(stage, centre, 68, age);
        break;
    case Feature::hunt:
        stage.sprite(animated(sprites::school, age), centre + Point{20, 0}, 84);
        icon(Cell::power_dot, {-26, 0}, 40);
        break;
    case Feature::air:
        draw_submarine(stage, centre + Point{-8, 14}, 76, age);
        for (int bubble = 0; bubble < 3; ++bubble) {
            auto const risen = static_cast<int>((age / 2 + 12 * bubble) % 36);
            stage.sprite(animated(sprites::bubble, risen),
                         centre + Point{12 + 9 * bubble, -2 - risen}, 96);
        }
        break;
    case Feature::darkness:
        stage.panel(centred_on(centre, {96, 70}), ink::selection, ink::black);
        draw_submarine(stage, centre - Point{18, 0}, 60, age);
        break;
    default: icon(words_of(feature).cell, {}, 58); break;
    }
}

} // namespace

std::vector<Feature> features_of(Map const& map) {
    std::vector<Feature> features;
    for (std::size_t i = 0; i < feature_words.size(); ++i) {
        if (auto const feature = static_cast<Feature>(i); has_feature(map, feature))
            features.push_back(feature);
    }
    return features;
}

std::string card_of(Feature feature) {
    return words_of(feature).card;
}

std::string rule_of(Feature feature) {
    return tr(words_of(feature).rule);
}

void draw_feature(Stage const& stage, Feature feature, Rect area, std::int64_t age) {
    Point const picture =
        draw_explanation(stage, area, tr(words_of(feature).name), ink::glow, rule_of(feature));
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
