#include "ghostreef/base/hasher.hpp"
#include "ghostreef/base/numbers.hpp"
#include "ghostreef/maze/model/map_id.hpp"
#include "ghostreef/session/modes/mode_kinds.hpp"

namespace ghostreef {
namespace {

/// Every map in turn.
class TourMode final : public GameMode {
public:
    explicit TourMode(std::vector<Map> maps) : GameMode(tour_kind, std::move(maps)) {}

    [[nodiscard]] std::string table_id(GameSetup const& /*setup*/) const override {
        Hasher hasher;
        for (Map const& map : maps()) hasher.add(map_id(map));
        return "tour-" + hasher.hex();
    }
    [[nodiscard]] std::string table_subject(GameSetup const& /*setup*/) const override {
        return std::to_string(maps().size());
    }
    [[nodiscard]] std::string caption(GameSetup const& /*setup*/,
                                      Map const& in_play) const override {
        return tr_data(in_play.name);
    }

private:
    [[nodiscard]] std::shared_ptr<GameMode> copy() const override {
        return std::make_shared<TourMode>(*this);
    }
};

} // namespace

ModeKind const tour_kind{.name = "tour",
                         .maps = MapSource::all,
                         .summary = "all maps in turn",
                         .label = phrase("Tour"),
                         .help = phrase("Every map in turn, each one deeper"),
                         .make = [](std::vector<Map> maps, Json const& /*stored*/) -> ModePtr {
                             return std::make_shared<TourMode>(std::move(maps));
                         },
                         .table_name =
                             [](std::string const& count) {
                                 int const maps = parse_number<int>(count).value_or(0);
                                 return Wording{
                                     fmt::format("Tour of {} map{}", maps, maps == 1 ? "" : "s"),
                                     tr_n("Tour of {} map", "Tour of {} maps", maps)};
                             }};

} // namespace ghostreef
