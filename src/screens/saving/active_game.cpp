#include "saving/active_game.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/session/modes/mode_kinds.hpp"
#include "ghostreef/store/bottles/bottle_match.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/view/hud/number_text.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

GameNotes notes_for(PlayGame const& request) {
    ProgramChoice const programs = request.programs();
    return {.id = new_game_id(),
            .practice = request.practice,
            .assisted =
                request.practice || request.pilot != PilotName::none || request.bots.has_any(),
            .diver = programs.diver_name(request.setup.seats()),
            .ghost_team = programs.ghost_team_name()};
}

} // namespace

ActiveGame::ActiveGame(PlayGame request, GameSaver& saver)
    : request_(std::move(request)), saver_(saver), session_(Timeline{request_.setup}),
      notes_(notes_for(request_)) {}

ActiveGame::ActiveGame(PlayedReplay saved, GameSaver& saver)
    : request_{.setup = saved.timeline.run().setup(), .practice = saved.notes.practice},
      saver_(saver), session_(std::move(saved.timeline), std::move(saved.log)),
      notes_(std::move(saved.notes)) {
    saver_.take_up(replay());
    if (had_ghost_team()) saver_.tell(tr("From here on, the ghosts follow their own minds"));
}

bool ActiveGame::is_saved() const {
    return request_.purpose == PlayGame::Purpose::real &&
           (request_.practice || !request_.is_only_watched());
}

std::optional<int> ActiveGame::take_rank() {
    return std::exchange(unnamed_rank_, std::nullopt);
}

Events ActiveGame::tick(bool invincible) {
    session_.invincible = invincible;
    Events const events = session_.tick();
    notes_.speed = std::min(notes_.speed, saver_.settings().speed);
    // Nothing moves at these ticks, so writing the file holds nothing up.
    if (events.death || events.cleared || run().state().tick == 1) save();
    if (run().is_won() ? events.cleared : run().is_over()) finish();
    return events;
}

void ActiveGame::end_if_bot_failed() {
    std::optional<BotFault> const& fault = session_.fault();
    if (!fault) return;
    if (request_.bots.report) request_.bots.report(fault->message());
    give_up(Ending::bot_error);
}

void ActiveGame::save() {
    if (!is_saved() || run().state().tick == 0 || is_decided()) return;
    Replay game = replay();
    saver_.save_to_continue(game);
    notes_.id = game.notes.id;
}

void ActiveGame::restart() {
    if (!is_decided()) {
        finish();
        if (unnamed_rank_)
            saver_.tell(tr("{} points went into the high scores", grouped(replay().score)));
    }
    // A day's Descent is its seed, and practice and a race are for trying the same again.
    if (&request_.setup.mode->kind() == &descent_kind && !request_.practice && !request_.rival)
        request_.setup.seed = fresh_seed();
    start_anew(request_.setup.level);
}

void ActiveGame::give_up(Ending ending) {
    session_.stop(ending);
    finish();
}

void ActiveGame::leave() {
    if (!is_saved() && !is_decided()) finish();
    save();
    session_.dismiss_players();
}

void ActiveGame::reload(GameSetup dive) {
    if (!is_saved()) finish();
    saver_.forget_saved(notes_.id);
    saver_.tell(tr("Dive reloaded"));
    request_.setup = std::move(dive);
    start_anew(request_.setup.level);
}

void ActiveGame::reload(Maze maze) {
    int const level = run().state().level;
    GameSetup reloaded = request_.setup;
    reloaded.mode = reloaded.mode->with_map(level, std::move(maze.map));
    reloaded.level = level;
    check_seats(reloaded);
    if (!is_saved()) finish();
    // A map's author tries it out many times, so only a game that has got somewhere is kept.
    bool const has_cleared = level > run().setup().level || run().state().phase == Phase::cleared;
    bool const keeps_game = is_saved() && (has_cleared || log().second_half());
    if (keeps_game) {
        save();
    } else {
        saver_.forget_saved(notes_.id);
    }
    saver_.tell(keeps_game ? tr("Map reloaded. The game so far is under Continue")
                           : tr("Map reloaded"));
    request_.setup.mode = reloaded.mode;
    start_anew(level);
}

std::optional<std::int64_t> ActiveGame::time_to_beat() const {
    return run().setup().dive() != nullptr ? saver_.dives().best_ticks(run().setup())
                                           : std::nullopt;
}

Rival ActiveGame::find_rival() const {
    if (request_.rival) return *request_.rival;
    std::optional<BottledGame> const best =
        is_saved() && !run().state().has_hunter() ? saver_.own_best(run().setup()) : std::nullopt;
    return best ? Rival{tr("Your best"), std::make_shared<Echo const>(best->timeline)} : Rival{};
}

void ActiveGame::finish() {
    if (leaves_replay() && run().state().tick > 0) {
        if (is_saved()) {
            saver_.dives().record(session_.timeline(), notes_);
            saver_.keep_if_best(session_.timeline(), notes_);
        }
        Replay game = replay();
        game.ending = session_.result().ending;
        unnamed_rank_ = saver_.finish(game);
        notes_.id = game.notes.id;
    }
    session_.dismiss_players();
}

void ActiveGame::start_anew(int level) {
    GameSetup setup = request_.setup;
    setup.level = level;
    // A continued game brings its old logic and mazes along. A new one has neither.
    setup.logic = logic_version;
    setup.mode = setup.mode->anew();
    std::string const raced = race_id(run().setup());
    session_.dismiss_players();
    session_ = Session{Timeline{setup}};
    notes_ = notes_for(request_);
    // An echo is of no use on a map that has been edited.
    if (request_.rival && request_.rival->echo && race_id(setup) != raced) request_.rival.reset();
    rival_ = find_rival();
    best_ = saver_.best(setup);
    best_ticks_ = time_to_beat();
    unnamed_rank_.reset();
}

} // namespace ghostreef
