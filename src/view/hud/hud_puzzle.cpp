#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/play/puzzle_view.hpp"
#include "hud/hud_row.hpp"

namespace ghostreef {

namespace {

/// A light for each step that is left.
void draw_mine_clock(Stage const& stage, Puzzle const& puzzle, HudRow& row) {
    constexpr int width = 210;
    constexpr int mine = 34;
    Color const lit = fuse_is_short(puzzle) ? ink::coral : ink::brass;
    row.put_right({stage, {"", std::to_string(puzzle.fuse()), lit}, "00"});
    int const left = row.take_right(mine + width) + mine;
    auto const x_at = [&](int steps) { return left + width * steps / puzzle.full_fuse(); };
    int const gap = puzzle.full_fuse() <= 30 ? 3 : 0;
    for (int step = 0; step < puzzle.full_fuse(); ++step) {
        stage.fill({x_at(step), hud_line - 4, x_at(step + 1) - x_at(step) - gap, 8},
                   step < puzzle.fuse() ? lit : ink::selection);
    }
    stage.sprite(sprites::mine, {left - 20, hud_line}, hud_icon);
}

} // namespace

void draw_puzzle_hud(Stage const& stage, Puzzle const& puzzle) {
    draw_hud_band(stage);
    HudRow row;
    row.put_left({stage,
                  {tr("Steps"), std::to_string(puzzle.steps()),
                   puzzle.steps() > puzzle.par() ? ink::copper : ink::pearl},
                  "000"});
    row.put_left({stage, {tr("Par"), std::to_string(puzzle.par())}});
    draw_mine_clock(stage, puzzle, row);
    stage.text(tr_data(puzzle.maze().map.name), {(row.left + row.right) / 2, hud_line},
               {ink::glow, Align::centre, TextSize::large, row.room()});
}

} // namespace ghostreef
