#include "editor/star_offer.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/packs/pack_document.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

bool has_stars_of(PackDive const& dive, std::string const& signature) {
    return (dive.setup && dive_id(*dive.setup) == signature) ||
           std::ranges::count(dive.entry.was, signature) > 0;
}

/// It finds each dive anew, since the file may have changed while the question was open.
void settle_stars(bool keeps, Pack const& pack, std::map<int, std::string> const& won,
                  Folders const& folders) {
    PackDocument document{folders, pack.path};
    for (auto const& [index, signature] : won) {
        if (!keeps && pack.dives[index].entry.was.empty()) continue;
        std::optional<int> const now = document.find_dive(pack.dives[index].entry, index);
        if (!now) throw UserError{tr("That dive is no longer in the pack.")};
        if (keeps) {
            document.add_earlier_version(*now, signature);
        } else {
            document.forget_earlier_versions(*now);
        }
    }
}

} // namespace

std::optional<std::string> signature_if_won(PackDive const& dive, DiveProgress const& progress) {
    if (!dive.setup) return std::nullopt;
    GameSetup crew = *dive.setup;
    crew.set_seating(Seating::crew);
    if (!progress.best_ticks(*dive.setup) && !progress.best_ticks(crew)) return std::nullopt;
    return dive_id(*dive.setup);
}

Next offer_to_keep_stars(Pack const& pack, std::map<int, std::string> won, Folders const& folders,
                         Next const& then) {
    std::erase_if(won, [&](auto const& dive) {
        return dive.first >= std::ssize(pack.dives) ||
               has_stars_of(pack.dives[dive.first], dive.second);
    });
    if (won.empty()) return then;
    auto const answer = [&](bool keeps) {
        return [=] {
            settle_stars(keeps, pack, won, folders);
            return then;
        };
    };
    // The change is made already, so backing out must lose nothing.
    return go_to(question(
        tr("Keep its stars?"),
        tr("“{}” has changed since it was won. It can keep the stars and replays of the old "
           "version, for everyone who has played this pack.",
           tr_data(pack.dives[won.begin()->first].maze.map.name)),
        {{tr("Keep the stars"), answer(true)}, {tr("Let them go"), answer(false)}}, answer(true)));
}

Next save_and_offer_stars(Path const& map_file, std::function<Next()> const& save,
                          Folders const& folders, DiveProgress& progress) {
    std::optional<Path> const folder = pack_folder_of(map_file, folders);
    if (!folder) return save();
    progress.refresh(); // It may have been won in another window.
    Pack const before = load_pack(*folder, folders);
    std::map<int, std::string> won;
    for (int index = 0; index < std::ssize(before.dives); ++index) {
        if (std::optional<std::string> signature = signature_if_won(before.dives[index], progress))
            won.emplace(index, *std::move(signature));
    }
    Next const then = save();
    return offer_to_keep_stars(load_pack(*folder, folders), std::move(won), folders, then);
}

} // namespace ghostreef
