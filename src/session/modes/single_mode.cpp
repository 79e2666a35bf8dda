#include "ghostreef/maze/model/map_id.hpp"
#include "ghostreef/session/modes/mode_kinds.hpp"

namespace ghostreef {
namespace {

/// One map at every level.
class SingleMode final : public GameMode {
public:
    explicit SingleMode(std::vector<Map> maps) : GameMode(single_kind, std::move(maps)) {}

    [[nodiscard]] std::string table_id(GameSetup const& /*setup*/) const override {
        return map_id(maps().front());
    }
    [[nodiscard]] std::string table_subject(GameSetup const& /*setup*/) const override {
        return maps().front().name;
    }

private:
    [[nodiscard]] std::shared_ptr<GameMode> copy() const override {
        return std::make_shared<SingleMode>(*this);
    }
};

} // namespace

ModeKind const single_kind{
    .name = "single",
    .summary = "one map (the default)",
    .label = phrase("New game"),
    .help = phrase("Gather the pearls before the ghosts find you"),
    .make = [](std::vector<Map> maps, Json const& /*stored*/) -> ModePtr {
        return std::make_shared<SingleMode>(std::move(maps));
    },
    .table_name = [](std::string const& map) { return Wording{map, tr_data(map)}; }};

} // namespace ghostreef
