#include "files/archive_dialogs.hpp"
#include "files/handing_over.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"

namespace ghostreef {
namespace {

/// Takes all of the player's files to another computer or browser, and back.
class FilesScreen final : public Screen {
public:
    explicit FilesScreen(Context& context) : Screen(context), menu_(context.mixer, {}) {}

    std::vector<Hint> hints() override { return menu_.hints(items()); }

    Next handle(WindowEvent const& event) override {
        return goes_back(event, context_.mixer) ? go_back() : menu_.handle(event, items());
    }

    [[nodiscard]] Stage framed(Stage const& whole) override {
        return stacked_page(whole, list_on(whole), side);
    }

    void draw(Stage const& stage, float /*blend*/) override {
        constexpr Rect inside = side.inset(22);
        draw_heading(stage, tr("Your files"));
        Rect const list = list_on(stage);
        draw_pane(stage, list);
        menu_.cursor().set_row_height(stage.adapts() ? Menu::finger_row_height : Menu::row_height);
        menu_.cursor().move_to(list.inset(10));
        menu_.draw(stage, items());
        draw_pane(stage, side);
        stage.paragraph_within(
            tr("One zip holds your scores, stars, options, maps, packs, replays and saved games. "
               "Keep it safe, or take it to another computer or browser.") +
                "\n\n" + how_to_open() + "\n\n" + where_kept(),
            inside.corner() + Point{0, 8}, {ink::pearl, Align::left, TextSize::body, inside.width},
            inside.height);
    }

private:
    static constexpr int pane_width = (page_area.width - 12) / 2;
    static constexpr Rect side{page_area.right() - pane_width, page_area.y, pane_width,
                               page_area.height};

    static Rect list_on(Stage const& stage) {
        return {page_area.x, page_area.y, pane_width,
                stage.is_upright() ? 2 * Menu::finger_row_height + 20 : page_area.height};
    }

    [[nodiscard]] std::string how_to_open() const {
        return context_.host.pick_file
                   ? tr("Open such a zip here, and its files are added to yours.")
                   : tr("Drop such a zip on the window, and its files are added to yours.");
    }

    [[nodiscard]] std::string where_kept() const {
        if (context_.host.download)
            return tr("This browser keeps your files, and they go if you clear its data.");
        Path const& folder = context_.folders.user;
        return folder.empty() ? "" : tr("Your files are in {}", shown(folder));
    }

    std::vector<MenuItem> items() {
        std::vector<MenuItem> all{
            {tr("Save all as a zip"), [this] { return go_to(export_work(context_)); }}};
        if (context_.host.pick_file) all.push_back(picking_item(context_.host));
        return all;
    }

    Menu menu_;
};

} // namespace

ScreenPtr make_files(Context& context) {
    return std::make_unique<FilesScreen>(context);
}

} // namespace ghostreef
