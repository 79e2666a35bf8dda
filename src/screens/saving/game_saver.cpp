#include "saving/game_saver.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/io/today.hpp"
#include "ghostreef/store/io/user_file.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"

#include <utility>

namespace ghostreef {
namespace {

bool counts_for_scores(Replay const& game) {
    return game.setup.dive() == nullptr && !game.notes.assisted && game.score > 0;
}

std::string Settings::* name_for(GameSetup const& setup) {
    return has_mate(setup.seating()) ? &Settings::crew_name : &Settings::name;
}

} // namespace

void GameSaver::flush() {
    for (Replay const& game : std::exchange(unstored_, {})) store_finished(game);
    attempt("all that wait", [this] { saved_.retry(); });
    write_last_game();
}

std::string const& GameSaver::last_name(GameSetup const& setup) const {
    return settings().*name_for(setup);
}

void GameSaver::save_to_continue(Replay& game) {
    attempt(game.notes.id, [&] { saved_.save(game); });
    descents_.record(game, today_in_utc());
}

std::optional<int> GameSaver::finish(Replay& game) {
    saved_.part_from_others(game.notes);
    descents_.record(game, today_in_utc());
    if (counts_for_scores(game)) enter_score(game);
    if (!store_finished(game)) unstored_.push_back(game);
    unwritten_last_game_ = game;
    write_last_game();
    return rank_of(game);
}

void GameSaver::name_score(Replay const& game, std::string const& name) {
    if (name.empty() || name == last_name(game.setup)) return;
    set_name(game.setup, name);
    enter_score(game);
}

void GameSaver::set_name(GameSetup const& setup, std::string const& name) {
    preferences_.change([&](Settings& settings) { settings.*name_for(setup) = name; });
}

bool GameSaver::lacks_name(GameSetup const& setup) const {
    return last_name(setup) == Settings{}.*name_for(setup);
}

void GameSaver::keep_if_best(Timeline const& game, GameNotes const& notes) {
    GameSetup const& setup = game.run().setup();
    Performance const performance = performance_of(game.run());
    bool const is_dive = setup.dive() != nullptr;
    if (notes.assisted || (is_dive ? !performance.ticks : performance.score == 0)) return;
    TimeTable const& table = times_.table(setup);
    if (!is_dive && &setup.mode->kind() != &daily_descent_kind && table.entries.empty()) return;
    if (table.own() != nullptr && !performance.beats(table.own()->performance)) return;
    attempt(notes.id, [&] {
        times_.keep(setup, {bottle_of(replay_of(game, notes), "", folders_), "", true, performance,
                            false, notes.speed, notes.junction_assist});
    });
}

std::optional<BottledGame> GameSaver::own_best(GameSetup const& setup) {
    std::optional<BottledGame> best;
    try {
        if (TimeEntry const* const own = times_.table(setup).own())
            best = open_bottled_game(own->bottle, folders_);
        std::optional<std::int64_t> const ticks =
            setup.dive() != nullptr ? dives_.best_ticks(setup) : std::nullopt;
        if (!ticks || (best && dive_ticks(best->timeline.run().state()) <= *ticks)) return best;
        std::optional<Path> const file = dives_.best_replay(setup);
        if (!file) return best;
        Replay const replay = load_replay(*file);
        Timeline won = play_through(replay, *file);
        if (dive_id(replay.setup) == dive_id(setup) &&
            (!best || performance_of(won.run()).beats(performance_of(best->timeline.run()))))
            best = BottledGame{"", "", std::move(won), replay.notes, replay.ending};
    } catch (UserError const& error) {
        notices_.complain(tr("Your best game cannot be raced: {}", error.for_window()));
    }
    return best;
}

bool GameSaver::attempt(std::string const& game, std::function<void()> const& write) {
    try {
        write();
        return true;
    } catch (UserError const& error) {
        if (std::exchange(game_complained_of_, game) != game)
            notices_.complain(tr("not saved: {}", error.what()));
        return false;
    }
}

std::optional<int> GameSaver::rank_of(Replay const& game) const {
    if (!counts_for_scores(game)) return std::nullopt;
    TableKey const table = table_for(game.setup).key;
    std::optional<int> const rank = scores_.rank(table, game.notes.id);
    // Another window may have finished the same saved game with more points.
    if (rank && scores_.tables().at(table).scores[*rank - 1].points != game.score)
        return std::nullopt;
    return rank;
}

/// Returns whether the finished game's score and its replay, or its stars, are on disk.
bool GameSaver::store_finished(Replay const& game) {
    bool const has_score = !counts_for_scores(game) || scores_.flush();
    bool const has_replay = !rank_of(game) || attempt(game.notes.id, [&] {
        write_with_folder(high_score_replay_file(folders_, game.notes.id), FileKind::replay,
                          write_replay(game));
    });
    bool const has_stars = game.ending != Ending::won || dives_.flush();
    if (!has_score || !has_replay || !has_stars) return false;
    // Last of all, so that whatever goes wrong before, the game can still be continued.
    saved_.forget(game.notes.id);
    return true;
}

void GameSaver::write_last_game() {
    if (!unwritten_last_game_) return;
    Replay const& game = *unwritten_last_game_;
    auto const write = [&] {
        write_with_folder(last_game_file(folders_), FileKind::replay, write_replay(game));
    };
    if (attempt(game.notes.id, write)) unwritten_last_game_.reset();
}

void GameSaver::enter_score(Replay const& game) {
    scores_.enter(table_for(game.setup),
                  {game.notes.id, last_name(game.setup), game.score, game.level, game.notes.speed,
                   date_text(today()), game.notes.junction_assist});
}

} // namespace ghostreef
