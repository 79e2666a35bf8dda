#include "echoes/makers_times.hpp"

namespace ghostreef {

std::optional<MakersTime> MakersTimes::of(PackDive const& dive) {
    if (!dive.setup || dive.echo.empty() || dive.setup->seats() > 1) return std::nullopt;
    auto const [known, is_new] = by_bottle_and_seed_.try_emplace({dive.echo, dive.setup->seed});
    try {
        if (std::optional<BottledGame> const run =
                is_new ? makers_run(dive, folders_) : std::nullopt)
            known->second = {dive_ticks(run->timeline.run().state()), run->notes.assisted};
    } catch (UserError const& error) {
        complain_(error.what());
    }
    return known->second;
}

} // namespace ghostreef
