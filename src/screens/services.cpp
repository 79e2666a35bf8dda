#include "services.hpp"

#include "dialogs/continue_question.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/maps/map_filing.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "packs/pack_standing.hpp"
#include "replays/played_replay.hpp"

namespace ghostreef {
namespace {

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace

Services::Services(Folders where)
    : folders(std::move(where)),
      choices{default_map_file(folders), load_rules(default_rules, folders)} {}

ScreenPtr Services::make_screen(Request request) {
    auto const make_page = [this](Page page) -> ScreenPtr {
        switch (page) {
        case Page::title: return make_title(choices, folders, scores, dives, mixer);
        case Page::options: return make_options(folders, preferences, controls, mixer);
        case Page::keys: return make_key_options(preferences, mixer);
        case Page::saved_games: return make_saved_games(folders, dives, mixer);
        case Page::puzzles: return make_puzzle_picker(folders, progress, mixer);
        }
        return nullptr;
    };
    return std::visit(
        Overloaded{
            make_page,
            [](std::monostate) { return ScreenPtr{}; },
            [](Quit) { return ScreenPtr{}; },
            [this](Ask& ask) { return make_dialog(std::move(ask), mixer); },
            [this](AskText& ask) { return make_text_dialog(std::move(ask), mixer); },
            [this](Join& join) { return make_join(std::move(join), assignments, controls, mixer); },
            [this](ShowPacks show) { return make_packs(show, folders, dives, mixer); },
            [this](ShowHelp const& show) {
                return make_help(show.rules.value_or(choices.rules), show.seating, controls, mixer);
            },
            [this](ShowNewGame show) {
                return make_new_game(show, choices, folders, scores, mixer);
            },
            [this](ShowMaps show) {
                return make_map_picker(show, choices, folders, scores, mixer);
            },
            [this](ShowScores const& show) { return make_scores(show, folders, scores, mixer); },
            [this](PlayGame& play) {
                return make_play(std::move(play), saver, assignments, controls, mixer);
            },
            [this](ShowChart const& show) { return chart_for(show); },
            [this](PlayDive& play) {
                return make_play(std::move(play), saver, assignments, controls, mixer);
            },
            [this](ShowEnding const& show) { return make_ending(show, folders, dives, mixer); },
            [this](ContinueGame& game) { return game_for(game); },
            [this](WatchReplay& watch) {
                auto const load = [](Path const& file) { return load_replay(file); };
                if (!watch.played) watch.played = play_if_brief(watch.file, load);
                return watch.played ? make_replay(watch, mixer) : make_replay_loading(watch, mixer);
            },
            [this](PlayPuzzle& play) { return make_puzzle(std::move(play), progress, mixer); },
            [this](ShowBuilding show) { return make_building(show, mixer); },
            [this](EditPack const& edit) { return make_pack_editor(edit, folders, mixer); },
            [this](ChooseMap& choose) { return make_map_chooser(std::move(choose), mixer); },
            [this](EditMap const& edit) { return editor_for(edit); },
            [this](AskLegend& ask) { return legend_for(std::move(ask)); },
            [this](TryWithPilot& trial) { return make_pilot_trial(std::move(trial), mixer); },
        },
        request);
}

ScreenPtr Services::chart_for(ShowChart const& show) {
    dives.refresh();
    try {
        return make_chart(show, folders, dives, mixer);
    } catch (UserError const& error) {
        // The way out of a dive must stay open, also when its pack has broken meanwhile.
        if (!show.chosen) throw;
        notices.complain(error.for_window());
        return nullptr;
    }
}

ScreenPtr Services::game_for(ContinueGame& game) {
    if (!game.played) game.played = play_if_brief(game.file, load_saved_game);
    if (!game.played) return make_replay_loading(game, mixer);
    dives.refresh();
    std::optional<Ask> ask =
        game.is_confirmed ? std::nullopt : ask_before_continuing(game, folders, dives);
    return ask ? make_dialog(*std::move(ask), mixer)
               : make_play(game, saver, assignments, controls, mixer);
}

ScreenPtr Services::editor_for(EditMap const& edit) {
    if (edit.file && !edit.opened && foreign_grid_in(*edit.file))
        return legend_for({*edit.file, edit});
    return make_editor(edit, choices, clipboard, folders, controls, notices);
}

ScreenPtr Services::legend_for(AskLegend ask) {
    std::optional<ForeignGrid> grid = foreign_grid_in(ask.file);
    if (!grid)
        throw UserError{tr("{} has just changed. Open it again.", shown(ask.file.filename()))};
    return make_legend(std::move(ask), *std::move(grid), choices, folders, notices, mixer);
}

Request Services::open_pack_at(Path const& path) {
    open_pack(path, folders);
    try {
        return ShowChart{install_pack(path, folders)};
    } catch (UserError const& error) {
        // A sound pack that cannot be listed is still played where it lies.
        notices.complain(tr("not added to Packs: {}", error.for_window()));
        return ShowChart{path};
    }
}

Request Services::open_file(Path const& file) {
    if (file.filename() == manifest_name && file.has_parent_path())
        return open_pack_at(file.parent_path());
    if (is_pack_path(file)) return open_pack_at(file);
    if (file.extension() == ".replay") return WatchReplay{file};
    if (foreign_grid_in(file)) return AskLegend{file};
    return play_map(load_sound_maze(file, choices.rules.values->ghost_ids()), file, choices.rules,
                    1, fresh_seed());
}

} // namespace ghostreef
