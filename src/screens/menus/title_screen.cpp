#include "descent/fleet.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/session/modes/mode_kinds.hpp"
#include "ghostreef/store/io/today.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "menus/title_layout.hpp"
#include "packs/pack_standing.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"
#include "widgets/seat_figures.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// What the list shows.
enum class Section : std::uint8_t { top, free_play, two_players, crew, hunt, editors, more };

std::string label_of(Section section) {
    switch (section) {
    case Section::top: break;
    case Section::free_play: return tr("Free play");
    case Section::two_players: return tr("Two players");
    case Section::crew: return seating_name(Seating::crew);
    case Section::hunt: return seating_name(Seating::hunt);
    case Section::editors: return tr("Editors");
    case Section::more: return tr("Options and more");
    }
    return "";
}

Seating seating_in(Section section) {
    if (section == Section::crew) return Seating::crew;
    return section == Section::hunt ? Seating::hunt : Seating::alone;
}

class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Context& context) : Screen(context), menu_(context.mixer, {}) {}

    [[nodiscard]] Layout layout() const override {
        return is_at_top() ? Layout::title : Layout::page;
    }
    [[nodiscard]] int speed() const override { return 100; }

    std::vector<Hint> hints() override {
        std::vector<Hint> hints = menu_.hints(items(), is_at_top() ? "" : tr("Back"));
        hints.push_back({{Button::hint}, tr("High scores")});
        hints.push_back({{Button::mute}, tr("Mute")});
        return hints;
    }

    Next handle(WindowEvent const& event) override {
        idle_ = 0;
        if (goes_back(event, context_.mixer)) {
            if (!is_at_top()) {
                close_section();
            } else if (context_.host.can_quit) {
                show_section(Section::more, tr("Quit"));
            }
            return {};
        }
        if (event.freshly_presses(Button::hint)) {
            context_.mixer.play(Sound::menu_choose);
            return go_to(ShowScores{.seating = seating()});
        }
        return menu_.handle(event, items());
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
            show_section(Section::top, tr("Continue"));
        }
        count_stars();
        return false;
    }

    [[nodiscard]] Stage framed(Stage const& whole) override { return title_stage(whole); }

    void draw(Stage const& stage, float blend) override {
        std::vector<MenuItem> const all = items();
        TitleLayout const places{stage, static_cast<int>(all.size())};
        stage.canvas().logo(stage.to_pixels(places.logo));
        draw_title_sea_bed(stage, context_.choices.rules.values->cast,
                           static_cast<double>(age_) + blend);

        draw_pane(stage, places.list.inset(-12));
        if (!is_at_top())
            draw_tag(stage, {places.list.centre().x, places.list.y - 38}, label_of(section_),
                     ink::brass, TextSize::large);
        menu_.cursor().set_row_height(places.row_height);
        menu_.cursor().move_to(places.list);
        menu_.draw(stage, all);
        menu_.draw_help(stage, all, places.help);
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

    [[nodiscard]] bool is_at_top() const { return section_ == Section::top; }
    [[nodiscard]] Seating seating() const { return seating_in(section_); }
    [[nodiscard]] Seating dive_seating() const {
        return seating() == Seating::crew ? Seating::crew : Seating::alone;
    }

    /// The cursor goes to the row with that label, or else to the first.
    void show_section(Section section, std::string const& row = "") {
        Seating const before = dive_seating();
        section_ = section;
        if (dive_seating() != before) load_expedition();
        std::vector<MenuItem> const all = items();
        auto const count = static_cast<int>(all.size());
        menu_.cursor().select(index_of(all, row, &MenuItem::label) % count, count);
    }

    void close_section() {
        show_section(seating() == Seating::alone ? Section::top : Section::two_players,
                     label_of(section_));
    }

    MenuItem section_item(Section section, std::string help) {
        return {label_of(section), staying([this, section] { show_section(section); }),
                std::move(help)};
    }

    MenuItem joining_item(Section section, std::string help) {
        return {label_of(section),
                opening(Join{.seating = seating_in(section),
                             .rules = context_.choices.rules.values,
                             .seated = [this, section] { show_section(section); }}),
                std::move(help)};
    }

    std::vector<MenuItem> items() {
        switch (section_) {
        case Section::top: return top_items();
        case Section::two_players:
            return {joining_item(Section::crew,
                                 tr("Two submarines dive together, and save each other")),
                    joining_item(Section::hunt,
                                 tr("One dives and one steers a ghost. The higher score wins"))};
        case Section::editors:
            return {{tr("Map editor"), opening(ShowMaps{true}), tr("Draw a reef of your own")},
                    {tr("Pack editor"), opening(ShowPacks{.to_edit = true}),
                     tr("Make a pack of dives for your friends, or edit one")}};
        case Section::more: return more_items();
        case Section::free_play:
        case Section::crew:
        case Section::hunt: break;
        }
        return game_items();
    }

    [[nodiscard]] std::vector<MenuItem> more_items() const {
        std::vector<MenuItem> items{
            {tr("Options"), opening(Page::options),
             tr("Language, sound, keys, and help for eyes and hands")},
            {tr("How to play"), opening(ShowHelp{}), tr("The goal, the ghosts and the keys")},
            {tr("High scores"), opening(ShowScores{}), tr("The best games, with their replays")},
            {tr("Bottles"), opening(Page::bottles), tr("Games that friends have sent you to beat")},
            {tr("Your files"), opening(Page::files),
             tr("Keep them safe, or take them to another computer")}};
        if (context_.host.can_quit)
            items.push_back({tr("Quit"), opening(Quit{}), tr("Back to the surface")});
        return items;
    }

    std::vector<MenuItem> top_items() {
        std::vector<MenuItem> items{
            expedition_item(),
            descent_item(),
            section_item(Section::free_play, tr("Any map, the Tour, Endless, packs and puzzles")),
            section_item(Section::two_players, tr("Dive together, or hunt each other")),
            section_item(Section::editors, tr("Make maps and packs of your own")),
            section_item(Section::more,
                         context_.host.can_quit
                             ? tr("Options, how to play, high scores, bottles, and the way out")
                             : tr("Options, how to play, high scores, bottles and your files")),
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
        auto const open = [this] {
            Path const pack = expedition_folder(context_.folders);
            DiveOptions const options{.seating = seating()};
            // A new player has nothing to choose on the chart yet.
            return context_.dives.is_empty() ? go_to(PlayDive{pack, 0, options})
                                             : go_to(ShowChart{pack, options});
        };
        return {tr("Expedition"), open, tr("Dive by dive, from the Shallows down to the Trench"),
                stars_};
    }

    [[nodiscard]] MenuItem packs_item() const {
        return {tr("Packs"), opening(ShowPacks{seating()}),
                tr("Dives that you or your friends have made")};
    }

    [[nodiscard]] MenuItem descent_item() const {
        auto const open = [this] {
            // A first run has nothing to choose yet.
            return context_.descents.deepest() == 0
                       ? go_to(PlayGame{new_descent(descent_rules(), seating())})
                       : go_to(ShowDescent{seating()});
        };
        int const deepest = context_.descents.deepest();
        if (deepest == 0) return {tr("Descent"), open, tr(descent_kind.help)};
        Date const today = today_in_utc();
        return {tr("Descent"), open,
                tr(descent_kind.help) + '\n' +
                    (context_.descents.has_played(today)
                         ? tr_n("Daily Descent: {} day in a row", "Daily Descent: {} days in a row",
                                context_.descents.streak(today))
                         : tr("Today's daily Descent is waiting")),
                tr("Deepest: {}", deepest)};
    }

    std::vector<MenuItem> game_items() {
        bool const is_alone = seating() == Seating::alone;
        std::vector<MenuItem> items;
        if (seating() == Seating::crew) items = {expedition_item(), descent_item(), packs_item()};
        for (ModeKind const* kind : free_play_kinds()) {
            if (kind == &descent_kind || (has_hunter(seating()) && !kind->allows_hunt)) continue;
            items.push_back(
                {tr(kind->label), opening(ShowNewGame{kind, false, seating()}), tr(kind->help)});
        }
        if (is_alone) {
            items.push_back(packs_item());
            items.push_back({tr("Mine puzzles"), opening(Page::puzzles),
                             tr("Tow a live sea mine to the exit")});
        }
        items.push_back({tr("Practice"), opening(ShowNewGame{&single_kind, true, seating()}),
                         tr("Rewind, slow down, lose no hull")});
        if (is_alone)
            items.push_back({tr("Watch"), [this] { return watch(PlayGame::Purpose::real); },
                             tr("See the autopilot dive")});
        return items;
    }

    Menu menu_;
    std::optional<Pack> expedition_;
    std::string stars_;
    std::vector<Path> saved_games_;
    Section section_ = Section::top;
    std::int64_t age_ = 0;
    Ticks idle_ = 0;
};

} // namespace

ScreenPtr make_title(Context& context) {
    return std::make_unique<TitleScreen>(context);
}

} // namespace ghostreef
