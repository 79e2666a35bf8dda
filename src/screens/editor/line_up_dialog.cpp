#include "editor/line_up_dialog.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/sprites/figures.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

/// The map's own line-up, or else the one that the rules give it.
GhostIds ghosts_in_play(Draft const& draft, Rules const& rules, int level) {
    if (std::optional<GhostIds> const& named = draft.map().ghosts) return *named;
    GhostIds ids;
    for (Role const role : line_up(draft.checked().maze, rules, level))
        ids.push_back(rules.cast[role].id);
    return ids;
}

/// One more goes to the end of the line, and one fewer takes the last of its kind.
MenuItem head_count_item(Draft& draft, GhostIds const& ids, Character const& character) {
    return {.label = tr_data(character.name),
            .value = std::to_string(std::ranges::count(ids, character.id)),
            .change = [&draft, ids, id = character.id](int step) {
                GhostIds changed = ids;
                auto const last = std::ranges::find(changed.rbegin(), changed.rend(), id);
                if (step < 0 && last != changed.rend()) {
                    changed.erase(std::next(last).base());
                } else if (step > 0 && changed.size() < max_ghosts) {
                    changed.push_back(id);
                }
                if (changed != ids) draft.set(&Map::ghosts, std::optional{changed});
            }};
}

std::vector<MenuItem> line_up_items(Draft& draft, Rules const& rules, int level) {
    GhostIds const ids = ghosts_in_play(draft, rules, level);
    bool const is_own = draft.map().ghosts.has_value();
    // Choosing anew is also how ghosts that these rules lack are dropped.
    std::vector<MenuItem> items{{.label = tr("Chosen by"),
                                 .value = is_own ? tr("this map") : tr("the rules"),
                                 .change = [&draft, ids, is_own](int /*step*/) {
                                     draft.set(&Map::ghosts,
                                               is_own ? std::nullopt : std::optional{ids});
                                 }}};
    for (Character const& character : rules.cast)
        items.push_back(head_count_item(draft, ids, character));
    items.push_back({tr("Done"), stay});
    return items;
}

constexpr Size line_up_seat{104, 76};

void draw_line_up(Stage const& stage, GhostIds const& ids, Rules const& rules, Point corner) {
    for (int seat = 0; seat < max_ghosts; ++seat) {
        Rect const area =
            Rect{corner.x + seat % 2 * line_up_seat.width,
                 corner.y + seat / 2 * line_up_seat.height, line_up_seat.width, line_up_seat.height}
                .inset(3);
        draw_pane(stage, area);
        if (seat >= std::ssize(ids)) continue;
        auto const row = std::ranges::find(rules.cast, ids[seat], &Character::id);
        if (row == rules.cast.end()) {
            TextStyle const style{ink::coral, Align::centre, TextSize::small, area.width - 8};
            stage.paragraph(tr("{}\nis unknown", ids[seat]), area.centre() - Point{0, 10}, style,
                            2);
        } else {
            draw_ghost(stage, rules.cast, static_cast<int>(row - rules.cast.begin()), area.centre(),
                       74, 0);
        }
    }
}

} // namespace

Ask line_up_dialog(Draft& draft, Rules const& rules, int level) {
    return {.title = tr("The line-up"),
            .text = tr("Up to eight ghosts, of any kinds."),
            .items = [&draft, &rules, level] { return line_up_items(draft, rules, level); },
            .cancel = stay,
            .aside = {{2 * line_up_seat.width, max_ghosts / 2 * line_up_seat.height},
                      [&draft, &rules, level](Stage const& stage, Point corner) {
                          draw_line_up(stage, ghosts_in_play(draft, rules, level), rules, corner);
                      }}};
}

} // namespace ghostreef
