#include "play/live_map.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "widgets/warnings.hpp"

#include <fmt/format.h>

#include <cstdio>

namespace ghostreef {

void LiveMap::watch(std::optional<Path> const& file, std::optional<PlayTerms> const& terms) {
    complaint_.clear();
    watch_.reset();
    warnings_.clear();
    if (file) warnings_ = in_brief(warnings_of(watch_.emplace(*file, terms).last_seen().problems));
}

bool LiveMap::look(bool is_puzzle, std::function<void(Maze)> const& reload) {
    if (!watch_) return false;
    std::optional<CheckedMap> saved = watch_->look();
    if (!saved) return false;
    if (!saved->problems.empty())
        std::fprintf(stderr, "%s\n", describe_problems(*saved, watch_->file()).c_str());

    complaint_ = tr("{} was not loaded.", shown(watch_->file().filename()));
    if (saved->ok() && saved->maze.is_puzzle == is_puzzle) {
        try {
            reload(std::move(saved->maze));
            complaint_.clear();
            warnings_ = in_brief(warnings_of(saved->problems));
        } catch (UserError const& error) {
            complaint_ += fmt::format("\n{}", error.what());
        }
        return true;
    }
    if (saved->ok())
        complaint_ +=
            " " + tr("An 'E' makes a map a puzzle; open it again to play it as it is now.");
    for (Problem const& problem : saved->problems) {
        if (problem.severity != Severity::error) continue;
        complaint_ += '\n' + describe_in_window(problem);
    }
    return true;
}

void LiveMap::draw(Stage const& stage, bool is_starting) const {
    if (!complaint_.empty()) {
        draw_notice(stage, complaint_, ink::coral);
    } else if (is_starting && !warnings_.empty()) {
        draw_notice(stage, warnings_, ink::copper);
    }
}

} // namespace ghostreef
