#include "ghostreef/platform/controls.hpp"
#include "ghostreef/view/figures.hpp"
#include "ghostreef/view/widgets.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"

#include <array>

namespace ghostreef {
namespace {

class HelpScreen final : public Screen {
public:
    HelpScreen(Controls const& controls, Mixer& mixer) : controls_(controls), mixer_(mixer) {}

    [[nodiscard]] int speed() const override { return 100; }
    std::vector<Hint> hints() override {
        return {{{Button::left, Button::right}, "Turn the page"}, {{Button::back}, "Back"}};
    }

    Next handle(WindowEvent const& event) override {
        if (goes_back(event, mixer_)) return go_back();
        bool const onward = event.freshly_presses(Button::confirm) ||
                            event.clicks({0, 0, stage_size.width, stage_size.height});
        if (int const step = onward ? 1 : sideways(event); step != 0 && !event.repeat) {
            page_ = cycled(page_, step, page_count);
            mixer_.play(Sound::menu_move);
        }
        return {};
    }

    Next tick() override {
        ++age_;
        return {};
    }

    void draw(Stage const& stage, float /*blend*/) override {
        if (page_ == 0) draw_ghosts(stage);
        if (page_ == 1) draw_steering(stage);
        if (page_ == 2) draw_food(stage);
        for (int page = 0; page < page_count; ++page) {
            stage.sprite(page == page_ ? sprites::power_dot : sprites::dot,
                         {stage_middle + (page - 1) * 20, 535});
        }
    }

private:
    static constexpr int page_count = 3;
    static constexpr int row_pitch = 77;

    /// A heading and two lines beside a picture. Returns the picture's place.
    static Point draw_entry(Stage const& stage, int row, std::string const& name, Color color,
                            std::string const& text) {
        int const y = 74 + row * row_pitch;
        stage.text(name, {80, y}, {color});
        stage.paragraph(text, {80, y + 22}, {ink::plain, Align::left, TextSize::body, 360}, 2);
        return {42, y + 20};
    }

    void draw_ghosts(Stage const& stage) const {
        constexpr std::array<char const*, all_looks.size()> habits{
            "Comes straight for you, and is\nfaster when few dots are left.",
            "Aims four tiles ahead of you,\nto cut you off.",
            "Comes from the side away from\nBlinky, to trap you between them.",
            "Chases you from afar, but runs\nfor his corner when he gets near.",
            "Eats the green apple, then rushes\nat you at double speed.",
            "Wanders, and cannot be eaten.\nA power dot makes him angry."};
        constexpr std::array<char const*, all_looks.size()> arrivals{
            "", "", "", "", "from level 3", "from level 5"};
        draw_heading(stage, "THE GHOSTS");
        for (Look const name : all_looks) {
            int const row = index_of(name);
            Point const picture = draw_entry(stage, row, capitalised(look_names[row]),
                                             color_of(name, stage.canvas().comfort), habits[row]);
            stage.text(arrivals[row], {436, picture.y - 20}, {ink::soft, Align::right});
            bool const roused = name >= Look::squid && age_ / 120 % 2 == 1;
            draw_figure(stage,
                        ghost_figure(name, all_directions[(age_ / 60 + row + 3) % 4], age_, roused),
                        picture, 64);
        }
    }

    void draw_steering(Stage const& stage) const {
        auto const keys_of = [this](std::vector<Button> const& buttons, int slot) {
            std::string keys;
            for (Button const button : buttons) {
                Scancode const key = controls_.bindings.keys(button)[slot];
                if (key != Scancode::none) keys += key_label(key) + ' ';
            }
            return keys;
        };
        std::vector const arrows{Button::up, Button::left, Button::down, Button::right};
        std::array<KeyHint, 7> const keys{{{keys_of(arrows, 0), "Steer"},
                                           {keys_of(arrows, 1), "Steer"},
                                           {keys_of({Button::pause, Button::back}, 0), "Pause"},
                                           {keys_of({Button::mute}, 0), "Mute"},
                                           {keys_of({Button::fullscreen}, 0), "Fullscreen"},
                                           {keys_of({Button::minds}, 0), "Show the ghosts' minds"},
                                           {"Pad ", "Works on every screen"}}};
        draw_heading(stage, "STEERING");
        auto const walking = [this](Direction heading) {
            return chomping({{static_cast<Units>(age_ * 40 % tile_units),
                              static_cast<Units>(age_ * 40 % tile_units)},
                             heading});
        };
        stage.sprite(walking(Direction::right),
                     draw_entry(stage, 0, "Clear the maze", ink::yellow,
                                "Eat every dot, and keep away\nfrom the ghosts."),
                     64);
        stage.sprite(walking(Direction::up),
                     draw_entry(stage, 1, "Turn early", ink::yellow,
                                "Tap up to three tiles before a\ncorner, and he takes it for you."),
                     64);
        stage.sprite(walking(Direction::left),
                     draw_entry(stage, 2, "Use the tunnels", ink::yellow,
                                "They lead to the far side, and\nghosts are slow in them."),
                     64);
        stage.panel({24, 300, 400, 212}, ink::faint, ink::panel);
        int y = 322;
        for (KeyHint const& hint : keys) {
            stage.text(hint.key, {156, y}, {ink::cyan, Align::right, TextSize::body, 126});
            stage.text(hint.action, {170, y});
            y += 28;
        }
    }

    void draw_food(Stage const& stage) const {
        constexpr std::array<int, 8> bonus_points{100, 300, 500, 700, 1000, 2000, 3000, 5000};
        draw_heading(stage, "POINTS");
        stage.sprite(sprites::power_dot,
                     draw_entry(stage, 0, "Dot 10, power dot 50", ink::dot,
                                "A power dot turns the ghosts\nblue, all but Friendy."),
                     64);
        stage.sprite(sprites::frightened(false, skirt_at(age_)),
                     draw_entry(stage, 1, "200, 400, 800, 1600, 3200", ink::cyan,
                                "Eat blue ghosts in a row. They\nflash before they recover."),
                     64);
        stage.sprite(chomping({{}, Direction::right}),
                     draw_entry(stage, 2, "10,000", ink::yellow,
                                "You have three lives, and this\nscore earns you one more."),
                     64);
        stage.text("Fruit comes twice a level", {stage_middle, 322}, {ink::door, Align::centre});
        for (int i = 0; i < std::ssize(bonus_points); ++i) {
            Point const at{80 + i % 4 * 96, 372 + i / 4 * 86};
            stage.sprite(sprites::bonus(static_cast<Bonus>(i)), at, 64);
            stage.text(std::to_string(bonus_points[i]), at + Point{0, 36},
                       {ink::plain, Align::centre});
        }
    }

    Controls const& controls_;
    Mixer& mixer_;
    int page_ = 0;
    std::int64_t age_ = 0;
};

} // namespace

ScreenPtr make_help(Controls const& controls, Mixer& mixer) {
    return std::make_unique<HelpScreen>(controls, mixer);
}

} // namespace ghostreef
