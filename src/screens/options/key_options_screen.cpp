#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "screens.hpp"
#include "widgets/menu.hpp"

namespace ghostreef {
namespace {

/// In the order of `Button`.
constexpr std::array<Phrase, static_cast<int>(Button::none)> action_names{
    phrase("Up"),           phrase("Left"),      phrase("Down"),          phrase("Right"),
    phrase("Pause"),        phrase("Mute"),      phrase("Ghosts' minds"), phrase("Heat map, hint"),
    phrase("Rewind, undo"), phrase("Retry"),     phrase("Slow motion"),   phrase("Step one tick"),
    phrase("Invincible"),   phrase("Autopilot"), phrase("Lamp, or swap"), phrase("Choose"),
    phrase("Back"),         phrase("Fullscreen")};

class KeyOptionsScreen final : public Screen {
public:
    explicit KeyOptionsScreen(Context& context)
        : Screen(context), cursor_(context.mixer, {44, 96, 872, 8 * 44}, 44, 2) {}

    [[nodiscard]] bool takes_any_key() const override { return listening_; }

    std::vector<Hint> hints() override {
        if (wanted_ != Scancode::none)
            return {{{Button::confirm}, tr("Swap")}, {{Button::back}, tr("Cancel")}};
        if (listening_)
            return {{{}, tr("No key"), tr_in("key", "Delete")}, {{Button::back}, tr("Cancel")}};
        return {{arrow_buttons, tr("Move")},
                {{Button::confirm}, tr("Change")},
                {{Button::back}, tr("Back")}};
    }

    Next handle(WindowEvent const& event) override {
        if (listening_) {
            listen(event);
            return {};
        }
        if (goes_back(event, context_.mixer)) return go_back();
        if (event.kind == WindowEvent::Kind::press) message_.clear();
        bool const chosen = cursor_.handle(event, rows);
        if (sideways(event) != 0) slot_ = sideways(event) > 0 ? 1 : 0;
        for (int const slot : {0, 1}) {
            if (slot_area(cursor_.row(cursor_.selected()), slot).contains(event.at)) slot_ = slot;
        }
        if (!chosen) return {};
        context_.mixer.play(Sound::menu_choose);
        listening_ = cursor_.selected() != reset_row;
        message_ = listening_ ? "" : tr("All keys are as they first were");
        if (!listening_) context_.preferences.reset_bindings();
        return {};
    }

    void draw(Stage const& stage, float /*blend*/) override {
        draw_heading(stage, tr("Keys"));
        draw_pane(stage, page_area);
        cursor_.draw(stage, rows, [&](int index, Rect row) {
            bool const selected = index == cursor_.selected();
            stage.text(index == reset_row ? tr("Reset all keys") : tr(action_names[index]),
                       {row.x + 16, row.centre().y},
                       {selected ? ink::brass : ink::pearl, Align::left, TextSize::body,
                        (index == reset_row ? row.right() : slot_area(row, 0).x) - row.x - 22});
            for (int slot = 0; slot < 2 && index != reset_row; ++slot) {
                bool const lit = selected && slot == slot_;
                Scancode const key =
                    context_.preferences.bindings().keys(static_cast<Button>(index))[slot];
                std::string const label = key == Scancode::none ? "" : key_label(key);
                draw_button(stage, slot_area(row, slot), lit && listening_ ? "?" : label, lit);
            }
        });
        std::string const prompt =
            listening_ ? tr("Press a key for {}", name_of(selected_button())) : "";
        if (message_.empty() && prompt.empty()) {
            stage.text(tr("Two players steer and swap with one column each"), {stage_middle, 476},
                       {ink::soft, Align::centre, TextSize::body, page_area.width - 24});
        } else {
            stage.text(message_.empty() ? prompt : message_, {stage_middle, 476},
                       {ink::brass, Align::centre, TextSize::body, page_area.width - 24});
        }
    }

private:
    static constexpr int reset_row = bindable_button_names.size();
    static constexpr int rows = reset_row + 1;

    static Rect slot_area(Rect row, int slot) {
        return {row.right() - 246 + slot * 120, row.y + 7, 114, row.height - 14};
    }

    static std::string name_of(Button button) { return tr(action_names[static_cast<int>(button)]); }

    [[nodiscard]] Button selected_button() const { return static_cast<Button>(cursor_.selected()); }

    void listen(WindowEvent const& event) {
        if (goes_back(event, context_.mixer) || event.kind == WindowEvent::Kind::click) {
            stop_listening();
        } else if (wanted_ != Scancode::none && event.freshly_presses(Button::confirm)) {
            take(wanted_, true);
        } else if (event.kind == WindowEvent::Kind::press && !event.repeat &&
                   !scancode_name(event.scancode).empty()) {
            take(event.character == WindowEvent::delete_key ? Scancode::none : event.scancode,
                 false);
        }
    }

    void take(Scancode key, bool may_swap) {
        context_.preferences.refresh_bindings();
        Bindings bindings = context_.preferences.bindings();
        if (std::optional<Button> const owner = bindings.bind(selected_button(), slot_, key)) {
            if (!is_bindable(*owner)) {
                object(tr("{} is kept for {}. Press another key", key_label(key), name_of(*owner)));
                return;
            }
            Scancode const given = bindings.swap_in(selected_button(), slot_, key);
            if (!may_swap) {
                offer_swap(key, *owner, given);
                return;
            }
        }
        context_.preferences.set_bindings(bindings);
        context_.mixer.play(Sound::menu_choose);
        stop_listening();
    }

    void offer_swap(Scancode key, Button owner, Scancode given) {
        // Translators: {0} and {2} are keys, and {1} is what a key does.
        object(given == Scancode::none
                   ? tr("{0} is taken by {1}. Swap, so that {1} keeps its other key?",
                        key_label(key), name_of(owner))
                   : tr("{0} is taken by {1}. Swap, so that {1} gets {2}?", key_label(key),
                        name_of(owner), key_label(given)));
        wanted_ = key;
    }

    void object(std::string message) {
        message_ = std::move(message);
        wanted_ = Scancode::none;
        context_.mixer.play(Sound::menu_back);
    }

    void stop_listening() {
        listening_ = false;
        wanted_ = Scancode::none;
        message_.clear();
    }

    ListCursor cursor_;
    int slot_ = 0;
    bool listening_ = false;
    Scancode wanted_ = Scancode::none; ///< Another button's key, while a swap is on offer.
    std::string message_;
};

} // namespace

ScreenPtr make_key_options(Context& context) {
    return std::make_unique<KeyOptionsScreen>(context);
}

} // namespace ghostreef
