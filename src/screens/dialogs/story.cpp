#include "dialogs/story.hpp"

#include "dialogs/hunt_story.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/hud.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/sprites/figures.hpp"

#include <algorithm>
#include <array>

namespace ghostreef {
namespace {

constexpr int story_width = 530;
constexpr int story_head = 122; ///< The title and the tallies.
constexpr std::size_t most_losses_told = 5;

struct ToldLoss {
    GameLog::Loss loss;
    std::string place;
    Grid<Cell> cells;
};

struct Story {
    std::shared_ptr<Rules const> rules;
    std::string title;
    std::int64_t ticks = 0;
    std::int64_t dots = 0;
    int ghosts = 0;
    std::size_t finds = 0;
    std::optional<int> rescues{}; ///< Only a crew has any.
    std::vector<Bonus> kinds_found{};
    std::size_t earlier_losses = 0; ///< Those that there is no room to tell of.
    std::vector<ToldLoss> losses{};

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
void draw_chart(Stage const& stage, ToldLoss const& told, Point centre) {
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

void draw_loss(Stage const& stage, Story const& story, ToldLoss const& told, Point left) {
    constexpr int room = story_width - 150;
    std::span<Character const> const cast = story.rules->cast;
    std::optional<Role> const role = told.loss.role;
    if (role) {
        draw_ghost(stage, cast, *role, left + Point{28, 0}, 60, 0);
    } else {
        stage.sprite({&sheets::dented, 1}, left + Point{28, 0}, 60);
    }
    stage.text(role ? tr("Caught by {}", tr_data(cast[*role].name)) : tr("Out of air"),
               left + Point{62, -10}, {ink::pearl, Align::left, TextSize::body, room});
    // Translators: a place in the maze, and a time.
    stage.text(tr("{}, after {}", told.place, as_time(told.loss.tick)), left + Point{62, 11},
               {ink::soft, Align::left, TextSize::small, room});
    draw_chart(stage, told, left + Point{story_width - 39, 0});
}

void draw_crew(Stage const& stage, int rescues, Point centre) {
    stage.sprite(submarine_sprite(Direction::right, 0, 0), centre - Point{22, 0}, 56);
    stage.sprite(submarine_sprite(Direction::left, 0, 1), centre + Point{22, 0}, 56);
    stage.text(tr_n("{} rescue", "{} rescues", rescues), centre + Point{0, 28},
               {ink::weed, Align::centre, TextSize::small});
}

void draw_story(Stage const& stage, Story const& story, Point corner) {
    constexpr int crew_width = 130;
    stage.text(story.title, corner + Point{0, 16},
               {ink::pearl, Align::left, TextSize::heading,
                story_width - (story.rescues ? crew_width : 0)});
    if (story.rescues) draw_crew(stage, *story.rescues, corner + Point{story_width - 56, 4});
    auto const kinds = static_cast<int>(story.kinds_found.size());
    int const pitch = (story_width - 28 * std::min(kinds, 4)) / 4;
    auto const column = [&](int index) { return corner + Point{pitch / 2 + index * pitch, 78}; };
    draw_tally(stage, column(0), as_time(story.ticks), tr("Time"));
    draw_tally(stage, column(1), grouped(story.dots), tr("Pearls"));
    draw_tally(stage, column(2), grouped(story.ghosts), tr("Ghosts burst"));
    draw_tally(stage, column(3), std::to_string(story.finds), tr("Salvage"));
    for (int i = 0; i < kinds; ++i) {
        Point const place{56 + i % 4 * 28, kinds > 4 ? i / 4 * 28 - 12 : 0};
        stage.sprite(sprites::bonus(story.kinds_found[i]), column(3) + place, 36);
    }
    stage.fill({corner.x, corner.y + story_head - 8, story_width, 1}, ink::frame);

    Point left = corner + Point{0, story_head + story.row_height() / 2};
    if (story.earlier_losses > 0) {
        stage.text(tr_n("{} hull was lost before these", "{} hulls were lost before these",
                        story.earlier_losses),
                   left + Point{62, 0}, {ink::soft});
        left.y += story.row_height();
    }
    for (ToldLoss const& told : story.losses) {
        draw_loss(stage, story, told, left);
        left.y += story.row_height();
    }
}

} // namespace

Aside story_of(GameRun const& run, GameLog const& log) {
    GameSetup const& setup = run.setup();
    State const& state = run.state();
    if (state.has_hunter()) return hunt_story_of(run, log);
    Story story{setup.rules.values,
                setup.dive() != nullptr ? tr_data(run.level().maze().map.name)
                                        : tr("You reached depth {}", state.level),
                state.tick,
                log.dots_eaten(state),
                log.ghosts_eaten(0, state.tick),
                log.finds().size()};
    if (state.has_mate()) story.rescues = log.rescues();
    for (GameLog::Find const& find : log.finds()) {
        if (std::ranges::count(story.kinds_found, find.bonus) == 0)
            story.kinds_found.push_back(find.bonus);
    }
    // The line that sums up the earlier ones takes a row too.
    std::span const losses{log.losses()};
    if (losses.size() > most_losses_told + 1)
        story.earlier_losses = losses.size() - most_losses_told;
    for (GameLog::Loss const& loss : losses.subspan(story.earlier_losses)) {
        Maze const maze = setup.maze(loss.level);
        std::string const place = tr(whereabouts(maze, loss.tile));
        story.losses.push_back(
            {loss, setup.dive() != nullptr ? place : tr("Depth {}", loss.level) + "  ·  " + place,
             maze.map.cells});
    }
    Size const size{story_width, story_head + story.rows() * story.row_height()};
    return {size, [story = std::move(story)](Stage const& stage, Point corner) {
                draw_story(stage, story, corner);
            }};
}

} // namespace ghostreef
