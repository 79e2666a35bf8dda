#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/scenes/chart_view.hpp"
#include "ghostreef/view/sprites/figures.hpp"
#include "packs/charted_pack.hpp"
#include "packs/dive_panel.hpp"
#include "packs/pack_standing.hpp"
#include "packs/pack_watch.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"
#include "widgets/seat_figures.hpp"
#include "widgets/warnings.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

namespace ghostreef {
namespace {

class ChartScreen final : public Screen {
public:
    ChartScreen(ShowChart const& request, Context& context)
        : Screen(context), options_(request.options), watch_(request.pack),
          chart_(open_pack(request.pack, context.folders, options_), context.dives),
          complaint_(chart_.pack().error()) {
        choose(request.chosen.value_or(chart_.standing().next));
        depth_ = last_depth_ = route().place_of(chosen_).depth;
        ship_ = ship_for(depth_);
    }

    [[nodiscard]] Layout layout() const override { return Layout::panorama; }
    [[nodiscard]] int speed() const override { return 100; }

    std::vector<Hint> hints() override {
        std::vector<Hint> hints{{{Button::up, Button::down}, tr("Move")}};
        if (route().stretches().size() > 1)
            hints.push_back({{Button::left, Button::right}, tr_in("along the chart", "Skip")});
        if (chart_.is_open(chosen_))
            hints.push_back(
                {{Button::confirm}, is_at_clam() ? tr("See the ending") : tr_in("verb", "Dive")});
        // A newcomer has enough to read.
        bool const has_begun =
            record_.friends > 0 || std::ranges::any_of(chart_.standing().stars, &Stars::won);
        if (has_echoes() && has_begun) hints.push_back(untouched({{Button::minds}, tr("Echoes")}));
        if (record_.has_replay) hints.push_back(untouched({{Button::hint}, tr("Watch the best")}));
        hints.push_back({{Button::back}, tr("Back")});
        add_warnings_hint(hints, warnings_);
        return hints;
    }

    Next handle(WindowEvent const& event) override {
        if (goes_back(event, context_.mixer)) return go_back();
        WindowEvent on_panel = event;
        if (panel_stage_) on_panel.at = panel_stage_->from_pixels(event.pixel);
        if (!warnings_.empty() && asks_for_warnings(on_panel, warnings_box_))
            return go_to(warnings_dialog(warnings_));
        if (record_.has_replay &&
            (event.freshly_presses(Button::hint) || on_panel.clicks(watch_button)))
            return watch_best();
        if (has_echoes() && (event.freshly_presses(Button::minds) || on_panel.clicks(echo_button)))
            return show_echoes();
        std::optional<int> const clicked = stop_clicked(event, dive_panel.contains(on_panel.at));
        if (event.freshly_presses(Button::confirm) || on_panel.clicks(panel_buttons) ||
            clicked == chosen_)
            return start();
        int const before = chosen_;
        int const wanted =
            clicked.value_or(skipped(sideways(event)) + downwards(event) + event.wheel.y);
        if (wanted != chosen_) choose(wanted);
        if (chosen_ != before) context_.mixer.play(Sound::menu_move);
        // Under the mouse the chart lies still, so that a second click finds the same stop.
        if (chosen_ != before) held_ship_ = clicked ? std::optional{ship_} : std::nullopt;
        return {};
    }

    Next tick() override {
        ++age_;
        double const way = route().place_of(chosen_).depth - depth_;
        last_depth_ = depth_;
        depth_ += std::abs(way) < 0.3 ? way : way * 0.14;
        double const onwards = route().at_depth(depth_).x - route().at_depth(last_depth_).x;
        bearing_.follow(onwards < -1.5 ? Direction::left : Direction::right);
        ship_ += (held_ship_.value_or(ship_for(depth_)) - ship_) * 0.25;
        return {};
    }

    bool watch_files() override {
        bool const has_new_times =
            std::exchange(times_seen_, context_.times.changes()) != context_.times.changes();
        if (has_new_times) {
            chart_ = ChartedPack{chart_.pack(), context_.dives}; // Stars may have come with them.
            choose(chosen_);
        }
        if (!watch_.look()) return has_new_times;
        Pack pack = load_pack_for(chart_.pack().path, context_.folders, options_);
        complaint_ = pack.error();
        bool const was_at_clam = is_at_clam();
        if (!pack.dives.empty()) chart_ = ChartedPack{std::move(pack), context_.dives};
        choose(was_at_clam ? route().clam() : std::min(chosen_, route().clam() - 1));
        held_ship_.reset();
        return true;
    }

    [[nodiscard]] Stage framed(Stage const& whole) override {
        return whole.filling({name_plate.x - 8, 0, name_plate.width + 16, stage_size.height});
    }

    void draw(Stage const& stage, float blend) override {
        place_panel(stage);
        Stage const& panel = panel_stage_ ? *panel_stage_ : stage;
        double const time = stage.canvas().display_options.idle(static_cast<double>(age_) + blend);
        ChartView const view{stage, route(), {route_middle, ship_}};
        chart_.draw(stage, view, chosen_, time, context_.makers);

        ChartPlace place = route().at_depth(std::lerp(last_depth_, depth_, double{blend}));
        place = {place.x - (is_at_clam() ? 76 : 54), place.depth + 3 + 2.5 * std::sin(time / 28)};
        if (has_mate(options_.seating))
            view.sprite(submarine_sprite(bearing_, age_, 1), {place.x - 16, place.depth - 38}, 68);
        view.sprite(lamp_sprite(bearing_, false), place, 76);
        view.sprite(submarine_sprite(bearing_, age_), place, 76);

        draw_name(stage);
        if (is_at_clam()) {
            draw_ending_panel(panel, chart_.is_open(chosen_));
        } else {
            draw_dive_panel(panel, chart_.pack(), chosen_, record_);
        }
        warnings_box_ = draw_warnings(panel, warnings_, panel_picture);
        if (!complaint_.empty()) draw_notice(stage, complaint_, ink::coral);
    }

private:
    static constexpr int route_middle = 308;
    static constexpr Rect name_plate{20, 12, dive_panel.x - 32, 52};

    [[nodiscard]] ChartRoute const& route() const { return chart_.route(); }
    [[nodiscard]] bool is_at_clam() const { return chosen_ == route().clam(); }

    /// In an upright window the panel stands under the chart, and is shown larger than that.
    void place_panel(Stage const& stage) {
        panel_stage_.reset();
        view_height_ = stage_size.height;
        if (!stage.is_upright()) return;
        Viewport lower = stage.viewport();
        int const above = lower.pixels.height * 2 / 5;
        lower.pixels.y += above;
        lower.pixels.height -= above;
        panel_stage_.emplace(Stage{stage.canvas(), lower}.showing(dive_panel.inset(-4)));
        view_height_ = stage.from_pixels(lower.pixels.corner()).y;
    }

    /// Where the surface is on the stage, with this depth as near the middle as the ends allow.
    [[nodiscard]] double ship_for(double depth) const {
        constexpr double highest = 136;
        return std::min(
            std::max(view_height_ / 2.0 + 10 - depth, view_height_ - 50.0 - route().sea_bed()),
            highest);
    }

    /// The first stop of the next stretch, or of this or the last one.
    [[nodiscard]] int skipped(int step) const {
        if (step == 0) return chosen_;
        int found = step > 0 ? route().clam() : 0;
        for (ChartRoute::Stretch const& stretch : route().stretches()) {
            if (step > 0 && stretch.first_stop > chosen_) return stretch.first_stop;
            if (step < 0 && stretch.first_stop < chosen_) found = stretch.first_stop;
        }
        return found;
    }

    [[nodiscard]] std::optional<int> stop_clicked(WindowEvent const& event,
                                                  bool is_on_panel) const {
        if (is_on_panel || name_plate.contains(event.at)) return std::nullopt;
        for (int stop = 0; stop <= route().clam(); ++stop) {
            ChartPlace const place = route().place_of(stop);
            Point const centre{route_middle + static_cast<int>(place.x),
                               static_cast<int>(ship_ + place.depth)};
            if (event.clicks(centred_on(centre, event.is_touch() ? Size{96, 64} : Size{64, 60})))
                return stop;
        }
        return std::nullopt;
    }

    void choose(int stop) {
        chosen_ = std::clamp(stop, 0, route().clam());
        record_ = {};
        warnings_ = is_at_clam() ? Warnings{} : warnings_of(chart_.pack(), chosen_);
        if (GameSetup const* const dive = chosen_setup()) {
            record_ = {chart_.standing().stars[chosen_],
                       context_.dives.best_ticks(*dive),
                       context_.dives.best_replay(*dive).has_value(),
                       chart_.wins_to_open(chosen_),
                       context_.makers.of(chart_.pack().dives[chosen_]),
                       static_cast<int>(context_.times.table(*dive).friends().size())};
        }
    }

    [[nodiscard]] GameSetup const* chosen_setup() const {
        if (is_at_clam()) return nullptr;
        std::optional<GameSetup> const& setup = chart_.pack().dives[chosen_].setup;
        return setup ? &*setup : nullptr;
    }

    Next start() {
        context_.mixer.play(chart_.is_open(chosen_) ? Sound::menu_choose : Sound::thud);
        if (!chart_.is_open(chosen_)) return {};
        if (is_at_clam()) return replace_with(ShowEnding{{chart_.pack().path, options_, chosen_}});
        return replace_with(PlayDive{chart_.pack().path, chosen_, options_});
    }

    [[nodiscard]] bool has_echoes() const { return !is_at_clam() && chart_.is_open(chosen_); }

    Next show_echoes() {
        context_.mixer.play(Sound::menu_choose);
        GameSetup dive = *chosen_setup();
        dive.seed = options_.seed.value_or(dive.seed);
        return go_to(ShowTimes{dive, PlayDive{chart_.pack().path, chosen_, options_}, 1});
    }

    Next watch_best() {
        GameSetup const* const dive = chosen_setup();
        std::optional<Path> const file =
            dive != nullptr ? context_.dives.best_replay(*dive) : std::nullopt;
        if (!file) return {};
        context_.mixer.play(Sound::menu_choose);
        return go_to(WatchReplay{*file});
    }

    void draw_name(Stage const& stage) const {
        Pack const& pack = chart_.pack();
        std::string const name = title_for(options_.seating, tr_data(pack.name));
        std::string const stars = chart_.standing().star_text();
        int const y = name_plate.centre().y;
        int const end = name_plate.right() - 16;
        int const left = name_plate.x + 66;
        int const room = end - stage.text_width(stars, TextSize::large) - 16 - left;
        stage.panel(name_plate, ink::frame, ink::night.with_alpha(232));
        stage.text(name, {left, y}, {ink::pearl, Align::left, TextSize::large, room});
        int const taken = stage.text_width(name, TextSize::large) + 12;
        if (!pack.author.empty() && room - taken > 70) {
            stage.text(tr("by {}", tr_data(pack.author)), {left + taken, y + 3},
                       {ink::soft, Align::left, TextSize::small, room - taken});
        }
        stage.text(stars, {end, y}, {ink::brass, Align::right, TextSize::large});
    }

    DiveOptions options_;
    PackWatch watch_;
    ChartedPack chart_;
    std::string complaint_;
    int chosen_ = 0;
    int times_seen_ = context_.times.changes();
    DiveRecord record_; ///< The chosen dive's.
    Warnings warnings_;
    Rect warnings_box_;                   ///< As last drawn.
    std::optional<Stage> panel_stage_;    ///< Likewise, if it is not the chart's.
    int view_height_ = stage_size.height; ///< Of the chart, down to the panel or the foot.
    double depth_ = 0;                    ///< The submarine's.
    double last_depth_ = 0;
    double ship_ = 0;
    std::optional<double> held_ship_;
    Bearing bearing_;
    std::int64_t age_ = 0;
};

} // namespace

ScreenPtr screen_for(ShowChart const& request, Context& context) {
    context.dives.refresh();
    try {
        return std::make_unique<ChartScreen>(request, context);
    } catch (UserError const& error) {
        // The way out of a dive must stay open, also when its pack has broken meanwhile.
        if (!request.chosen) throw;
        context.notices.complain(error.for_window());
        return nullptr;
    }
}

} // namespace ghostreef
