#include "dialogs/hunt_story.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/hud.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/sprites/figures.hpp"
#include "widgets/seat_figures.hpp"

#include <array>
#include <cstdlib>

namespace ghostreef {
namespace {

constexpr Size hunt_story_size{500, 330};

/// One player's turn in the submarine.
struct Half {
    std::int64_t score = 0;
    int level = 1;
    std::int64_t ticks = 0;
    int ghosts = 0;
};

void draw_half(Stage const& stage, Half const& half, int seat, bool won, Rect area) {
    int const x = area.centre().x;
    stage.panel(area, won ? ink::brass : ink::frame, won ? ink::selection : ink::panel);
    stage.sprite(submarine_sprite(seat == 0 ? Direction::right : Direction::left, 0, seat),
                 {x, area.y + 58}, 124);
    if (won) stage.sprite(sprites::star, {area.right() - 32, area.y + 32}, 76);
    stage.text(player_name(seat), {x, area.y + 118},
               {seat_color(seat), Align::centre, TextSize::large});
    stage.text(grouped(half.score), {x, area.y + 158},
               {won ? ink::brass : ink::pearl, Align::centre, TextSize::heading, area.width - 12});
    stage.fill({area.x + 20, area.y + 192, area.width - 40, 1}, ink::frame);
    int const y = area.y + 232;
    constexpr int pitch = 76;
    draw_tally(stage, {x - pitch, y}, std::to_string(half.level), tr("Depth"), pitch - 8);
    draw_tally(stage, {x, y}, as_time(half.ticks), tr("Time"), pitch - 8);
    // Translators: how many ghosts were burst. It has room for about eight letters.
    draw_tally(stage, {x + pitch, y}, grouped(half.ghosts), tr("Burst"), pitch - 8);
}

} // namespace

void draw_half_time(Stage const& stage, GameRun const& run, Point centre, std::int64_t age) {
    Rect const box = centred_on(centre, {560, 340});
    draw_plaque(stage, box);
    stage.text(tr("Half time: change sides"), {centre.x, box.y + 40},
               {ink::pearl, Align::centre, TextSize::heading, box.width - 24});
    stage.text(tr("The score to beat"), {centre.x, box.y + 88}, {ink::soft, Align::centre});
    stage.text(grouped(hunt_scores(run.state())[0]), {centre.x, box.y + 124},
               {ink::brass, Align::centre, TextSize::heading});
    stage.fill({box.x + 40, box.y + 160, box.width - 80, 1}, ink::frame);

    Point const hunter{centre.x - 130, box.y + 228};
    Point const diver{centre.x + 130, hunter.y};
    draw_hunter(stage, run.level().rules().cast, 0, hunter, 100, age);
    draw_submarine(stage, diver, 124, age, Direction::right, false, 1);
    stage.text(tr("{} hunts", player_name(0)), hunter + Point{0, 76},
               {seat_color(0), Align::centre, TextSize::large});
    stage.text(tr("{} dives", player_name(1)), diver + Point{0, 76},
               {seat_color(1), Align::centre, TextSize::large});
}

Aside hunt_story_of(GameRun const& run, GameLog const& log) {
    State const& state = run.state();
    std::int64_t const turn = log.second_half().value_or(state.tick);
    std::array const halves{
        Half{state.first_half_score, state.first_half_level, turn, log.ghosts_eaten(0, turn)},
        Half{state.score, state.level, state.tick - turn, log.ghosts_eaten(turn, state.tick)}};
    std::optional<int> const winner = hunt_winner(state);
    std::string const lead = grouped(std::abs(halves[0].score - halves[1].score));
    std::string const title =
        winner ? tr("{} wins by {}", player_name(*winner), lead) : tr("A draw");

    return {hunt_story_size, [=](Stage const& stage, Point corner) {
                constexpr Size column{242, 276};
                stage.text(title, corner + Point{hunt_story_size.width / 2, 18},
                           {winner ? seat_color(*winner) : ink::pearl, Align::centre,
                            TextSize::heading, hunt_story_size.width});
                for (int seat = 0; seat < most_seats; ++seat) {
                    draw_half(stage, halves[seat], seat, seat == winner,
                              {corner.x + seat * (hunt_story_size.width - column.width),
                               corner.y + hunt_story_size.height - column.height, column.width,
                               column.height});
                }
            }};
}

} // namespace ghostreef
