#include "services.hpp"

#include "dialogs/continue_question.hpp"
#include "echoes/bottle_card.hpp"
#include "files/archive_dialogs.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/archive/archive.hpp"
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
    case Page::files: return make_files(context);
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

ScreenPtr screen_for(ImportFiles const& request, Context& context) {
    return screen_for(import_question(request.zip, context), context);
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

bool holds_bottle(Path const& file) {
    std::error_code named_later;
    return is_regular_file(file, named_later) &&
           read_file(file, bottle_start.size()).starts_with(bottle_start);
}

} // namespace

Context::Context(Folders where, Host around)
    : folders(std::move(where)), host(std::move(around)),
      choices{default_map_file(folders), load_rules(default_rules, folders)} {}

void Context::refresh_files() {
    preferences.refresh();
    scores.refresh();
    progress.refresh();
    dives.refresh();
    descents.refresh();
    times.note_change_on_disk();
    ++refreshes;
}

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

Request Services::open_map_at(Path file) {
    Maze maze = load_sound_maze(file, choices.rules.values->ghost_ids());
    try {
        // In a browser, the file that was opened is gone with the tab.
        if (host.download) {
            file = keep_map_file(file, folders);
            notices.tell(tr("It is among your maps, as {}", shown(file.filename())));
        }
    } catch (UserError const& error) {
        notices.complain(tr("not saved: {}", error.for_window()));
    }
    return play_map(std::move(maze), file, choices.rules, 1, fresh_seed());
}

Request Services::open_file(Path const& file) {
    if (file.filename() == manifest_name && file.has_parent_path())
        return open_pack_at(file.parent_path());
    if (is_archive(file)) return ImportFiles{file};
    if (is_pack_path(file)) return open_pack_at(file);
    if (is_bottle_name(file) || holds_bottle(file)) return OpenBottle{read_bottle_file(file)};
    if (file.extension() == ".replay") return WatchReplay{file};
    if (foreign_grid_in(file)) return AskLegend{file};
    return open_map_at(file);
}

} // namespace ghostreef
