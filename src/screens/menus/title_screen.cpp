#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/profile/daily_dive.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/scenes/title_scene.hpp"
#include "packs/pack_standing.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"
#include "widgets/seat_figures.hpp"

#include <array>

namespace ghostreef {
namespace {

std::string day_and_month(Date date) {
    constexpr std::array months{
        phrase_in("month", "Jan"), phrase_in("month", "Feb"), phrase_in("month", "Mar"),
        phrase_in("month", "Apr"), phrase_in("month", "May"), phrase_in("month", "Jun"),
        phrase_in("month", "Jul"), phrase_in("month", "Aug"), phrase_in("month", "Sep"),
        phrase_in("month", "Oct"), phrase_in("month", "Nov"), phrase_in("month", "Dec")};
    // Translators: a day and a month, in about eight letters.
    return tr_in("date", "{} {}", date.day, tr(months.at(date.month - 1)));
}

class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Context& context) : Screen(context), menu_(context.mixer, {}) {}

    [[nodiscard]] Layout layout() const override { return Layout::title; }
    [[nodiscard]] int speed() const override { return 100; }

    std::vector<Hint> hints() override {
        std::vector<Hint> hints = menu_.hints(items(), section_ ? tr("Back") : "");
        hints.push_back({{Button::mute}, tr("Mute")});
        return hints;
    }

    Next handle(WindowEvent const& event) override {
        idle_ = 0;
        if (section_ && goes_back(event, context_.mixer)) return close_section();
        std::vector<MenuItem> const all = items();
        auto const count = static_cast<int>(all.size());
        if (event.freshly_presses(Button::back)) menu_.cursor().select(count - 1, count);
        return menu_.handle(event, all);
    }

    Next tick() override {
        constexpr Ticks patience = 25 * ticks_per_second;
        // The first frame need not wait for thirty maps to be read.
        if (age_++ == 0) {
            load_expedition();
        }
        if (++idle_ < patience) return {};
        idle_ = 0;
        return watch(PlayGame::Purpose::demo);
    }

    bool watch_files() override {
        bool const had_saved_game = !saved_games_.empty();
        saved_games_ = list_saved_games(context_.folders);
        if (had_saved_game == saved_games_.empty()) {
            close_section();
            menu_.cursor().select(had_saved_game ? 0 : 1, 2);
        }
        count_stars();
        if (today() != date_) find_daily_table();
        return false;
    }

    void draw(Stage const& stage, float blend) override {
        stage.canvas().logo(stage.to_pixels(Rect{346, 30, 560, 140}));
        // The backdrop's sea bed is at the foot of the window, which may be below the stage.
        int const sea_bed = stage.from_pixels({0, stage.canvas().size().height * 25 / 27}).y;
        draw_title_scene(stage, context_.choices.rules.values->cast, {320, sea_bed - 280, 612, 280},
                         static_cast<double>(age_) + blend);

        std::vector<MenuItem> const all = items();
        Rect const list =
            centred_on({176, 264}, {288, static_cast<int>(all.size()) * Menu::row_height});
        draw_pane(stage, list.inset(-12));
        if (seating() != Seating::alone)
            draw_tag(stage, {list.centre().x, list.y - 38}, section_label(), ink::brass,
                     TextSize::large);
        menu_.cursor().move_to(list);
        menu_.draw(stage, all);
        menu_.draw_help(stage, all, {346, 174, 580, 58});
    }

private:
    [[nodiscard]] Next watch(PlayGame::Purpose purpose) const {
        RuleSet rules = load_rules(default_rules, context_.folders);
        int const level =
            purpose == PlayGame::Purpose::demo ? level_of_full_cast(*rules.values) : 1;
        return go_to(
            PlayGame{.setup = {single_mode(load_sound_maze(default_map_file(context_.folders))),
                               std::move(rules), level, fresh_seed()},
                     .pilot = PilotName::search,
                     .purpose = purpose});
    }

    void count_stars() {
        if (expedition_) stars_ = PackStanding{*expedition_, context_.dives}.star_text();
    }

    void load_expedition() {
        expedition_ = load_pack_for(expedition_folder(context_.folders), context_.folders,
                                    {.seating = dive_seating()});
        count_stars();
    }

    [[nodiscard]] GameSetup daily_setup() const {
        GameSetup setup = daily_dive(today(), context_.folders);
        setup.set_seating(dive_seating());
        return setup;
    }

    void find_daily_table() {
        date_ = today();
        daily_table_ = table_for(daily_setup()).key;
    }

    [[nodiscard]] Seating seating() const { return section_.value_or(Seating::alone); }
    [[nodiscard]] Seating dive_seating() const {
        return seating() == Seating::crew ? Seating::crew : Seating::alone;
    }
    [[nodiscard]] std::string section_label() const {
        return seating() == Seating::alone ? tr(free_play) : seating_name(seating());
    }

    void show_section(std::optional<Seating> section) {
        Seating const before = dive_seating();
        section_ = section;
        menu_.cursor().select(0, 1);
        if (dive_seating() == before) return;
        load_expedition();
        find_daily_table();
    }

    Next close_section() {
        std::string const label = section_label();
        show_section(std::nullopt);
        std::vector<MenuItem> const all = items();
        menu_.cursor().select(index_of(all, label, &MenuItem::label), static_cast<int>(all.size()));
        return {};
    }

    std::function<Next()> joining(Seating two) {
        return opening(Join{.seating = two,
                            .rules = context_.choices.rules.values,
                            .seated = [this, two] { show_section(two); }});
    }

    std::vector<MenuItem> items() { return section_ ? section_items() : main_items(); }

    std::vector<MenuItem> main_items() {
        std::vector<MenuItem> items{
            expedition_item(),
            daily_item(),
            {tr(free_play), staying([this] { show_section(Seating::alone); }),
             tr("Any map for a high score, the Tour, Endless and puzzles")},
            packs_item(),
            {tr("Crew"), joining(Seating::crew),
             tr("Two submarines dive together, and save each other"), tr("for two")},
            {tr("Hunt"), joining(Seating::hunt),
             tr("One dives and one steers a ghost. The higher score wins"), tr("for two")},
            {tr("Map editor"), opening(ShowMaps{true}), tr("Draw a reef of your own")},
            {tr("How to play"), opening(ShowHelp{}), tr("The goal, the ghosts and the keys")},
            {tr("Options"), opening(Page::options),
             tr("Language, sound, keys, and help for eyes and hands")},
            {tr("Quit"), opening(Quit{}), tr("Back to the surface")},
        };
        if (saved_games_.size() == 1) {
            items.insert(items.begin() + 1,
                         {tr("Continue"), opening(ContinueGame{saved_games_.front()}),
                          tr("Go on from where you stopped")});
        } else if (!saved_games_.empty()) {
            items.insert(items.begin() + 1, {tr("Continue"), opening(Page::saved_games),
                                             tr("Go on with one of your games")});
        }
        return items;
    }

    [[nodiscard]] MenuItem expedition_item() const {
        return {tr("Expedition"),
                opening(ShowChart{expedition_folder(context_.folders), {.seating = seating()}}),
                tr("Dive by dive, from the Shallows down to the Trench"), stars_};
    }

    [[nodiscard]] MenuItem packs_item() const {
        return {tr("Packs"), opening(ShowPacks{seating()}),
                tr("Dives that you or your friends have made")};
    }

    [[nodiscard]] MenuItem daily_item() const {
        std::int64_t const best = context_.scores.best(daily_table_);
        return {tr("Daily dive"), [this] { return go_to(PlayGame{daily_setup()}); },
                tr("Today's reefs are the same for everyone") + '\n' +
                    (best > 0 ? tr("Your best today: {}", grouped(best))
                              : tr("You have no score on them yet")),
                date_ ? day_and_month(*date_) : ""};
    }

    std::vector<MenuItem> section_items() {
        bool const is_alone = seating() == Seating::alone;
        std::vector<MenuItem> items;
        if (seating() == Seating::crew) items = {expedition_item(), daily_item(), packs_item()};
        for (ModeKind const* kind : free_play_kinds()) {
            if (has_hunter(seating()) && !kind->allows_hunt) continue;
            items.push_back(
                {tr(kind->label), opening(ShowNewGame{kind, false, seating()}), tr(kind->help)});
        }
        if (is_alone)
            items.push_back({tr("Nightmare"), opening(Page::puzzles),
                             tr("Puzzles: tow a live sea mine to the exit")});
        items.push_back({tr("Practice"), opening(ShowNewGame{&single_kind, true, seating()}),
                         tr("Rewind, slow down, lose no hull")});
        if (is_alone)
            items.push_back({tr("Watch"), [this] { return watch(PlayGame::Purpose::real); },
                             tr("See the autopilot dive")});
        items.push_back({tr("High scores"), opening(ShowScores{.seating = seating()}),
                         tr("The best games, with their replays")});
        items.push_back({tr("Back"), [this] { return close_section(); }});
        return items;
    }

    static constexpr Phrase free_play = phrase("Free play");

    Menu menu_;
    std::optional<Pack> expedition_;
    std::string stars_;
    std::optional<Date> date_;
    TableKey daily_table_;
    std::vector<Path> saved_games_;
    std::optional<Seating> section_; ///< Whose games are listed, in place of the main menu.
    std::int64_t age_ = 0;
    Ticks idle_ = 0;
};

} // namespace

ScreenPtr make_title(Context& context) {
    return std::make_unique<TitleScreen>(context);
}

} // namespace ghostreef
