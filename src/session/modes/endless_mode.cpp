#include "ghostreef/session/modes/endless_mode.hpp"

#include "ghostreef/base/errors.hpp"
#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/mazegen/generator.hpp"
#include "ghostreef/session/setup.hpp"

#include <nlohmann/json.hpp>

namespace ghostreef {
namespace {

/// A generated maze for each level. Its maps are those that a replay has recorded, so that the
/// replay does not depend on the generator.
class EndlessMode : public GameMode {
public:
    EndlessMode(ModeKind const& kind, std::vector<Map> maps) : GameMode(kind, std::move(maps)) {}

    [[nodiscard]] Maze maze(GameSetup const& setup, int level) const override {
        auto const index = static_cast<std::size_t>(level - setup.level);
        if (index < maps().size()) return check_map(maps()[index]).maze;
        return check_map(generate_maze(maze_seed(setup.seed, level), setup.generated_shape()).map)
            .maze;
    }
    [[nodiscard]] std::shared_ptr<Board const> board(GameSetup const& setup,
                                                     int level) const override {
        return std::make_shared<Board const>(maze(setup, level));
    }

    [[nodiscard]] std::string table_id(GameSetup const& setup) const override {
        return setup.generated_shape() == MazeShape::tall ? "endless" : "endless-reefs";
    }
    [[nodiscard]] std::string table_subject(GameSetup const& setup) const override {
        return setup.generated_shape() == MazeShape::tall ? "tall" : "reef";
    }
    [[nodiscard]] std::string caption(GameSetup const& setup,
                                      Map const& /*in_play*/) const override {
        return tr("Seed {}", setup.seed);
    }

private:
    [[nodiscard]] std::shared_ptr<GameMode> copy() const override {
        return std::make_shared<EndlessMode>(*this);
    }
};

class DailyMode final : public EndlessMode {
public:
    DailyMode(Date date, std::vector<Map> maps)
        : EndlessMode(daily_kind, std::move(maps)), date_(date_text(date)) {}

    [[nodiscard]] std::string table_id(GameSetup const& /*setup*/) const override {
        return "daily-" + date_;
    }
    [[nodiscard]] std::string table_subject(GameSetup const& /*setup*/) const override {
        return date_;
    }
    [[nodiscard]] std::string caption(GameSetup const& /*setup*/,
                                      Map const& /*in_play*/) const override {
        return tr("Daily {}", date_);
    }
    void store(OrderedJson& fields) const override { fields["daily"] = date_; }

private:
    [[nodiscard]] std::shared_ptr<GameMode> copy() const override {
        return std::make_shared<DailyMode>(*this);
    }

    std::string date_;
};

} // namespace

ModeKind const endless_kind{.name = "endless",
                            .maps = MapSource::generated,
                            .summary = "a new reef for each level",
                            .label = phrase("Endless"),
                            .help = phrase("A new reef at every depth"),
                            .make = [](std::vector<Map> maps, Json const& /*stored*/) -> ModePtr {
                                return std::make_shared<EndlessMode>(endless_kind, std::move(maps));
                            },
                            .table_name =
                                [](std::string const& shape) {
                                    return shape == "tall" ? tr_both("Endless")
                                                           : tr_both("Endless reefs");
                                }};

ModeKind const daily_kind{
    .name = "endless",
    .marker = "daily",
    .maps = MapSource::generated,
    .allows_hunt = false,
    .make = [](std::vector<Map> maps, Json const& stored) -> ModePtr {
        std::optional<Date> const date = parse_date(text_in(stored, "daily"));
        if (!date || text_in(stored, "seed") != std::to_string(daily_seed(*date)))
            throw Damaged{tr("'daily' is not the date of this game")};
        return std::make_shared<DailyMode>(*date, std::move(maps));
    },
    .table_name = [](std::string const& date) { return tr_both("Daily dive {}", date); }};

ModePtr daily_mode(Date date) {
    return std::make_shared<DailyMode>(date, std::vector<Map>{});
}

} // namespace ghostreef
