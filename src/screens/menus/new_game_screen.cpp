#include "ghostreef/base/numbers.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/play/maze_view.hpp"
#include "ghostreef/view/sprites/figures.hpp"
#include "menus/rules_choices.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"
#include "widgets/seat_figures.hpp"
#include "widgets/table_names.hpp"
#include "widgets/warnings.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// The whole cast side by side, with their names. Those that are not `present` are dim.
void draw_cast_row(Stage const& stage, std::span<Character const> cast,
                   std::span<Role const> present, Rect area) {
    auto const count = static_cast<int>(cast.size());
    int const pitch = std::min(area.width / std::max(count, 1), 110);
    Canvas& canvas = stage.canvas();
    for (int role = 0; role < count; ++role) {
        bool const is_present = std::ranges::count(present, role) > 0;
        Point const at = area.centre() + Point{(2 * role - count + 1) * pitch / 2, -10};
        canvas.sprite(ghost_sprite(cast[role].look, color_of(cast, role, canvas.display_options),
                                   Direction::right, 0),
                      stage.to_pixels(at), stage.to_pixels(pitch < 80 ? 60 : 72),
                      is_present ? 255 : 60);
        stage.text(
            tr_data(cast[role].name), at + Point{0, 36},
            {is_present ? ink::pearl : ink::faint, Align::centre, TextSize::small, pitch - 4});
    }
}

std::string describe_rules(Rules const& rules, int level) {
    auto const ghosts = std::ranges::count_if(
        rules.cast, [](Character const& character) { return character.from_level > 0; });
    std::string const figures =
        tr("Hulls: {}. Ghosts: up to {}.\nA flare burns for {:.3g} seconds", rules.lives, ghosts,
           static_cast<double>(rules.difficulty(level).fright) / ticks_per_second);
    bool const has_shoal = std::ranges::any_of(rules.cast, [](Character const& character) {
        return character.chase.kind == Target::Kind::shoal;
    });
    return has_shoal ? tr("For experts: ghosts hunt as one.") + '\n' + figures : figures;
}

class NewGameScreen final : public Screen {
public:
    NewGameScreen(ShowNewGame request, Context& context)
        : Screen(context), request_(request), menu_(context.mixer, {}),
          rules_choices_(context.folders, context.choices.rules) {
        take_rules();
        if (mode_) return;
        choices_.rules = load_rules(default_rules, context.folders);
        mode_ = load_mode(choices_.rules);
    }

    std::vector<Hint> hints() override { return menu_.hints(items()); }

    Next handle(WindowEvent const& event) override {
        return goes_back(event, context_.mixer) ? go_back() : menu_.handle(event, items());
    }

    /// The picker changes the choice of map while this screen is covered.
    bool watch_files() override {
        if (rules_choices_.refresh()) {
            take_rules();
            return true;
        }
        if (request_.mode->maps != MapSource::chosen || choices_.map == loaded_map_) return false;
        mode_ = load_mode(choices_.rules);
        return true;
    }

    [[nodiscard]] Stage framed(Stage const& whole) override {
        return stacked_page(whole, chart, side_on(whole));
    }

    void draw(Stage const& stage, float /*blend*/) override {
        std::string const heading = request_.practice && request_.mode == &single_kind
                                        ? tr("Practice")
                                        : tr(request_.mode->label);
        draw_heading(stage, title_for(request_.seating, heading));
        GameSetup const setup = setup_with(mode_, choices_.rules, choices_.level);
        Rect const side = side_on(stage);
        draw_pane(stage,
                  {chart.x, chart.y, chart.width, stage.is_upright() ? chart.height : side.height});
        if (rules_error_.empty()) {
            draw_preview(stage, setup);
            if (std::optional<Problem> const& warning = choices_.rules.warning)
                draw_warnings(stage, {describe_in_window(*warning, choices_.rules.name)},
                              {chart.x + 12, chart.y + 14, chart.width - 24, 100});
        } else {
            draw_rules_error(stage);
        }
        if (menu_.cursor().selected() == rules_row) draw_rules_folder(stage);

        int const rows = side.height - (stage.is_touched() ? 186 : 216);
        draw_pane(stage, side);
        menu_.cursor().set_row_height(rows / 6);
        menu_.cursor().move_to({side.x + 10, side.y + 12, side.width - 20, rows});
        menu_.draw(stage, items());
        menu_.draw_help(
            stage, items(),
            {side.x + 16, side.bottom() - (stage.is_touched() ? 168 : 178), side.width - 32, 72});
        stage.fill({side.x + 24, side.bottom() - 92, side.width - 48, 1}, ink::frame);
        std::int64_t const best = context_.scores.best(table_for(setup).key);
        draw_tally(stage, {side.centre().x, side.bottom() - 46},
                   request_.practice || !rules_error_.empty() ? "–" : grouped(best),
                   tr("Best score"));
    }

private:
    static constexpr Rect chart{page_area.x, page_area.y, 532, page_area.height};
    static constexpr int rules_row = 3;

    /// Longer for a finger's rows.
    static Rect side_on(Stage const& stage) {
        if (stage.is_upright()) return {576, page_area.y, chart.width, 546};
        return {576, page_area.y, 352, stage.is_touched() ? 450 : page_area.height};
    }

    static void draw_preview(Stage const& stage, GameSetup const& setup) {
        Maze const maze = setup.maze(setup.level);
        Rules const& rules = *setup.rules.values;
        draw_thumbnail(stage, maze, {chart.x + 12, chart.y + 14, chart.width - 24, 294},
                       "new game");
        draw_cast_row(stage, rules.cast, line_up(maze, rules, setup.level),
                      {chart.x + 12, chart.bottom() - 104, chart.width - 24, 96});
    }

    void draw_rules_error(Stage const& stage) const {
        constexpr Rect room = chart.inset(28);
        stage.text(tr("These rules cannot be played"), {room.x, room.y + 12},
                   {ink::coral, Align::left, TextSize::large, room.width});
        stage.paragraph_within(rules_error_, {room.x, room.y + 44},
                               {ink::pearl, Align::left, TextSize::body, room.width}, 240);
    }

    void draw_rules_folder(Stage const& stage) const {
        if (context_.folders.user.empty() || context_.host.download) return;
        TextStyle const style{ink::soft, Align::centre, TextSize::small, chart.width - 40};
        std::string const words =
            tr("Your own rules files go in {}", shown(own_rules_folder(context_.folders)));
        int const height = std::min(stage.paragraph_size(words, style).height, 66);
        Rect const box{chart.x + 8, chart.bottom() - 116 - height, chart.width - 16, height + 12};
        stage.panel(box, ink::frame, ink::panel);
        stage.paragraph_within(words, {box.centre().x, box.y + 6}, style, height);
    }

    /// If the chosen map has broken since it was chosen, the first sound one takes its place in the
    /// menu.
    ModePtr load_mode(RuleSet const& rules) {
        CastIds const cast = rules.values->ghost_ids();
        if (request_.mode->maps != MapSource::chosen)
            return mode_for(
                *request_.mode, std::nullopt,
                with_own_maps_ ? context_.folders : Folders{context_.folders.shipped, {}}, cast);
        if (!is_playable(load_map(choices_.map, cast))) {
            std::vector<Path> const files = list_maps(context_.folders);
            auto const sound = std::ranges::find_if(
                files, [&](Path const& file) { return is_playable(load_map(file, cast)); });
            if (sound != files.end()) choices_.map = *sound;
        }
        loaded_map_ = choices_.map;
        return mode_for(*request_.mode, load_sound_maze(choices_.map, cast), context_.folders);
    }

    [[nodiscard]] GameSetup setup_with(ModePtr const& mode, RuleSet const& rules, int level) const {
        return {mode->with_seating(request_.seating), rules, level, seed_};
    }

    Next start(RuleSet const& rules, int level) {
        GameSetup const setup = setup_with(load_mode(rules), rules, level);
        check_seats(setup);
        std::optional<Path> const file =
            request_.mode->maps == MapSource::chosen ? std::optional{choices_.map} : std::nullopt;
        return replace_with(PlayGame{setup, file, request_.practice});
    }

    void change_map(int step) {
        std::vector<Path> const files = list_maps(context_.folders);
        auto const count = static_cast<int>(files.size());
        int index = index_of(files, choices_.map);
        for (int tried = 0; tried < count; ++tried) {
            index = cycled(index, step, count);
            if (!is_playable(load_map(files[index], choices_.rules.values->ghost_ids()))) continue;
            choices_.map = files[index];
            break;
        }
        mode_ = load_mode(choices_.rules);
    }

    /// If the selected rules are broken or fit no map, the last that were sound stay chosen.
    void take_rules() {
        RulesChoices::Entry const& entry = rules_choices_.current();
        rules_error_ = entry.error;
        if (!entry.rules) return;
        try {
            mode_ = load_mode(*entry.rules);
            choices_.rules = *entry.rules;
        } catch (UserError const& error) {
            rules_error_ = error.for_window();
        }
    }

    Next start_as_chosen() {
        if (!rules_error_.empty()) throw UserError{rules_error_};
        return start(choices_.rules, choices_.level);
    }

    [[nodiscard]] std::string aim() const {
        if (request_.practice) return tr("Practice sets no high score");
        return has_hunter(request_.seating)
                   ? tr("Each of you dives once, and the higher score wins")
                   : tr("Gather every pearl to go deeper");
    }

    MenuItem rules_item() {
        RulesChoices::Entry const& entry = rules_choices_.current();
        return {tr("Rules"),
                {},
                rules_error_.empty() ? describe_rules(*choices_.rules.values, choices_.level)
                                     : tr("Mend the file and save it, or choose other rules"),
                entry.file.empty() ? shown_rules_name(entry.name) : shown(entry.file.filename()),
                [this](int step) {
                    rules_choices_.turn(step);
                    take_rules();
                }};
    }

    Next start_with_full_cast() {
        RuleSet const rules = load_rules(default_rules, context_.folders);
        return start(rules, level_of_full_cast(*rules.values));
    }

    Next ask_seed() {
        return go_to(AskText{tr("Seed"), tr("The same seed builds the same reefs"),
                             std::to_string(seed_), 20, [this](std::string const& text) {
                                 std::optional<std::uint64_t> const seed =
                                     parse_number<std::uint64_t>(text);
                                 if (!seed)
                                     throw UserError{tr("A seed is a whole number, such as 1234.")};
                                 seed_ = *seed;
                                 return stay();
                             }});
    }

    std::vector<MenuItem> items() {
        std::vector<MenuItem> items{
            {tr_in("verb", "Dive"), [this] { return start_as_chosen(); }, aim()},
            {tr("Dive with all six ghosts"), [this] { return start_with_full_cast(); },
             tr("Under the rules Six, at the depth where the last one wakes")},
        };
        if (request_.mode->maps == MapSource::chosen) {
            items.push_back({tr("Map"), opening(ShowMaps{}), tr("Choose to see all maps"),
                             tr_data(mode_->maps().front().name),
                             [this](int step) { change_map(step); }});
        } else if (request_.mode->maps == MapSource::generated) {
            items.push_back({tr("Seed"), [this] { return ask_seed(); },
                             tr("Choose to type a friend's seed"), std::to_string(seed_),
                             [this](int step) { seed_ += step; }});
        } else {
            items.push_back(
                {tr("Maps"),
                 {},
                 tr("One for each depth. A Tour with your own maps has its own high scores"),
                 with_own_maps_ ? tr("{} with yours", mode_->maps().size())
                                : tr("{} shipped", mode_->maps().size()),
                 [this](int /*step*/) {
                     with_own_maps_ = !with_own_maps_;
                     mode_ = load_mode(choices_.rules);
                 }});
        }
        items.push_back(rules_item());
        items.push_back({tr("Depth"),
                         {},
                         tr("Each starting depth has its own high scores"),
                         std::to_string(choices_.level),
                         [this](int step) {
                             choices_.level =
                                 cycled(choices_.level - 1, step,
                                        static_cast<int>(choices_.rules.values->levels.size())) +
                                 1;
                         }});
        items.push_back({tr("Practice"),
                         {},
                         tr("Rewind, slow motion and more, but no high score"),
                         request_.practice ? tr("On") : tr("Off"),
                         [this](int /*step*/) { request_.practice = !request_.practice; }});
        return items;
    }

    ShowNewGame request_;
    Choices& choices_ = context_.choices;
    Menu menu_;
    RulesChoices rules_choices_;
    std::string rules_error_;
    std::uint64_t seed_ = fresh_seed();
    Path loaded_map_;
    bool with_own_maps_ = false; ///< That is another Tour, with other high scores.
    ModePtr mode_;
};

} // namespace

ScreenPtr screen_for(ShowNewGame request, Context& context) {
    return std::make_unique<NewGameScreen>(request, context);
}

} // namespace ghostreef
