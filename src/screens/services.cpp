#include "services.hpp"

#include "dialogs/continue_question.hpp"
#include "echoes/bottle_card.hpp"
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

ScreenPtr screen_for(std::monostate /*nothing*/, Context& /*context*/) {
    return nullptr;
}

ScreenPtr screen_for(Quit /*request*/, Context& /*context*/) {
    return nullptr;
}

ScreenPtr screen_for(Page page, Context& context) {
    switch (page) {
    case Page::title: return make_title(context);
    case Page::options: return make_options(context);
    case Page::keys: return make_key_options(context);
    case Page::saved_games: return make_saved_games(context);
    case Page::puzzles: return make_puzzle_picker(context);
    case Page::bottles: return make_bottles(context);
    }
    return nullptr;
}

ScreenPtr screen_for(WatchReplay watch, Context& context) {
    auto const load = [](Path const& file) { return load_replay(file); };
    if (!watch.played) watch.played = play_if_brief(watch.file, load);
    if (!watch.played) return make_replay_loading(watch.file, ReplayUse::watch, context);
    return make_replay(std::move(*watch.played), context);
}

ScreenPtr screen_for(ContinueGame game, Context& context) {
    if (!game.played) game.played = play_if_brief(game.file, load_saved_game);
    if (!game.played) return make_replay_loading(game.file, ReplayUse::go_on, context);
    context.dives.refresh();
    std::optional<Ask> ask = game.is_confirmed
                                 ? std::nullopt
                                 : ask_before_continuing(game, context.folders, context.dives);
    if (ask) return screen_for(*std::move(ask), context);
    return make_continued_game(std::move(*game.played), context);
}

ScreenPtr screen_for(OpenBottle const& request, Context& context) {
    return screen_for(opened_bottle_dialog(request, context), context);
}

ScreenPtr screen_for(AskLegend ask, Context& context) {
    std::optional<ForeignGrid> grid = foreign_grid_in(ask.file);
    if (!grid)
        throw UserError{tr("{} has just changed. Open it again.", shown(ask.file.filename()))};
    return make_legend(std::move(ask), *std::move(grid), context);
}

ScreenPtr screen_for(EditMap const& edit, Context& context) {
    if (edit.file && !edit.opened && foreign_grid_in(*edit.file))
        return screen_for(AskLegend{*edit.file, edit}, context);
    return make_editor(edit, context);
}

} // namespace

Context::Context(Folders where, Host around)
    : folders(std::move(where)), host(std::move(around)),
      choices{default_map_file(folders), load_rules(default_rules, folders)} {}

ScreenPtr Services::make_screen(Request request) {
    return std::visit(
        [this]<class Kind>(Kind&& one) { return screen_for(std::forward<Kind>(one), *this); },
        std::move(request));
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
    if (is_bottle_name(file)) return OpenBottle{read_bottle_file(file)};
    if (foreign_grid_in(file)) return AskLegend{file};
    return play_map(load_sound_maze(file, choices.rules.values->ghost_ids()), file, choices.rules,
                    1, fresh_seed());
}

} // namespace ghostreef
