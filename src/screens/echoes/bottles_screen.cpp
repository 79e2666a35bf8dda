#include "echoes/race_words.hpp"
#include "files/handing_over.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"
#include "widgets/table_names.hpp"

namespace ghostreef {
namespace {

/// Every table that has a friend's bottle, also of dives that are in no pack here.
class BottlesScreen final : public Screen {
public:
    explicit BottlesScreen(Context& context)
        : Screen(context), menu_(context.mixer, list.inset(10)) {
        list_tables();
    }

    std::vector<Hint> hints() override { return menu_.hints(items()); }

    Next handle(WindowEvent const& event) override {
        return goes_back(event, context_.mixer) ? go_back() : menu_.handle(event, items());
    }

    bool watch_files() override {
        if (context_.times.changes() == changes_listed_) return false;
        list_tables();
        return true;
    }

    [[nodiscard]] Stage framed(Stage const& whole) override {
        return stacked_page(whole, list, side);
    }

    void draw(Stage const& stage, float /*blend*/) override {
        draw_heading(stage, tr("Bottles"));
        draw_pane(stage, list);
        menu_.draw(stage, items());
        draw_pane(stage, side);
        stage.sprite(sprites::bonus(Bonus::bottle), {side.centre().x, side.y + 76}, 150);
        stage.paragraph_within(
            tr("A bottle is a game in one line of text. After any game, choose Copy as bottle, and "
               "paste it to a friend.") +
                '\n' +
                (context_.controls.touch_in_use()
                     ? tr("To open one, tap its link, or copy the message that it came in.")
                     : tr("To open one, copy the message that it came in, and press Ctrl+V in any "
                          "menu.")),
            {side.centre().x, side.y + 150},
            {ink::pearl, Align::centre, TextSize::body, side.width - 32}, side.height - 166);
    }

private:
    static constexpr Rect list{page_area.x, page_area.y, 584, page_area.height};
    static constexpr Rect side{list.right() + 12, page_area.y,
                               page_area.right() - list.right() - 12, page_area.height};

    void list_tables() {
        changes_listed_ = context_.times.changes();
        tables_ = context_.times.with_friends();
    }

    [[nodiscard]] Next open_copied() const {
        if (!context_.host.ask_to_paste) return go_to(OpenBottle{Controls::clipboard()});
        context_.host.ask_to_paste();
        return stay();
    }

    std::vector<MenuItem> items() {
        auto const rename = [this](std::string const& name) {
            if (!name.empty())
                context_.preferences.change([&](Settings& settings) { settings.name = name; });
        };
        std::string const& name = context_.saver.settings().name;
        std::vector<MenuItem> all{
            {tr("Open the bottle that is copied"), [this] { return open_copied(); }},
            {tr("Your name"),
             opening(AskText{tr("Your name"), tr("Your friend sees this name beside your game."),
                             name, longest_player_name(Seating::alone), staying(rename)}),
             "", name}};
        if (context_.host.pick_file) all.insert(all.begin() + 1, picking_item(context_.host));
        for (TimeTable const& table : tables_) {
            TimeEntry const& best = table.entries.front();
            auto const show = [this, &bottle = best.bottle] {
                return go_to(ShowTimes{open_bottled_game(bottle, context_.folders).setup()});
            };
            all.push_back({shown_course_name(table.names), show, "",
                           result_by(sender_of(best), best.performance)});
        }
        return all;
    }

    Menu menu_;
    std::vector<TimeTable> tables_;
    int changes_listed_ = 0;
};

} // namespace

ScreenPtr make_bottles(Context& context) {
    return std::make_unique<BottlesScreen>(context);
}

} // namespace ghostreef
