#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/session/setup.hpp"

#include <nlohmann/json.hpp>

namespace ghostreef {
namespace {

/// A generated maze for each level.
class EndlessMode : public GameMode {
public:
    EndlessMode(ModeKind const& kind, std::vector<Map> maps) : GameMode(kind, std::move(maps)) {}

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

/// Release 2's daily dive, for the games of it that players have kept.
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
        return std::make_shared<DailyMode>(stored_day(stored, "daily"), std::move(maps));
    },
    .table_name = [](std::string const& date) { return tr_both("Daily dive {}", date); }};

} // namespace ghostreef
