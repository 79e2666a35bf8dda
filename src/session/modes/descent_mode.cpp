#include "ghostreef/session/modes/descent_mode.hpp"

#include "ghostreef/base/errors.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/game/goal.hpp"
#include "ghostreef/game/step.hpp"
#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/mazegen/features.hpp"
#include "ghostreef/mazegen/generator.hpp"
#include "ghostreef/session/setup.hpp"
#include "modes/descent_offers.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace ghostreef {
namespace {

DescentRules const& descent_in(Rules const& rules) {
    if (!rules.descent)
        throw UserError{
            tr(R"(these rules have no [descent] table; begin them with based_on = "descent")")};
    return *rules.descent;
}

/// The first of the two in the sea bed is 0.
int side_of(Tile shaft, Maze const& maze) {
    return int{shaft == maze.shafts.back()};
}

void darken(Map& map, int light) {
    if (light > 0) map.light = map.light == 0 ? light : std::min(map.light, light);
}

/// Twins that started outside would swim as one, so only those inside come twice.
void add_twins(GhostIds& ghosts, int count, Rules const& rules) {
    for (std::string const& id : GhostIds{ghosts}) {
        auto const row = std::ranges::find(rules.cast, id, &Character::id);
        if (count == 0 || ghosts.size() == max_ghosts) return;
        if (row == rules.cast.end() || row->start != Start::inside) continue;
        ghosts.push_back(id);
        --count;
    }
}

void add_hazard(Map& map, Hazard const& hazard, Rules const& rules, std::uint64_t seed) {
    darken(map, hazard.light);
    if (hazard.air > 0) map.air = hazard.air;
    if (map.ghosts) add_twins(*map.ghosts, hazard.twins, rules);
    add_tiles(map, {.currents = hazard.currents}, seed);
}

/// Generated reefs, each left by one of two shafts, and then the lair. A replay's maps are the
/// reefs as they were generated; what the shafts have brought follows from `State::route`.
class DescentMode : public GameMode {
public:
    DescentMode(ModeKind const& kind, std::vector<Map> maps, std::string submarine)
        : GameMode(kind, std::move(maps)), submarine_(std::move(submarine)) {}

    void check(GameSetup const& setup) const override {
        int const deepest = descent_in(*setup.rules.values).lair_level();
        if (submarine(*setup.rules.values) != nullptr && setup.level > deepest)
            throw UserError{tr("the Descent ends at depth {}", deepest)};
    }

    [[nodiscard]] Submarine const* submarine(Rules const& rules) const override {
        std::vector<Submarine> const& all = descent_in(rules).submarines;
        auto const found =
            submarine_.empty() ? all.begin() : std::ranges::find(all, submarine_, &Submarine::id);
        if (found != all.end()) return &*found;
        std::vector<std::string> ids(all.size());
        std::ranges::transform(all, ids.begin(), &Submarine::id);
        throw UserError{
            tr("there is no submarine '{}', only {}", submarine_, fmt::join(ids, ", "))};
    }

    [[nodiscard]] GeneratedMaze generate(GameSetup const& setup, int level) const override {
        DescentRules const& descent = descent_in(*setup.rules.values);
        if (level >= descent.lair_level()) return {descent.lair, {}, {}, {}};
        ReefPlan const& plan = descent.reefs[level - 1];
        std::uint64_t const seed = maze_seed(setup.seed, level);
        GeneratedMaze reef = generate_maze(seed, MazeShape::small);
        Map& map = reef.map;
        map.name = plan.zone;
        map.water = plan.water;
        map.ghosts = plan.ghosts;
        map.light = plan.light;
        dig_shafts(map, descent.open_percent, descent.ends_zone(level), seed);
        add_tiles(map, plan.tiles, seed);
        return reef;
    }

    [[nodiscard]] Level level(GameSetup const& setup, int number, Route route) const override {
        Rules const& rules = *setup.rules.values;
        DescentRules const& descent = descent_in(rules);
        Submarine const& vessel = *submarine(rules);
        auto const dealt = deal_offers(rules, descent, vessel, setup.seed);

        Map map = maze(setup, number).map;
        map.lamp = vessel.tool;
        map.fittings = vessel.fittings;
        darken(map, vessel.light);
        ShaftOffers offers;
        for (int above = setup.level; above < number; ++above) {
            ShaftOffer const& taken = offers.arrival = dealt[above - 1][route >> (above - 1) & 1];
            if (taken.kind == Reward::tool) map.lamp = taken.reward->id;
            if (taken.kind == Reward::passive ||
                (taken.kind == Reward::riches && above + 1 == number))
                map.fittings.push_back(taken.reward->id);
        }
        if (offers.arrival.hazard != nullptr)
            add_hazard(map, *offers.arrival.hazard, rules, ~maze_seed(setup.seed, number));

        auto const board = std::make_shared<Board const>(check_map(std::move(map)).maze);
        std::vector<Tile> const& shafts = board->maze.shafts;
        for (std::size_t i = 0; i < std::min(shafts.size(), offers.shafts.size()); ++i) {
            if (number == descent.lair_level()) break;
            offers.shafts[i] = shafts[i].y == 0
                                   ? ShaftOffer{Reward::surface, &descent.surface}
                                   : dealt[number - 1][side_of(shafts[i], board->maze)];
        }
        return {board, setup.rules.values, number, offers};
    }

    [[nodiscard]] std::optional<int> level_after(State const& state,
                                                 Level const& level) const override {
        if (state.level == descent_in(level.rules()).lair_level() || has_surfaced(state, level))
            return std::nullopt;
        return state.level + 1;
    }

    void go_on(GameSetup const& setup, State& state, Level& level, int next) const override {
        if (std::optional<Tile> const shaft = shaft_taken(state, level.maze())) {
            state.route |= static_cast<Route>(side_of(*shaft, level.maze()) << (state.level - 1));
            ShaftOffer const* const offer = level.offer_at(*shaft);
            if (offer != nullptr && offer->kind == Reward::hull) ++state.lives;
        }
        // Short of the brightest, so that each reef begins calmly.
        int const charge = std::min(state.life.lamp.charge, (Lamp::steps - 1) * Lamp::step_size);
        GameMode::go_on(setup, state, level, next);
        state.life.lamp.charge = charge;
    }

    [[nodiscard]] int lives(Rules const& rules) const override { return submarine(rules)->lives; }

    /// To give up is to sink, or one could bank a haul anywhere.
    [[nodiscard]] std::int64_t final_score(State const& state, Level const& level) const override {
        if (state.phase != Phase::cleared || level_after(state, level)) return state.score / 2;
        return has_surfaced(state, level) ? state.score : 2 * state.score;
    }

    [[nodiscard]] std::string table_id(GameSetup const& /*setup*/) const override {
        return "descent";
    }
    [[nodiscard]] std::string table_subject(GameSetup const& /*setup*/) const override {
        return "";
    }
    [[nodiscard]] std::string caption(GameSetup const& /*setup*/,
                                      Map const& in_play) const override {
        return tr_data(in_play.name);
    }
    void store(OrderedJson& fields) const override {
        if (!submarine_.empty()) fields["submarine"] = submarine_;
    }

private:
    [[nodiscard]] std::shared_ptr<GameMode> copy() const override {
        return std::make_shared<DescentMode>(*this);
    }

    std::string submarine_;
};

class DailyDescentMode final : public DescentMode {
public:
    DailyDescentMode(Date date, std::vector<Map> maps, std::string submarine)
        : DescentMode(daily_descent_kind, std::move(maps), std::move(submarine)),
          date_(date_text(date)) {}

    [[nodiscard]] std::string table_id(GameSetup const& /*setup*/) const override {
        return "descent-" + date_;
    }
    [[nodiscard]] std::string table_subject(GameSetup const& /*setup*/) const override {
        return date_;
    }
    void store(OrderedJson& fields) const override {
        DescentMode::store(fields);
        fields[daily_descent_kind.marker] = date_;
    }

private:
    [[nodiscard]] std::shared_ptr<GameMode> copy() const override {
        return std::make_shared<DailyDescentMode>(*this);
    }

    std::string date_;
};

std::string stored_submarine(Json const& stored) {
    return stored.contains("submarine") ? printable(text_in(stored, "submarine")) : "";
}

} // namespace

ModeKind const descent_kind{
    .name = "descent",
    .maps = MapSource::generated,
    .allows_hunt = false,
    .summary = "ten reefs and the Leviathan, with a lamp and fittings",
    .label = phrase("Descent"),
    .help = phrase("Ten new reefs and the Leviathan, on one set of hulls"),
    .make = [](std::vector<Map> maps, Json const& stored) -> ModePtr {
        return std::make_shared<DescentMode>(descent_kind, std::move(maps),
                                             stored_submarine(stored));
    },
    .table_name = [](std::string const& /*subject*/) { return tr_both("Descent"); }};

ModeKind const daily_descent_kind{
    .name = "descent",
    .marker = "daily_descent",
    .maps = MapSource::generated,
    .allows_hunt = false,
    .make = [](std::vector<Map> maps, Json const& stored) -> ModePtr {
        return std::make_shared<DailyDescentMode>(stored_day(stored, daily_descent_kind.marker),
                                                  std::move(maps), stored_submarine(stored));
    },
    .table_name = [](std::string const& date) { return tr_both("Daily Descent {}", date); }};

Date stored_day(Json const& replay, char const* key) {
    std::optional<Date> const date = parse_date(text_in(replay, key));
    if (!date || text_in(replay, "seed") != std::to_string(daily_seed(*date)))
        throw Damaged{tr("'{}' is not the date of this game", key)};
    return *date;
}

ModePtr descent_mode(std::string submarine) {
    return std::make_shared<DescentMode>(descent_kind, std::vector<Map>{}, std::move(submarine));
}

GameSetup daily_descent(Date date, RuleSet rules) {
    std::vector<Submarine> const& all = descent_in(*rules.values).submarines;
    std::string const& id = all[std::abs(day_number(date)) % all.size()].id;
    return {std::make_shared<DailyDescentMode>(date, std::vector<Map>{}, id), std::move(rules), 1,
            daily_seed(date)};
}

} // namespace ghostreef
