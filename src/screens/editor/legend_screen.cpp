#include "files/handing_over.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/maps/map_filing.hpp"
#include "ghostreef/view/editor/editor_view.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/sprites/cell_figures.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ghostreef {
namespace {

/// The editor's tiles, but for the second submarine, which a file writes as the first.
std::vector<TileTraits> tiles_on_offer() {
    std::vector<TileTraits> tiles(tile_traits.begin(), tile_traits.end());
    std::erase_if(tiles, [](TileTraits const& brush) { return brush.cell == Cell::second_player; });
    return tiles;
}

/// A row for each kind of cell in a file, and beside them the maze as the answers so far make it.
class LegendScreen final : public Screen {
public:
    LegendScreen(AskLegend request, ForeignGrid grid, Context& context)
        : Screen(context), request_(std::move(request)), grid_(std::move(grid)),
          list_(context.mixer, list_pane.inset(8), 40) {
        read();
    }

    std::vector<Hint> hints() override {
        std::vector<Hint> hints{{{Button::up, Button::down}, tr("Move")}};
        if (row() != nullptr) {
            hints.push_back({{Button::left, Button::right}, tr("Change")});
            hints.push_back({{}, tr("Tile"), "0–9"});
        }
        hints.push_back({{Button::confirm}, row() != nullptr ? tr("Go on") : tr("Choose")});
        hints.push_back({{Button::back}, tr("Back")});
        return hints;
    }

    Next handle(WindowEvent const& event) override {
        if (goes_back(event, context_.mixer)) return go_back();
        if (std::optional<int> const tile = tile_chosen_by(event); tile && row() != nullptr) {
            answer(*tile);
            // A key that several tiles share steps through them, so the row stays.
            if (event.kind == WindowEvent::Kind::click ||
                std::ranges::count(tiles_, tiles_[*tile].key, &TileTraits::key) == 1)
                go_on();
            return {};
        }
        if (int const step = sideways(event); step != 0 && row() != nullptr) {
            std::optional<int> const now = tile_of(*row());
            answer(now ? cycled(*now, step, tile_count()) : 0);
        }
        // The pointer crosses other rows on its way to the tiles, so only a click selects.
        if (event.kind == WindowEvent::Kind::mouse_move || !list_.handle(event, rows())) return {};
        if (row() == nullptr) return save();
        if (event.kind == WindowEvent::Kind::press) go_on();
        return {};
    }

    void draw(Stage const& stage, float /*blend*/) override {
        int const heading_end = draw_heading(stage, tr("What is each cell?"));
        stage.text(shown(request_.file.filename()), {page_area.right(), 42},
                   {ink::soft, Align::right, TextSize::body, page_area.right() - heading_end - 30});
        draw_pane(stage, list_pane);
        draw_pane(stage, map_pane);
        list_.draw(stage, rows(), [&](int index, Rect area) { draw_row(stage, index, area); });
        draw_maze(stage);
        draw_tiles(stage);
        Remark const state = remark();
        stage.paragraph_within(state.text, {map_pane.centre().x, map_pane.bottom() - 46},
                               {state.color, Align::centre, TextSize::small, map_pane.width - 24},
                               40);
    }

private:
    static constexpr Rect list_pane{page_area.x, page_area.y, 300, page_area.height};
    static constexpr Rect map_pane{list_pane.right() + 12, page_area.y, 584, page_area.height};
    static constexpr Rect maze_field{map_pane.x + 8, map_pane.y + 8, map_pane.width - 16, 306};

    static constexpr Rect tile_button(int index) {
        constexpr int pitch = maze_field.width / static_cast<int>(tile_traits.size() - 1);
        return {map_pane.x + 9 + index * pitch, maze_field.bottom() + 8, pitch - 1, 46};
    }

    [[nodiscard]] int tile_count() const { return static_cast<int>(tiles_.size()); }

    /// The last one saves.
    [[nodiscard]] int rows() const { return static_cast<int>(grid_.rows.size()) + 1; }

    [[nodiscard]] LegendRow const* row() const {
        return list_.selected() < rows() - 1 ? &grid_.rows[list_.selected()] : nullptr;
    }

    [[nodiscard]] std::optional<int> tile_of(LegendRow const& cell) const {
        if (!cell.answer) return std::nullopt;
        return index_of(tiles_, *cell.answer, &TileTraits::cell);
    }

    [[nodiscard]] std::optional<int> tile_chosen_by(WindowEvent const& event) const {
        int const now = row() != nullptr ? tile_of(*row()).value_or(-1) : -1;
        for (int step = 1; step <= tile_count(); ++step) {
            int const index = (now + step) % tile_count();
            bool const has_key = event.freshly_presses(Button::none) &&
                                 event.character == static_cast<char32_t>(tiles_[index].key);
            if (has_key || event.clicks(tile_button(index))) return index;
        }
        return std::nullopt;
    }

    void answer(int tile) {
        grid_.rows[list_.selected()].answer = tiles_[tile].cell;
        context_.mixer.play(Sound::menu_move);
        read();
    }

    /// To the next cell that has no answer, or else to the row that saves.
    void go_on() {
        for (int step = 1; step <= rows(); ++step) {
            int const index = (list_.selected() + step) % rows();
            if (index == rows() - 1 || grid_.rows[index].answer) continue;
            list_.select(index, rows());
            return;
        }
        list_.select(rows() - 1, rows());
    }

    void read() {
        checked_ = read_map(grid_.text(), shown(request_.file.stem()),
                            context_.choices.rules.values->ghost_ids());
        // Until all is answered, they would blame what only stands in.
        if (grid_.unanswered() > 0) checked_.problems.clear();
    }

    Next save() {
        if (grid_.unanswered() > 0) {
            context_.mixer.play(Sound::thud);
            go_on();
            return {};
        }
        Path const copy = save_with_legend(request_.file, grid_, context_.folders);
        context_.notices.tell(tr("Saved as {}", shown_place(copy, context_.host)));
        if (!request_.edit && checked_.ok())
            return replace_with(play_map(checked_.maze, copy, context_.choices.rules,
                                         context_.choices.level, fresh_seed()));
        EditMap edit = request_.edit.value_or(EditMap{});
        edit.file = copy;
        return replace_with(std::move(edit));
    }

    [[nodiscard]] Remark remark() const {
        if (int const open = grid_.unanswered(); open > 0)
            return {tr_n("{} kind of cell is unknown. The answers go into a copy of your file.",
                         "{} kinds of cell are unknown. The answers go into a copy of your file.",
                         open),
                    ink::soft};
        if (Problem const* const error = checked_.first_error())
            return {tr("{}. The copy opens in the editor.", remark_on(*error).text), ink::coral};
        if (!checked_.problems.empty()) return remark_on(checked_.problems.front());
        return {tr("✓ Ready to play: {} × {}, {}", checked_.maze.width(), checked_.maze.height(),
                   tr_n("{} pearl", "{} pearls", checked_.maze.dots))};
    }

    void draw_row(Stage const& stage, int index, Rect area) const {
        int const y = area.centre().y;
        bool const is_selected = index == list_.selected();
        if (index == rows() - 1) {
            Color const lit = is_selected ? ink::brass : ink::glow;
            stage.text(tr("Save a copy"), area.centre(),
                       {grid_.unanswered() > 0 ? ink::faint : lit, Align::centre, TextSize::body,
                        area.width - 16});
            return;
        }
        LegendRow const& cell = grid_.rows[index];
        Rect const cap{area.x + 8, y - 14, 44, 28};
        stage.panel(cap, ink::frame, ink::night);
        stage.text(
            cell.name, cap.centre(),
            {is_selected ? ink::brass : ink::pearl, Align::centre, TextSize::body, cap.width - 6});
        stage.text(fmt::format("×{}", cell.tiles.size()), {cap.right() + 6, y},
                   {ink::soft, Align::left, TextSize::small, 48});
        std::optional<int> const tile = tile_of(cell);
        if (tile)
            draw_cell_icon(stage, tiles_[*tile].cell, centred_on({area.x + 122, y}, {28, 28}));
        stage.text(tile ? tr(tiles_[*tile].name) : "?", {area.x + 142, y},
                   {tile ? ink::glow : ink::copper, Align::left, TextSize::body, area.width - 148});
    }

    void draw_maze(Stage const& stage) const {
        Maze const& maze = checked_.maze;
        if (maze.width() == 0) return;
        Canvas& canvas = stage.canvas();
        Tile const focus = row() != nullptr ? row()->tiles.front() : maze.player_start.first;
        Camera const camera =
            frame_maze(maze, stage.to_pixels(maze_field), stage.to_pixels(32), centre_of(focus));
        canvas.clip(camera.field);
        draw_draft(canvas, camera, checked_, *context_.choices.rules.values);
        for (LegendRow const& cell : grid_.rows) {
            bool const is_selected = &cell == row();
            int const size = camera.tile * (cell.name.size() > 2 ? 2 : 3) / 5;
            for (Tile const tile : cell.tiles) {
                Rect const square = camera.square(tile);
                if (!camera.shows(square.centre())) continue;
                if (!cell.answer) {
                    canvas.fill(square.inset(1), is_selected ? ink::selection : ink::panel);
                    canvas.text(cell.name,
                                square.centre() - Point{canvas.text_width(cell.name, size) / 2, 0},
                                size, is_selected ? ink::brass : ink::soft, Rim::none);
                }
                if (is_selected) canvas.outline(square, 1, ink::brass);
            }
        }
        canvas.clip(std::nullopt);
    }

    void draw_tiles(Stage const& stage) const {
        for (int index = 0; index < tile_count(); ++index) {
            Rect const button = tile_button(index);
            if (row() != nullptr && tile_of(*row()) == index) {
                draw_selection(stage, button);
            } else {
                stage.panel(button, ink::selection, ink::night);
            }
            draw_cell_icon(stage, tiles_[index].cell,
                           centred_on({button.centre().x, button.y + 15}, {22, 22}));
            stage.text(capitalised({&tiles_[index].key, 1}),
                       {button.centre().x, button.bottom() - 10},
                       {.color = ink::soft,
                        .align = Align::centre,
                        .size = TextSize::small,
                        .may_grow = false});
        }
    }

    AskLegend request_;
    ForeignGrid grid_;
    ListCursor list_;
    std::vector<TileTraits> tiles_ = tiles_on_offer();
    CheckedMap checked_; ///< As the answers so far make it.
};

} // namespace

ScreenPtr make_legend(AskLegend request, ForeignGrid grid, Context& context) {
    return std::make_unique<LegendScreen>(std::move(request), std::move(grid), context);
}

} // namespace ghostreef
