#include "play/packed_dive.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/rules/ghost_pictures.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "packs/pack_standing.hpp"
#include "widgets/warnings.hpp"

#include <algorithm>
#include <cstdlib>

namespace ghostreef {
namespace {

GameSetup sound_dive(Pack const& pack, int index) {
    if (index < 0 || index >= std::ssize(pack.dives))
        throw UserError{tr("{} has no dive {}", pack.name, index + 1)};
    PackDive const& dive = pack.dives[index];
    if (!dive.setup) throw pack_error(dive.problems, pack.path);
    return *dive.setup;
}

/// Its number and its pack's name are no reason to start it again.
bool is_same_dive(GameSetup const& one, GameSetup const& other) {
    auto const par = [](GameSetup const& setup) {
        return setup.dive() != nullptr ? setup.dive()->par_seconds : std::nullopt;
    };
    return dive_id(one) == dive_id(other) && one.seed == other.seed && par(one) == par(other) &&
           one.mode->maps() == other.mode->maps() && one.rules.text == other.rules.text &&
           pictures_of(*one.rules.values) == pictures_of(*other.rules.values);
}

} // namespace

PackedDive::PackedDive(PlayDive request, Folders const& folders)
    : request_(std::move(request)), folders_(folders), watch_(request_.pack),
      pack_(open_pack(request_.pack, folders, request_.options)),
      setup_(sound_dive(pack_, request_.index)) {
    setup_.seed = request_.options.seed.value_or(setup_.seed);
}

std::optional<PackedDive> PackedDive::find(GameSetup const& saved, bool practice,
                                           Folders const& folders) {
    std::optional<DivePlace> const place = find_dive(saved, folders);
    if (!place) return std::nullopt;
    PackedDive dive{{place->pack, place->index, {.practice = practice, .seating = saved.seating()}},
                    folders};
    if (place->is_revised) dive.earlier_version_ = *saved.dive();
    return dive;
}

PlayGame PackedDive::game() const {
    return {.setup = setup_,
            .practice = request_.options.practice,
            .pilot = request_.options.pilot,
            .bots = request_.options.bots,
            .rival = request_.rival};
}

std::optional<PlayDive> PackedDive::next() const {
    std::optional<int> const index = playable_after(pack_, request_.index);
    if (!index) return std::nullopt;
    // Whoever wanted no echo wants none there either.
    bool const is_alone = request_.rival && !request_.rival->echo;
    return PlayDive{request_.pack, *index, request_.options,
                    is_alone ? request_.rival : std::nullopt};
}

bool PackedDive::look(std::function<void(GameSetup)> const& reload) {
    if (!watch_.look()) return false;
    Pack pack = load_pack_for(request_.pack, folders_, request_.options);
    complaint_ = pack.error();
    std::optional<int> const index = place_in(pack);
    if (!index) {
        if (complaint_.empty()) complaint_ = tr("This dive is no longer in the pack.");
        return true;
    }
    std::optional<GameSetup> setup = pack.dives[*index].setup;
    if (!setup) {
        complaint_ = tr("The dive was not loaded.") + "\n" + pack.dives[*index].error();
        return true;
    }
    request_.index = *index;
    pack_ = std::move(pack);
    setup->seed = request_.options.seed.value_or(setup->seed);
    if (is_same_dive(*setup, setup_)) return true;
    setup_ = *std::move(setup);
    earlier_version_.reset();
    reload(setup_);
    return true;
}

void PackedDive::draw(Stage const& stage, bool is_starting) const {
    if (!complaint_.empty()) {
        draw_notice(stage, complaint_, ink::coral);
    } else if (is_starting && earlier_version_) {
        draw_notice(stage, tr("This is the dive as you saved it. The chart has its new version."),
                    ink::brass);
    } else if (std::string const warnings =
                   is_starting ? in_brief(warnings_of(pack_, request_.index)) : "";
               !warnings.empty()) {
        draw_notice(stage, warnings, ink::copper);
    }
}

std::optional<int> PackedDive::place_in(Pack const& pack) const {
    auto const distance = [this](int index) { return std::abs(index - request_.index); };
    std::optional<int> nearest;
    for (int i = 0; i < std::ssize(pack.dives); ++i) {
        if (pack.dives[i].entry.map == pack_.dives[request_.index].entry.map &&
            (!nearest || distance(i) < distance(*nearest)))
            nearest = i;
    }
    return nearest;
}

} // namespace ghostreef
