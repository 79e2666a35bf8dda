#include "widgets/map_list.hpp"

#include "context.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/play/maze_view.hpp"
#include "ghostreef/view/play/puzzle_view.hpp"

namespace ghostreef {
namespace {

constexpr Rect list_pane{page_area.x, page_area.y, 408, page_area.height};
constexpr Rect preview_pane{452, page_area.y, 476, page_area.height};
constexpr Rect preview_picture{preview_pane.x + 14, preview_pane.y + 14, preview_pane.width - 28,
                               276};

/// Returns its width.
int draw_mark(Stage const& stage, std::string const& mark, Point right) {
    if (mark.empty()) return 0;
    stage.text(mark, right, {ink::copper, Align::right, TextSize::small});
    return stage.text_width(mark, TextSize::small);
}

void draw_preview(Stage const& stage, MapListScreen::Entry const& entry) {
    constexpr Rect picture = preview_picture;
    if (entry.maze != nullptr) {
        draw_thumbnail(stage, *entry.maze, picture, "preview");
    } else {
        stage.panel(picture.inset(30), ink::frame, ink::panel);
        stage.text("+", picture.centre(), {ink::glow, Align::centre, TextSize::heading});
    }
    Point const name{picture.x + 6, picture.bottom() + 26};
    int const taken =
        entry.stars ? 110 : draw_mark(stage, entry.mark, {picture.right() - 6, name.y});
    stage.text(entry.name, name,
               {ink::pearl, Align::left, TextSize::large, picture.width - taken - 28});
    if (entry.stars) draw_stars(stage, {picture.right() - 56, name.y}, *entry.stars, 48);
    stage.paragraph(
        entry.about, name + Point{0, 32},
        {entry.is_broken ? ink::coral : ink::soft, Align::left, TextSize::body, picture.width - 12},
        3);
}

} // namespace

MapListScreen::MapListScreen(Context& context, Phrase heading, std::vector<std::string> actions)
    : Screen(context), cursor_(context.mixer, list_pane.inset(10), 50), heading_(heading),
      actions_(std::move(actions)) {}

std::vector<Hint> MapListScreen::hints() {
    std::vector<Hint> hints{{arrow_buttons, tr("Move")},
                            {{Button::confirm}, tr("Choose")},
                            {{Button::back}, tr("Back")}};
    add_warnings_hint(hints, warnings_);
    return hints;
}

Stage MapListScreen::framed(Stage const& whole) {
    return stacked_page(whole, preview_pane, list_pane);
}

std::optional<MapListScreen::Entry> MapListScreen::if_broken(CheckedMap const& checked,
                                                             std::string const& name) {
    Problem const* const error = checked.first_error();
    if (error == nullptr) return std::nullopt;
    bool const is_foreign = checked.unknown_cells > 1;
    return Entry{.name = name,
                 .detail = is_foreign ? tr("Unknown cells") : tr("It has an error"),
                 .about = is_foreign ? tr("Some of its cells are no tiles of this game. Open it "
                                          "from the list of maps to say what each one is.")
                                     : describe_in_window(*error),
                 .maze = &checked.maze,
                 .is_broken = true};
}

std::string MapListScreen::credit(Path const& file, std::string const& author) {
    std::string const name = shown(file.filename());
    // Translators: a file's name and its author.
    return author.empty() ? name : tr("{}, by {}", name, tr_data(author));
}

Next MapListScreen::handle(WindowEvent const& event) {
    if (goes_back(event, context_.mixer)) return go_back();
    if (asks_for_warnings(event, warnings_box_)) return go_to(warnings_dialog(warnings_));
    // A finger cannot hover, so its first tap on a row shows the map and the row's buttons.
    if (event.is_touch() && event.kind == WindowEvent::Kind::mouse_move) return {};
    int const before = cursor_.selected();
    bool const chosen = cursor_.handle(event, rows());
    if (event.is_touch() && cursor_.selected() != before) return {};
    action_ = std::clamp(action_ + sideways(event), 0, action_count() - 1);
    for (int index = 0; index < action_count(); ++index) {
        if (button(index).contains(event.at)) action_ = index;
    }
    if (event.character == WindowEvent::delete_key) return erase(cursor_.selected());
    if (!chosen) return stay();
    context_.mixer.play(Sound::menu_choose);
    return choose(cursor_.selected());
}

void MapListScreen::draw(Stage const& stage, float /*blend*/) {
    draw_heading(stage, tr(heading_));
    draw_list(stage);
}

void MapListScreen::draw_list(Stage const& stage) {
    // The buttons leave the selected row's name about half of the row.
    button_width_ = std::min(widest_action(stage) + 20, 204 / action_count());
    draw_pane(stage, list_pane);
    draw_pane(stage, preview_pane);
    cursor_.draw(stage, rows(), [&](int index, Rect /*row*/) {
        Entry const entry = entry_at(index);
        draw_row(stage, index, entry);
        if (index != cursor_.selected()) return;
        draw_preview(stage, entry);
        warnings_ = entry.warnings;
        warnings_box_ = draw_warnings(stage, warnings_, preview_picture);
    });
}

void MapListScreen::draw_row(Stage const& stage, int index, Entry const& entry) const {
    Rect const row = cursor_.row(index);
    bool const selected = index == cursor_.selected();
    int const left = row.x + 14;
    int const mark =
        selected ? 0 : draw_mark(stage, entry.mark, {row.right() - 14, row.centre().y});
    int const room = (selected ? button(0).x : row.right() - std::max(mark + 26, 90)) - left - 4;
    stage.text(entry.name, {left, row.y + 15},
               {selected ? ink::brass : ink::pearl, Align::left, TextSize::body, room});
    bool const warns = !entry.is_broken && !entry.warnings.empty();
    Color const calm = warns ? ink::copper : ink::soft;
    stage.text(warns ? tr_n("{} warning", "{} warnings", entry.warnings.size()) : entry.detail,
               {left, row.y + 37},
               {entry.is_broken ? ink::coral : calm, Align::left, TextSize::small, room});
    if (selected && entry.has_actions) {
        Stage const buttons = stage.fitted(
            [this](Stage const& smaller) { return widest_action(smaller) <= button_width_ - 10; });
        for (int at = 0; at < action_count(); ++at)
            draw_button(buttons, button(at), actions_[at], at == action_, TextSize::small);
    } else if (entry.stars) {
        draw_stars(stage, {row.right() - 52, row.centre().y}, *entry.stars, 36);
    }
}

int MapListScreen::widest_action(Stage const& stage) const {
    int widest = 0;
    for (std::string const& name : actions_)
        widest = std::max(widest, stage.text_width(name, TextSize::small));
    return widest;
}

Rect MapListScreen::button(int index) const {
    Rect const row = cursor_.row(cursor_.selected());
    return {row.right() - 4 - (action_count() - index) * (button_width_ + 6), row.y + 11,
            button_width_, 28};
}

} // namespace ghostreef
