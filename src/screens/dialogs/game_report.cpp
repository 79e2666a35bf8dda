#include "dialogs/game_report.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/sprites/figures.hpp"
#include "widgets/seat_figures.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace ghostreef {
namespace {

constexpr int report_width = 530;
constexpr int report_head = 122; ///< The title and the tallies.
constexpr std::size_t most_losses_told = 5;

struct ReportedLoss {
    GameLog::Loss loss;
    std::string place;
    Grid<Cell> cells;
};

struct Report {
    std::shared_ptr<Rules const> rules;
    std::string title;
    std::int64_t ticks = 0;
    std::int64_t dots = 0;
    int ghosts = 0;
    std::size_t near_misses = 0;
    std::size_t finds = 0;
    std::optional<int> rescues{}; ///< Only a crew has any.
    std::vector<Bonus> kinds_found{};
    std::size_t earlier_losses = 0; ///< Those that there is no room to tell of.
    std::vector<ReportedLoss> losses{};

    [[nodiscard]] int rows() const {
        return static_cast<int>(losses.size()) + int{earlier_losses > 0};
    }
    [[nodiscard]] int row_height() const { return rows() > 4 ? 48 : 58; }
};

Phrase whereabouts(Maze const& maze, Tile tile) {
    constexpr int close_by = 4;
    // Translators: where in the maze a hull was lost.
    constexpr std::array ninths{
        phrase("At the top left"),    phrase("At the top"),    phrase("At the top right"),
        phrase("On the left"),        phrase("In the middle"), phrase("On the right"),
        phrase("At the bottom left"), phrase("At the bottom"), phrase("At the bottom right")};
    if (maze.map.cells[tile] == Cell::tunnel) return phrase("In the kelp");
    if (maze.house && squared_distance(tile, maze.house->doorstep.first) <= close_by * close_by)
        return phrase("By the wreck");
    auto const third = [](int at, int length) { return (6 * at + 3) / (2 * length); };
    return ninths[3 * third(tile.y, maze.height()) + third(tile.x, maze.width())];
}

Image paint_chart(Grid<Cell> const& cells, Size size) {
    Image chart{{cells.width(), cells.height()}, ink::night};
    cells.for_each_tile([&](Tile tile) {
        if (!is_floor(cells[tile])) chart[{tile.x, tile.y}] = ink::frame.argb();
    });
    return chart.resized(size);
}

/// A small chart of the maze, with a mark where the hull was lost.
void draw_chart(Stage const& stage, ReportedLoss const& told, Point centre) {
    constexpr Size room{78, 42};
    int const width = told.cells.width();
    int const height = told.cells.height();
    Size const size{std::clamp(room.height * width / height, 4, room.width),
                    std::clamp(room.width * height / width, 4, room.height)};
    Rect const area = centred_on(centre, size);
    Rect const pixels = stage.to_pixels(area);
    std::size_t version = width;
    told.cells.for_each_tile(
        [&](Tile tile) { version = version * 31 + std::size_t{is_floor(told.cells[tile])}; });
    stage.canvas().picture(picture_name("chart", told.loss.level), version, pixels.corner(),
                           [&] { return paint_chart(told.cells, pixels.size()); });
    Point const mark{area.x + (2 * told.loss.tile.x + 1) * size.width / (2 * width),
                     area.y + (2 * told.loss.tile.y + 1) * size.height / (2 * height)};
    stage.panel(centred_on(mark, {8, 8}), ink::pearl, ink::coral);
}

void draw_loss(Stage const& stage, Report const& report, ReportedLoss const& told, Point left) {
    constexpr int room = report_width - 150;
    std::span<Character const> const cast = report.rules->cast;
    std::optional<Role> const role = told.loss.role;
    if (role) {
        draw_ghost(stage, cast, *role, left + Point{28, 0}, 50, 0);
    } else {
        stage.sprite({&sheets::dented, 1}, left + Point{28, 0}, 60);
    }
    stage.text(role ? tr("Caught by {}", tr_data(cast[*role].name)) : tr("Out of air"),
               left + Point{62, -10}, {ink::pearl, Align::left, TextSize::body, room});
    // Translators: a place in the maze, and a time.
    stage.text(tr("{}, after {}", told.place, as_time(told.loss.tick)), left + Point{62, 11},
               {ink::soft, Align::left, TextSize::small, room});
    draw_chart(stage, told, left + Point{report_width - 39, 0});
}

void draw_crew(Stage const& stage, int rescues, Point centre) {
    stage.sprite(submarine_sprite(Direction::right, 0, 0), centre - Point{22, 0}, 56);
    stage.sprite(submarine_sprite(Direction::left, 0, 1), centre + Point{22, 0}, 56);
    stage.text(tr_n("{} rescue", "{} rescues", rescues), centre + Point{0, 28},
               {ink::weed, Align::centre, TextSize::small});
}

void draw_report(Stage const& stage, Report const& report, Point corner) {
    constexpr int crew_width = 130;
    stage.text(report.title, corner + Point{0, 16},
               {ink::pearl, Align::left, TextSize::heading,
                report_width - (report.rescues ? crew_width : 0)});
    if (report.rescues) draw_crew(stage, *report.rescues, corner + Point{report_width - 56, 4});
    constexpr int pitch = report_width / 5;
    auto const column = [&](int index) { return corner + Point{pitch / 2 + index * pitch, 78}; };
    constexpr int room = pitch - 6;
    draw_tally(stage, column(0), as_time(report.ticks), tr("Time"), room);
    draw_tally(stage, column(1), grouped(report.dots), tr("Pearls"), room);
    draw_tally(stage, column(2), grouped(report.ghosts), tr("Ghosts burst"), room);
    draw_tally(stage, column(3), std::to_string(report.near_misses), tr("Near misses"), room);
    draw_tally(stage, column(4), std::to_string(report.finds), tr("Salvage"), room);
    // The kinds lie in a row at the right end of the line below.
    for (int place = 0; Bonus const kind : report.kinds_found)
        stage.sprite(sprites::bonus(kind),
                     corner + Point{report_width - 14 - 26 * place++, report_head - 6}, 32);
    stage.fill({corner.x, corner.y + report_head - 8,
                report_width - 26 * static_cast<int>(report.kinds_found.size()), 1},
               ink::frame);

    Point left = corner + Point{0, report_head + report.row_height() / 2};
    if (report.earlier_losses > 0) {
        stage.text(tr_n("{} hull was lost before these", "{} hulls were lost before these",
                        report.earlier_losses),
                   left + Point{62, 0}, {ink::soft});
        left.y += report.row_height();
    }
    for (ReportedLoss const& told : report.losses) {
        draw_loss(stage, report, told, left);
        left.y += report.row_height();
    }
}

constexpr Size hunt_report_size{500, 330};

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

/// Both halves of a Hunt that is over, side by side.
SidePicture hunt_report_of(GameRun const& run, GameLog const& log) {
    State const& state = run.state();
    std::int64_t const turn = log.second_half().value_or(state.tick);
    std::array const halves{
        Half{state.first_half_score, state.first_half_level, turn, log.ghosts_eaten(0, turn)},
        Half{state.score, state.level, state.tick - turn, log.ghosts_eaten(turn, state.tick)}};
    std::optional<int> const winner = hunt_winner(state);
    std::string const lead = grouped(std::abs(halves[0].score - halves[1].score));
    std::string const title =
        winner ? tr("{} wins by {}", player_name(*winner), lead) : tr("A draw");

    return {hunt_report_size, [=](Stage const& stage, Point corner) {
                constexpr Size column{242, 276};
                stage.text(title, corner + Point{hunt_report_size.width / 2, 18},
                           {winner ? seat_color(*winner) : ink::pearl, Align::centre,
                            TextSize::heading, hunt_report_size.width});
                for (int seat = 0; seat < most_seats; ++seat) {
                    draw_half(stage, halves[seat], seat, seat == winner,
                              {corner.x + seat * (hunt_report_size.width - column.width),
                               corner.y + hunt_report_size.height - column.height, column.width,
                               column.height});
                }
            }};
}

} // namespace

SidePicture report_of(GameRun const& run, GameLog const& log) {
    GameSetup const& setup = run.setup();
    State const& state = run.state();
    if (state.has_hunter()) return hunt_report_of(run, log);
    Report report{setup.rules.values,
                  setup.dive() != nullptr ? tr_data(run.level().maze().map.name)
                                          : tr("You reached depth {}", state.level),
                  state.tick,
                  log.dots_eaten(state),
                  log.ghosts_eaten(0, state.tick),
                  log.near_misses(0, state.tick).size(),
                  log.finds().size()};
    if (state.has_mate()) report.rescues = log.rescues();
    for (GameLog::Find const& find : log.finds()) {
        if (std::ranges::count(report.kinds_found, find.bonus) == 0)
            report.kinds_found.push_back(find.bonus);
    }
    // The line that sums up the earlier ones takes a row too.
    std::span const losses{log.losses()};
    if (losses.size() > most_losses_told + 1)
        report.earlier_losses = losses.size() - most_losses_told;
    for (GameLog::Loss const& loss : losses.subspan(report.earlier_losses)) {
        Maze const maze = setup.maze(loss.level);
        std::string const place = tr(whereabouts(maze, loss.tile));
        report.losses.push_back(
            {loss, setup.dive() != nullptr ? place : tr("Depth {}", loss.level) + "  ·  " + place,
             maze.map.cells});
    }
    Size const size{report_width, report_head + report.rows() * report.row_height()};
    return {size, [report = std::move(report)](Stage const& stage, Point corner) {
                draw_report(stage, report, corner);
            }};
}

} // namespace ghostreef
