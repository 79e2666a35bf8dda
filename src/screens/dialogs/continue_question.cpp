#include "dialogs/continue_question.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "play/packed_dive.hpp"
#include "replays/played_replay.hpp"
#include "screen.hpp"

namespace ghostreef {
namespace {

std::string par_in_words(std::optional<int> seconds) {
    return seconds ? as_time(std::int64_t{*seconds} * ticks_per_second) : "–";
}

} // namespace

std::optional<Ask> ask_before_continuing(ContinueGame const& game, Folders const& folders,
                                         DiveProgress const& progress) {
    GameSetup const& saved = game.played->timeline.run().setup();
    if (saved.dive() == nullptr || game.played->notes.assisted) return std::nullopt;

    ContinueGame confirmed = game;
    confirmed.is_confirmed = true;
    std::vector<MenuItem> answers{
        {tr("Go on with it"), opening(confirmed)},
        {tr("Discard this try"), staying([file = game.file] { discard_saved_game(file); })},
        {tr("Back"), stay}};

    std::optional<PackedDive> const place = PackedDive::find(saved, false, folders);
    if (!place) {
        std::optional<Path> const pack = known_pack(saved.dive()->pack, folders);
        if (!pack) {
            return question(tr("Its pack is not listed"),
                            tr("“{}” is not under Packs. If this dive has changed since you saved "
                               "it, its chart will not show the stars of this try.",
                               saved.dive()->pack),
                            answers);
        }
        DiveOptions const options{.seating = saved.seating()};
        ShowChart const chart{*pack, options, saved.dive()->number - 1};
        answers.insert(answers.begin(), {tr("To the chart"), opening(chart)});
        return question(tr("This dive has changed"),
                        tr("This try is on the dive as it was. You can finish it, but the chart "
                           "will not show its stars."),
                        answers);
    }
    if (place->par_seconds() != saved.dive()->par_seconds) {
        return question(
            tr("Its par has changed"),
            tr("This try is on the old par, {}. The chart gives the star by the new one, {}.",
               par_in_words(saved.dive()->par_seconds), par_in_words(place->par_seconds())),
            answers);
    }
    if (progress.stars(saved).count() < most_stars) return std::nullopt;
    return question(
        tr("You have all its stars"),
        tr("This dive has been won with three stars, so this try can only better your time."),
        answers);
}

} // namespace ghostreef
