#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/sprites/figures.hpp"
#include "input/human_input.hpp"
#include "menus/join_pictures.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"
#include "widgets/seat_figures.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ghostreef {
namespace {

constexpr std::array pilot_strengths{PilotName::casual, PilotName::keen, PilotName::search};
// Translators: how well the pilot plays, in about ten letters.
constexpr std::array strength_words{phrase_in("pilot", "Casual"), phrase_in("pilot", "Keen"),
                                    phrase_in("pilot", "Expert")};

/// Each takes a seat with a key or a button. The assignments change only when both are taken.
class JoinScreen final : public Screen {
public:
    JoinScreen(Join request, Context& context)
        : Screen(context), request_(std::move(request)),
          taken_(request_.anew ? SeatAssignments{} : context.assignments) {
        free_seats_of_lost_pads();
    }

    [[nodiscard]] Layout layout() const override { return Layout::overlay; }
    [[nodiscard]] int speed() const override { return 100; }

    std::vector<Hint> hints() override {
        if (people() == 0) return {{{Button::back}, tr("Back")}};
        std::vector<Hint> hints{untouched({{Button::confirm}, confirm_action()}),
                                {{Button::back}, tr("Leave the seat")}};
        if (first_seat(&SeatAssignment::is_pilot))
            hints.insert(hints.begin(),
                         {{Button::left, Button::right}, tr("The pilot's strength")});
        return hints;
    }

    Next handle(WindowEvent const& event) override {
        if (event.kind == WindowEvent::Kind::interrupted) free_seats_of_lost_pads();
        if (goes_back(event, context_.mixer)) return step_back(event.device);
        if (event.clicks(button)) return confirm();
        if (changes_strength(event)) return {};
        if (event.kind == WindowEvent::Kind::click && !plaque.contains(event.at)) return cancel();
        if (event.is_touch() && event.clicks(plaque) && !seat_of(Device::touch))
            take_seat(Device::touch);
        if (event.kind != WindowEvent::Kind::press || event.repeat) return {};

        if (event.device != Device::none && !seat_of(event.device)) {
            take_seat(event.device);
            return {};
        }
        // A player's own figure answers the keys, so that each knows which it is.
        if (std::optional<int> const seat = seat_of(event.device))
            figures_[*seat].heading = direction_of(event.button).value_or(figures_[*seat].heading);
        return event.presses(Button::confirm) || event.presses(Button::pause) ? confirm() : stay();
    }

    Next tick() override {
        ++age_;
        for (Figure& figure : figures_) figure.bearing.follow(figure.heading);
        return {};
    }

    [[nodiscard]] Stage framed(Stage const& whole) override {
        return whole.showing(plaque.inset(-6));
    }

    void draw(Stage const& stage, float /*blend*/) override {
        bool const is_hunt = has_hunter(request_.seating);
        draw_plaque(stage, plaque);
        stage.text(seating_name(request_.seating), {stage_middle, 66},
                   {ink::pearl, Align::centre, TextSize::heading});
        std::string const idea =
            is_hunt
                ? tr_n(
                      "One dives and one steers a ghost. You change sides after {} minute at most.",
                      "One dives and one steers a ghost. You change sides after {} minutes at "
                      "most.",
                      half_length / ticks_per_second / 60)
                : tr("Two submarines, one score. When one is caught, the other can save it.");
        stage.paragraph(note_.empty() ? idea : note_, {stage_middle, 100},
                        {note_.empty() ? ink::soft : ink::coral, Align::centre, TextSize::body,
                         plaque.width - 40},
                        2);
        stage.text(is_hunt ? tr("against") : tr("and"), {stage_middle, porthole_y},
                   {ink::faint, Align::centre, TextSize::large, 170});
        for (int seat = 0; seat < most_seats; ++seat) draw_seat(stage, seat);
        if (people() > 0) draw_button(stage, button, confirm_action(), !first_free());
    }

private:
    struct Figure {
        Direction heading = Direction::right;
        Bearing bearing{};
        std::int64_t joined = -sheets::cheer.duration();
    };

    static constexpr Rect plaque{100, 30, 760, 474};
    static constexpr Rect button = centred_on({stage_middle, 470}, {320, 36});
    static constexpr int porthole_y = 224;

    [[nodiscard]] int people() const {
        return static_cast<int>(std::ranges::count_if(taken_, &SeatAssignment::is_person));
    }

    template <class Test>
    [[nodiscard]] std::optional<int> first_seat(Test test) const {
        auto const seat = static_cast<int>(std::ranges::find_if(taken_, test) - taken_.begin());
        return seat < most_seats ? std::optional{seat} : std::nullopt;
    }
    [[nodiscard]] std::optional<int> first_free() const {
        return first_seat([](SeatAssignment one) { return !one.is_anyone(); });
    }
    [[nodiscard]] std::optional<int> seat_of(Device device) const {
        return first_seat(
            [=](SeatAssignment one) { return one.is_person() && one.device == device; });
    }

    [[nodiscard]] std::string confirm_action() const {
        return first_free() ? tr("Let the pilot take the other seat") : tr("Ready");
    }

    void free_seats_of_lost_pads() {
        for (int seat = 0; seat < most_seats; ++seat) {
            if (!taken_[seat].is_person() || context_.controls.is_connected(taken_[seat].device))
                continue;
            leave_seat(seat);
            pilot_waits_until_ = age_ + ticks_per_second;
            note_ = tr("Player {}'s pad was pulled out. Plug one in, or take the keys.", seat + 1);
        }
    }

    static int middle_of(int seat) { return stage_middle + (seat == 0 ? -190 : 190); }
    static Rect strength_button(int seat, int index) {
        return centred_on({middle_of(seat) + 112 * (index - 1), 414}, {106, 32});
    }

    /// By a click, or by left and right of whoever has the other seat. Returns whether it did.
    bool changes_strength(WindowEvent const& event) {
        std::optional<int> const seat = first_seat(&SeatAssignment::is_pilot);
        if (!seat) return false;
        constexpr int count = pilot_strengths.size();
        int const now = index_of(pilot_strengths, taken_[*seat].strength);
        int chosen = seat_of(event.device) ? cycled(now, sideways(event), count) : now;
        for (int index = 0; index < count; ++index) {
            if (event.clicks(strength_button(*seat, index))) chosen = index;
        }
        if (chosen == now) return false;
        taken_[*seat].strength = pilot_strengths[chosen];
        context_.mixer.play(Sound::menu_move);
        return true;
    }

    /// A person also takes the pilot's.
    void take_seat(Device device) {
        std::optional<int> const seat =
            first_seat([](SeatAssignment one) { return !one.is_person(); });
        if (!seat) return;
        if (!context_.controls.can_steer(device)) {
            note_ = tr("That set of keys lacks a direction. Give it all four under Options, Keys.");
            context_.mixer.play(Sound::thud);
            return;
        }
        sit_down(*seat, {device});
    }

    void sit_down(int seat, SeatAssignment assignment) {
        taken_[seat] = assignment;
        figures_[seat].joined = age_;
        note_.clear();
        context_.mixer.play(SoundEffect{Sound::star, 7 * seat});
    }

    /// The pilot does not stay on alone.
    void leave_seat(int seat) {
        taken_[seat] = {};
        if (people() == 0) taken_ = {};
    }

    /// A pad leaves its own seat. The key, which is both players', frees the last.
    Next step_back(Device device) {
        if (people() == 0) return cancel();
        std::optional<int> const pilot = first_seat(&SeatAssignment::is_pilot);
        leave_seat(pilot.value_or(seat_of(device).value_or(int{taken_[1].is_person()})));
        return {};
    }

    Next confirm() {
        if (people() == 0) return {};
        if (std::optional<int> const seat = first_free()) {
            if (age_ >= pilot_waits_until_) sit_down(*seat, {.is_pilot = true});
            return {};
        }
        context_.mixer.play(Sound::menu_choose);
        context_.assignments = taken_;
        if (request_.seated) request_.seated();
        return go_back();
    }

    [[nodiscard]] Next cancel() const {
        return replace_with(request_.instead ? Request{*request_.instead} : Request{});
    }

    [[nodiscard]] bool hunts(int seat) const {
        return has_hunter(request_.seating) && seat != request_.diver;
    }

    [[nodiscard]] std::string part_of(int seat) const {
        if (!taken_[seat].is_anyone()) {
            if (seat != first_free()) return "";
            return context_.controls.touch_in_use() && !seat_of(Device::touch)
                       ? tr("Tap to join")
                       : tr("Press a direction to join");
        }
        if (taken_[seat].is_pilot) return tr("With it, no high scores or stars");
        if (hunts(seat)) return tr("Steers a ghost");
        if (has_hunter(request_.seating)) return tr("Dives for pearls");
        return seat == 0 ? tr("The copper submarine") : tr("The blue skiff");
    }

    /// The seat's own, or those that are still to be had.
    [[nodiscard]] std::vector<Device> devices_at(int seat) const {
        if (taken_[seat].device == Device::touch) return {};
        if (taken_[seat].is_person()) return {taken_[seat].device};
        if (seat != first_free()) return {};
        std::vector sets{Device::second_keys, Device::first_keys};
        std::erase_if(
            sets, [this](Device set) { return seat_of(set) || !context_.controls.can_steer(set); });
        sets.push_back(Device::first_pad);
        return sets;
    }

    void draw_seat(Stage const& stage, int seat) const {
        int const x = middle_of(seat);
        bool const is_taken = taken_[seat].is_anyone();
        draw_porthole(stage, {x, porthole_y}, seat, is_taken);
        if (is_taken) {
            draw_figure(stage, seat, {x, porthole_y});
        } else {
            stage.text("?", {x, porthole_y}, {ink::faint, Align::centre, TextSize::heading});
        }
        stage.text(taken_[seat].is_pilot ? tr("The pilot") : player_name(seat), {x, 344},
                   {is_taken ? seat_color(seat) : ink::faint, Align::centre, TextSize::large});
        stage.text(part_of(seat), {x, 372},
                   {is_taken ? ink::pearl : ink::brass, Align::centre, TextSize::body, 360});
        for (int index = 0; taken_[seat].is_pilot && index < std::ssize(pilot_strengths); ++index)
            draw_button(stage, strength_button(seat, index), tr(strength_words[index]),
                        pilot_strengths[index] == taken_[seat].strength);
        bool const swaps = has_hunter(request_.seating) && taken_[seat].is_person();
        draw_devices(stage, context_.controls.bindings, devices_at(seat),
                     {swaps ? x - 66 : x, 414});
        if (!swaps || taken_[seat].device == Device::touch) return;
        int const end = draw_key(stage, context_.controls.label(Button::swap, taken_[seat].device),
                                 {x - 6, 416});
        stage.text(tr("Swap ghost"), {end + 6, 416}, {ink::soft, Align::left, TextSize::small});
    }

    void draw_figure(Stage const& stage, int seat, Point centre) const {
        constexpr int cell = 152;
        Figure const& figure = figures_[seat];
        double const sway = std::sin(
            static_cast<double>(stage.canvas().display_options.idle(age_)) / 26 + 2 * seat);
        Point const at = centre + Point{0, static_cast<int>(std::lround(4 * sway)) - 4};
        if (hunts(seat)) {
            draw_hunter(stage, request_.rules->cast, seat, at, cell * 7 / 8, age_, figure.heading);
        } else {
            stage.sprite(submarine_sprite(figure.bearing, age_, seat), at, cell);
        }
        if (std::int64_t const since = age_ - figure.joined;
            since < sheets::cheer.duration() && !stage.canvas().display_options.reduced_flashing)
            stage.sprite(animated({&sheets::cheer}, since), centre, cell);
    }

    Join request_;
    SeatAssignments taken_;
    std::array<Figure, most_seats> figures_{Figure{}, Figure{Direction::left, {-1, 0}}};
    std::string note_; ///< What has gone wrong.
    std::int64_t age_ = 0;
    /// So that presses meant for a game that has just stopped do not cost it its score.
    std::int64_t pilot_waits_until_ = 0;
};

} // namespace

ScreenPtr screen_for(Join request, Context& context) {
    return std::make_unique<JoinScreen>(std::move(request), context);
}

} // namespace ghostreef
