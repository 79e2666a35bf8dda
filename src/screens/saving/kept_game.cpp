#include "saving/kept_game.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/view/hud/hud.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

GameNotes notes_for(PlayGame const& request) {
    return {new_game_id(), request.practice,
            request.practice || request.pilot != PilotName::none || !request.bots.commands.empty()};
}

} // namespace

KeptGame::KeptGame(PlayGame request, GameSaver& saver)
    : request_(std::move(request)), saver_(saver), timeline_(request_.setup),
      notes_(notes_for(request_)) {}

KeptGame::KeptGame(PlayedReplay saved, GameSaver& saver)
    : request_{.setup = saved.timeline.run().setup(), .practice = saved.notes.practice},
      saver_(saver), timeline_(std::move(saved.timeline)), log_(std::move(saved.log)),
      notes_(std::move(saved.notes)) {
    saver_.take_up(replay());
}

bool KeptGame::is_kept() const {
    return request_.purpose == PlayGame::Purpose::real &&
           (request_.practice || !request_.is_only_watched());
}

std::optional<int> KeptGame::take_rank() {
    return std::exchange(unnamed_rank_, std::nullopt);
}

Events KeptGame::play(Input const& first, Input const& second) {
    notes_.speed = std::min(notes_.speed, saver_.settings().speed);
    Events const events = timeline_.play(first, second);
    log_.note(run(), events);
    // So a crash loses no more than the life in play. Nothing moves just then, to be held up.
    if (events.death || events.cleared || timeline_.tick() == 1) save();
    if (run().is_won() ? events.cleared : run().is_over()) finish();
    return events;
}

void KeptGame::rewind(Ticks ticks) {
    timeline_.seek(timeline_.tick() - ticks);
    log_.cut(timeline_.tick());
    is_given_up_ = false;
}

void KeptGame::save() {
    if (!is_kept() || timeline_.tick() == 0 || is_decided()) return;
    Replay game = replay();
    saver_.save_to_continue(game);
    notes_.id = game.notes.id;
}

void KeptGame::restart() {
    if (!is_decided()) {
        finish();
        if (unnamed_rank_)
            saver_.tell(tr("{} points went into the high scores", grouped(replay().score)));
    }
    start_anew(request_.setup.level);
}

void KeptGame::give_up(Ending ending) {
    finish(ending);
    is_given_up_ = true;
}

void KeptGame::leave() {
    if (!is_kept() && !is_decided()) finish();
    save();
}

void KeptGame::reload(GameSetup dive) {
    saver_.forget_saved(notes_.id);
    saver_.tell(tr("Dive reloaded"));
    request_.setup = std::move(dive);
    start_anew(request_.setup.level);
}

void KeptGame::reload(Maze maze) {
    int const level = run().state().level;
    GameSetup reloaded = request_.setup;
    reloaded.course = reloaded.course->with_maze(level, std::move(maze));
    reloaded.level = level;
    check_seats(reloaded);
    // A map's author tries it out many times, so only a game that has got somewhere is kept.
    bool const keeps_game = is_kept() && (level > run().setup().level || log_.second_half());
    if (keeps_game) {
        save();
    } else {
        saver_.forget_saved(notes_.id);
    }
    saver_.tell(keeps_game ? tr("Map reloaded. The game so far is under Continue")
                           : tr("Map reloaded"));
    request_.setup.course = reloaded.course;
    start_anew(level);
}

std::optional<std::int64_t> KeptGame::time_to_beat() const {
    return run().setup().dive ? saver_.dives().best_ticks(run().setup()) : std::nullopt;
}

void KeptGame::finish(Ending if_undecided) {
    if (!leaves_replay() || timeline_.tick() == 0) return;
    if (is_kept()) saver_.dives().record(timeline_, notes_);
    Replay game = replay();
    if (!is_decided()) game.ending = if_undecided;
    unnamed_rank_ = saver_.finish(game);
    notes_.id = game.notes.id;
}

void KeptGame::start_anew(int level) {
    GameSetup setup = request_.setup;
    setup.level = level;
    // A continued game brings its old logic and mazes along. A new one has neither.
    setup.logic = logic_version;
    if (setup.course->mode() == Mode::endless) setup.course = endless_course();
    timeline_ = Timeline{setup};
    log_ = GameLog{timeline_};
    notes_ = notes_for(request_);
    best_ = saver_.best(setup);
    best_ticks_ = time_to_beat();
    unnamed_rank_.reset();
    is_given_up_ = false;
}

} // namespace ghostreef
