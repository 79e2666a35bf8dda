#include "play/waits.hpp"

#include "descent/zone_chart.hpp"
#include "ghostreef/game/step.hpp"
#include "ghostreef/mazegen/generator.hpp"

namespace ghostreef {
namespace {

/// Whether a person sets out to play it, and so reads its cards.
bool is_read(PlayGame const& request) {
    return request.purpose == PlayGame::Purpose::real && !request.is_only_watched();
}

/// That of what the last shaft has brought, if anything.
Sound sound_of_card(Level const& level) {
    ShaftOffer const& arrival = level.arrival();
    if (arrival.reward == nullptr) return Sound::card;
    if (arrival.reward->look < emblems_with_sound)
        return static_cast<Sound>(static_cast<int>(Sound::flash) + arrival.reward->look);
    return arrival.kind == Reward::hull ? Sound::extra_life : Sound::bonus_taken;
}

} // namespace

Waits::Waits(ActiveGame const& game, Seats const& seats, std::optional<Practice> const& practice,
             Context& context)
    : game_(game), seats_(seats), practice_(practice), context_(context),
      interlude_(is_read(game.request()) ? &context.dives : nullptr) {}

Waits::Verdict Waits::before_tick() {
    is_hurried_ = is_hurried();
    is_under_dialog_ = false;
    // A summary comes before the next maze is built, and a card after.
    bool const is_reading = waits_for_reader();
    if (!is_reading || state().phase != Phase::cleared) {
        if (std::optional<ShowBuilding> const maze = maze_to_build())
            return {.maze_to_build = maze};
    }
    announce_interlude();
    if (is_reading) return {Reason::reading};
    return {waits_for_steering() ? Reason::steering : Reason::none};
}

bool Waits::shows_interlude() const {
    return runs_freely() && interlude_.shows(game_.run(), game_.log());
}

void Waits::hurry_for(WindowEvent const& event) {
    if (can_be_hurried() && (fresh_direction(event) || event.freshly_presses(Button::confirm)))
        is_hurried_ = true;
}

bool Waits::can_be_hurried() const {
    return !is_hurried_ && follows_a_loss() && runs_freely() && seats_.has_person();
}

JunctionAssist* Waits::junction_assist() {
    bool const is_on =
        context_.saver.settings().junction_assist && seats_.has_person() && runs_freely();
    return is_on ? &junctions_.assist() : nullptr;
}

bool Waits::dismiss(WindowEvent const& event) {
    return shows_interlude() && interlude_.dismiss(event, game_.run(), game_.log());
}

void Waits::restart() {
    level_built_ = state().tick > 0 ? state().level : 0;
    interlude_.restart();
}

void Waits::jump() {
    interlude_.jump_to(state());
    junctions_.stop();
    countdown_.stop();
    is_hurried_ = false;
}

void Waits::interrupt() {
    is_under_dialog_ = true;
    countdown_.stop();
    if (context_.saver.settings().resume_countdown && !shows_interlude()) countdown_.start();
}

void Waits::draw(Stage const& stage, GameDisplay const& display) const {
    if (shows_interlude()) {
        // A reef's card would stick out from under the pause, which tells the same.
        if (!is_under_dialog_ || !game_.is_descent())
            interlude_.draw(stage, game_.run(), game_.log(), seats_.lamp_keys(state()));
    } else {
        display.draw_call(stage, game_.run());
    }
    junctions_.draw(stage, display, game_.run());
    countdown_.draw(stage, display, game_.run(), seats_);
}

bool Waits::runs_freely() const {
    return !practice_ || practice_->hold == Practice::Hold::none;
}

bool Waits::follows_a_loss() const {
    // At its start hands are still steering, and at its end eyes must find the submarine.
    constexpr Ticks left_alone = ticks_per_second / 2;
    if (state().phase == Phase::dying) return state().phase_age >= left_alone;
    return state().phase == Phase::ready && state().life.after_death &&
           state().phase_age < game_.run().level().rules().pauses.ready - left_alone;
}

bool Waits::waits_for_reader() {
    return shows_interlude() && seats_.has_person() &&
           game_.request().purpose != PlayGame::Purpose::trial &&
           interlude_.holds(game_.run(), game_.log());
}

bool Waits::waits_for_steering() {
    bool const assists = junction_assist() != nullptr;
    if (!assists) junctions_.stop();
    bool const is_at_junction = assists && junctions_.holds(game_.run(), seats_);
    // Where the game stands still anyway, there is nothing to get ready for.
    bool const is_still =
        is_at_junction || !runs_freely() || shows_interlude() || state().phase > Phase::ghost_eaten;
    if (is_still || !seats_.has_person()) countdown_.stop();
    return is_at_junction || countdown_.holds(context_.mixer);
}

std::optional<ShowBuilding> Waits::maze_to_build() {
    GameRun const& run = game_.run();
    bool const is_next =
        level_is_over(state(), run.level()) && state().level < last_level && !run.is_won();
    int const level = state().level + int{is_next};
    if (!run.setup().generates_mazes() || level <= level_built_) return std::nullopt;
    level_built_ = level;
    auto maze =
        std::make_shared<GeneratedMaze const>(run.setup().mode->generate(run.setup(), level));
    if (maze->pieces.empty()) return std::nullopt;
    ShowBuilding show{run.setup().seed, level, std::move(maze)};
    if (game_.is_descent()) show.last_level = descent_of(run.level().rules()).lair_level();
    return show;
}

void Waits::announce_interlude() {
    bool const shows = shows_interlude() && game_.request().purpose != PlayGame::Purpose::demo;
    if (shows && !is_announced_) context_.mixer.play(sound_of_card(game_.run().level()));
    is_announced_ = shows;
}

} // namespace ghostreef
