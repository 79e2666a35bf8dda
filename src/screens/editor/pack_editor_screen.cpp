#include "editor/pack_menus.hpp"
#include "editor/star_offer.hpp"
#include "files/handing_over.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/play/maze_view.hpp"
#include "packs/pack_watch.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"
#include "widgets/warnings.hpp"

#include <fmt/format.h>

#include <utility>

namespace ghostreef {
namespace {

/// A list with the pack itself, its dives and a row to add one. Beside it is the selected row's
/// menu, which has the keys while it is open.
class PackEditorScreen final : public Screen {
public:
    PackEditorScreen(EditPack const& request, Context& context)
        : Screen(context), watch_(request.folder), document_(context.folders, request.folder),
          list_(context.mixer, list_pane.inset(6), Menu::row_height),
          menu_(context.mixer, menu_pane.inset(6)),
          menus_(document_, context, [this](int dive) { list_.select(dive + 1, rows()); }) {
        if (pack().dives.empty()) list_.select(rows() - 1, rows());
    }

    std::vector<Hint> hints() override {
        std::vector<Hint> hints{{{Button::up, Button::down}, tr("Move")},
                                {{Button::confirm}, tr("Choose")},
                                {{Button::back}, tr("Back")}};
        if (is_menu_open_) hints = menu_.hints(items(), tr("To the list"));
        add_warnings_hint(hints, warnings());
        return hints;
    }

    Next handle(WindowEvent const& event) override {
        if (goes_back(event, context_.mixer))
            return std::exchange(is_menu_open_, false) ? stay() : go_back();
        if (!warnings().empty() && asks_for_warnings(event, warnings_box_))
            return go_to(warnings_dialog(warnings()));
        bool const points = event.kind == WindowEvent::Kind::mouse_move;
        if (points || event.kind == WindowEvent::Kind::click)
            is_menu_open_ = event.at.x >= menu_pane.x;
        if (is_menu_open_) return use_menu(event);

        // The pointer crosses other rows on its way to the menu, so only a click selects.
        if (points) return {};
        if (list_.handle(event, rows()) || event.presses(Button::right)) {
            is_menu_open_ = true;
        }
        menu_.cursor().select(0, 1);
        return {};
    }

    bool watch_files() override {
        if (!watch_.look()) return false;
        int row = list_.selected();
        bool const was_last = row == rows() - 1;
        std::optional<DiveEntry> const selected =
            dive() != nullptr ? std::optional{dive()->entry} : std::nullopt;
        document_.read_again();
        // The cursor stays on its dive, so that no key meant for one changes another.
        std::optional<int> const now =
            selected ? document_.find_dive(*selected, row - 1) : std::nullopt;
        if (now) row = *now + 1;
        if (selected && !now) is_menu_open_ = false;
        list_.select(was_last ? rows() - 1 : row, rows());
        return true;
    }

    void draw(Stage const& stage, float /*blend*/) override {
        draw_heading(stage, tr("Pack editor"));
        for (Rect const pane : {list_pane, menu_pane, side_pane}) draw_pane(stage, pane);
        list_.draw(stage, rows(), [&](int index, Rect row) { draw_row(stage, index, row); });

        std::vector<MenuItem> const all = items();
        if (is_menu_open_) {
            menu_.draw(stage, all);
        } else {
            menu_.draw_unselected(stage, all);
        }
        draw_picture(stage);
        warnings_box_ = draw_warnings(stage, warnings(), picture_frame);
        Rect const words{side_pane.x + 14, side_pane.y + 214, side_pane.width - 28, 196};
        if (std::string const error = selected_error(); !error.empty()) {
            stage.paragraph(error, {words.x, words.y + 10},
                            {ink::coral, Align::left, TextSize::small, words.width}, 9);
        } else if (is_menu_open_) {
            menu_.draw_help(stage, all, words);
        } else {
            stage.paragraph(summary(), {words.centre().x, words.y + 12},
                            {ink::soft, Align::centre, TextSize::body, words.width}, 7);
        }
    }

private:
    static constexpr Rect list_pane{page_area.x, page_area.y, 256, page_area.height};
    static constexpr Rect menu_pane{list_pane.right() + 12, page_area.y, 352, page_area.height};
    static constexpr Rect side_pane{menu_pane.right() + 12, page_area.y, 264, page_area.height};
    static constexpr Rect picture_frame{side_pane.x + 12, side_pane.y + 12, side_pane.width - 24,
                                        184};

    [[nodiscard]] Pack const& pack() const { return document_.pack(); }
    [[nodiscard]] int rows() const { return static_cast<int>(pack().dives.size()) + 2; }

    [[nodiscard]] PackDive const* dive_in(int row) const {
        return row > 0 && row < rows() - 1 ? &pack().dives[row - 1] : nullptr;
    }
    [[nodiscard]] PackDive const* dive() const { return dive_in(list_.selected()); }

    Next use_menu(WindowEvent const& event) {
        // It may have been won in another window.
        if (event.kind != WindowEvent::Kind::mouse_move) context_.dives.refresh();
        std::optional<std::string> const won =
            dive() != nullptr ? signature_if_won(*dive(), context_.dives) : std::nullopt;
        Next next = menu_.handle(event, items());
        if (!won || dive() == nullptr || next.changes_screen()) return next;
        return offer_to_keep_stars(pack(), {{list_.selected() - 1, *won}}, context_.folders);
    }

    [[nodiscard]] std::string selected_error() const {
        if (dive() != nullptr) return dive()->error();
        // That a new pack has no map yet is no mistake.
        return pack().is_empty ? "" : pack().error();
    }

    [[nodiscard]] Warnings warnings() const {
        if (dive() != nullptr) return warnings_in(dive()->problems);
        return list_.selected() == 0 ? warnings_of(pack()) : Warnings{};
    }

    std::vector<MenuItem> items() {
        if (dive() != nullptr) return menus_.for_dive(list_.selected() - 1);
        return list_.selected() == 0 ? menus_.for_pack() : menus_.for_adding();
    }

    [[nodiscard]] std::string summary() const {
        if (dive() != nullptr)
            return fmt::format("{}\n{}", dive()->entry.map, dive()->maze.map.note);
        if (list_.selected() > 0) return tr("A dive is one map, played until it is cleared");
        return tr("Every change is saved at once, in {}", shown_place(pack().path, context_.host));
    }

    void draw_row(Stage const& stage, int index, Rect row) const {
        int const y = row.centre().y;
        TextStyle style{index == list_.selected() ? ink::brass : ink::pearl, Align::left,
                        TextSize::body, row.width - 24};
        PackDive const* const listed = dive_in(index);
        if (listed == nullptr) {
            if (index != list_.selected()) style.color = ink::glow;
            stage.text(index == 0 ? pack().name : tr("+ Add a dive"), {row.x + 12, y}, style);
            return;
        }
        stage.text(std::to_string(index), {row.x + 36, y},
                   {ink::soft, Align::right, TextSize::small});
        if (!listed->problems.empty()) style.color = listed->setup ? ink::copper : ink::coral;
        style.max_width -= 34;
        stage.text(listed->maze.map.name, {row.x + 46, y}, style);
    }

    void draw_picture(Stage const& stage) const {
        constexpr Rect frame = picture_frame;
        PackDive const* const shown_dive = list_.selected() == 0 ? dive_in(1) : dive();
        if (shown_dive != nullptr) {
            draw_thumbnail(stage, shown_dive->maze, frame, "preview");
            return;
        }
        stage.panel(frame.inset(12), ink::frame, ink::panel);
        stage.text("+", frame.centre(), {ink::glow, Align::centre, TextSize::heading});
    }

    PackWatch watch_;
    PackDocument document_;
    ListCursor list_;
    Menu menu_;
    PackMenus menus_;
    bool is_menu_open_ = false;
    Rect warnings_box_; ///< As last drawn.
};

} // namespace

ScreenPtr screen_for(EditPack const& request, Context& context) {
    context.dives.refresh();
    return std::make_unique<PackEditorScreen>(request, context);
}

} // namespace ghostreef
