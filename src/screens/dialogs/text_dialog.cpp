#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/text/visual_order.hpp"
#include "screens.hpp"
#include "widgets/dialog_box.hpp"
#include "widgets/key_guard.hpp"
#include "widgets/menu.hpp"

#include <utility>

namespace ghostreef {
namespace {

/// Takes a line of text: typed, or spelled out with a pad. At the end of a game, where the hands
/// are on the arrows, those spell too.
class TextDialog final : public Screen {
public:
    TextDialog(AskText ask, Context& context)
        : Screen(context), ask_(std::move(ask)), answer_(to_utf32(ask_.answer)),
          caret_(answer_.size()), guard_(ask_.ends_game) {}

    [[nodiscard]] Layout layout() const override { return Layout::overlay; }
    [[nodiscard]] bool takes_text() const override { return true; }
    [[nodiscard]] Rect caret() const override { return caret_mark_; }

    std::vector<Hint> hints() override {
        if (ask_.ends_game) {
            return {{{}, tr_in("write letters", "Type"), "A–Z"},
                    {{Button::up, Button::down}, tr("Letter"), "↑↓"},
                    {{Button::right}, tr("Add"), "→"},
                    {{Button::left}, tr("Delete"), "←"},
                    {{Button::confirm}, tr("Done"), "Enter"}};
        }
        return {{{}, tr_in("write letters", "Type"), "A–Z"},
                {{}, tr("Move"), "←→"},
                {{Button::up, Button::down}, tr("Letter"), "↑↓"},
                {{}, tr("Add"), "", Button::right},
                {{}, tr("Delete"), "", Button::left},
                {{Button::confirm}, tr("Done"), "Enter"},
                {{Button::back}, tr("Cancel")}};
    }

    [[nodiscard]] int speed() const override { return guard_.needs_ticks() ? 100 : 0; }

    Next tick() override {
        guard_.tick();
        return {};
    }

    Next handle(WindowEvent const& event) override {
        if (guard_.stops(event)) return {};
        if (event.kind == WindowEvent::Kind::text || event.kind == WindowEvent::Kind::composing) {
            // What is being composed stands in the answer until the next event takes its place.
            answer_.erase(caret_ -= composed_, composed_);
            std::size_t const typed =
                type(to_utf32(printable(event.text.substr(0, longest_paste))));
            composed_ = event.kind == WindowEvent::Kind::composing ? typed : 0;
        }

        bool const is_letter_key =
            event.character >= U' ' && event.character != WindowEvent::delete_key;
        if (is_letter_key) return {};
        if (goes_back(event, context_.mixer) || event.clicks(cancel_button_)) return go_back();
        if (event.freshly_presses(Button::confirm) || event.clicks(done_button_)) {
            context_.mixer.play(Sound::menu_choose);
            Next next = ask_.accept(to_utf8(trimmed(answer_)));
            ++next.close;
            return next;
        }
        if (event.kind == WindowEvent::Kind::press && composed_ == 0 &&
            (move_caret(event) || edit(event)))
            context_.mixer.play(Sound::menu_move);
        return {};
    }

    [[nodiscard]] Stage framed(Stage const& whole) override {
        auto const [text, picture, controls] = box_on(whole);
        return framed_dialog_box(whole, ask_.title, text, picture, controls);
    }

    void draw(Stage const& stage, float /*blend*/) override {
        auto const [text, picture, controls] = box_on(stage);
        Rect const room = draw_dialog_box(stage, ask_.title, text, picture, controls);
        int const height = stage.is_touched() ? field_height : 34;
        bool const is_one_line = controls.height == field_height;
        draw_field(stage, {room.x, room.y, room.width - (is_one_line ? 264 : 0), field_height});
        done_button_ = {is_one_line ? room.right() - 186 : room.centre().x - 60,
                        room.bottom() - height, 120, height};
        cancel_button_ = {};
        if (!ask_.ends_game || stage.is_touched()) {
            cancel_button_ = done_button_;
            cancel_button_.x += 66;
            done_button_.x -= 66;
            draw_button(stage, cancel_button_, tr("Cancel"), false);
        }
        draw_button(stage, done_button_, tr("Done"), true);
    }

private:
    struct Box {
        std::string text;
        SidePicture picture;
        Size controls;
    };

    static constexpr int field_height = 46;
    static constexpr std::size_t longest_paste =
        4096; ///< In bytes, which is more than any box holds.
    static constexpr std::u32string_view alphabet =
        U"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz -0123456789";

    /// A phone's keyboard may leave no room for the picture, or for more than one line.
    [[nodiscard]] Box box_on(Stage const& stage) const {
        int const alone = ask_.longest > 40 ? 720 : 420;
        int const width = stage.is_upright() ? 330 : alone;
        if (!stage.is_touched())
            return {ask_.text, ask_.picture, {ask_.picture.draw ? 250 : width, 94}};
        Viewport const& viewport = stage.viewport();
        float const points = static_cast<float>(viewport.pixels.height) / viewport.density;
        if (points < 240) return {"", {}, {680, field_height}};
        if (!ask_.picture.draw || points < (stage.is_upright() ? 640.0F : 340.0F))
            return {ask_.text, {}, {width, 106}};
        return {ask_.text, ask_.picture, {stage.is_upright() ? width : 260, 106}};
    }

    /// The letters `from` up to `to`, with dots for those that are left out.
    [[nodiscard]] std::string excerpt(std::size_t from, std::size_t to) const {
        return (from > 0 ? "…" : "") + to_utf8(answer_.substr(from, to - from)) +
               (to < answer_.size() ? "…" : "");
    }

    /// As much as fits, with the caret and a little of what follows it.
    [[nodiscard]] std::pair<std::size_t, std::size_t> in_view(Stage const& stage, int room) const {
        constexpr std::size_t ahead = 8;
        auto const fits = [&](std::size_t from, std::size_t to) {
            return stage.text_width(excerpt(from, to), TextSize::body) <= room;
        };
        std::size_t from = caret_;
        std::size_t to = std::min(caret_ + ahead, answer_.size());
        while (from > 0 && fits(from - 1, to)) --from;
        while (to < answer_.size() && fits(from, to + 1)) ++to;
        return {from, to};
    }

    void draw_field(Stage const& stage, Rect field) {
        int const room = field.width - 30;
        auto const [from, to] = in_view(stage, room);
        std::string const text = excerpt(from, to);
        TextSize const size =
            stage.text_width(text, TextSize::large) < room ? TextSize::large : TextSize::body;
        int const width = std::min(stage.text_width(text, size), room);
        stage.panel(field, ink::faint, ink::night);
        auto const x_before = [&, first = from](std::size_t letter) {
            std::string const before =
                (first > 0 ? "…" : "") +
                to_utf8(answer_.substr(first, std::max(letter, first) - first));
            int const along = stage.text_width(before, size);
            return field.centre().x - width / 2 + (runs_from_right(text) ? width - along : along);
        };
        caret_mark_ = {x_before(caret_), field.y + 10, 2, 26};
        if (is_suggestion_ && width > 0) {
            stage.fill(centred_on(field.centre(), {width + 10, 32}), ink::selection);
        } else {
            stage.fill(caret_mark_, ink::copper);
        }
        if (composed_ > 0) {
            int const start = x_before(caret_ - composed_);
            stage.fill({std::min(start, caret_mark_.x), field.bottom() - 8,
                        std::abs(caret_mark_.x - start), 2},
                       ink::glow);
        }
        stage.text(text, field.centre(), {ink::glow, Align::centre, size, room});
        // A line that runs out shows when the steering keys will spell.
        int const wait = room * guard_.rest_left() / KeyGuard::rest;
        if (wait > 0)
            stage.fill(centred_on({field.centre().x, field.bottom() + 6}, {wait, 2}), ink::copper);
    }

    void erase(std::size_t from, std::size_t count) {
        answer_.erase(from, count);
        caret_ = from;
        is_suggestion_ = false;
    }

    /// Returns how many letters there was room for.
    std::size_t type(std::u32string const& text) {
        if (is_suggestion_) erase(0, answer_.size());
        std::u32string const taken =
            text.substr(0, ask_.longest - std::min(answer_.size(), ask_.longest));
        answer_.insert(caret_, taken);
        caret_ += taken.size();
        return taken.size();
    }

    /// Returns whether the key was one that moves it.
    bool move_caret(WindowEvent const& event) {
        if (ask_.ends_game || event.scancode == Scancode::none) return false;
        if (event.presses(Button::left)) {
            caret_ -= std::min<std::size_t>(caret_, 1);
        } else if (event.presses(Button::right)) {
            caret_ = std::min(caret_ + 1, answer_.size());
        } else if (event.scancode == scancode_named("Home")) {
            caret_ = 0;
        } else if (event.scancode == scancode_named("End")) {
            caret_ = answer_.size();
        } else {
            return false;
        }
        is_suggestion_ = false;
        return true;
    }

    /// Returns whether the key was one that deletes or spells.
    bool edit(WindowEvent const& event) {
        int const step = downwards(event);
        bool const is_delete_key = event.character == WindowEvent::delete_key;
        bool const deletes = is_delete_key || event.character == WindowEvent::backspace ||
                             event.presses(Button::left);
        if (deletes && is_suggestion_) {
            erase(0, answer_.size());
        } else if (is_delete_key && !ask_.ends_game) {
            erase(caret_, 1);
        } else if (deletes) {
            if (caret_ > 0) erase(caret_ - 1, 1);
        } else if (event.presses(Button::right)) {
            is_suggestion_ = false;
            type(U"A");
        } else if (step != 0 && (is_suggestion_ || caret_ == 0)) {
            type(U"A");
        } else if (step != 0) {
            char32_t& letter = answer_[caret_ - 1];
            std::size_t const at = alphabet.find(letter);
            letter = alphabet[at == std::u32string_view::npos
                                  ? 0
                                  : cycled(static_cast<int>(at), step, alphabet.size())];
        } else {
            return false;
        }
        return true;
    }

    AskText ask_;
    std::u32string answer_;
    std::size_t caret_;        ///< The letters before it.
    std::size_t composed_ = 0; ///< How many of the last of those an input method may yet change.
    KeyGuard guard_;
    Rect done_button_; ///< As last drawn.
    Rect cancel_button_;
    Rect caret_mark_;
    bool is_suggestion_ = true; ///< Typing replaces it.
};

} // namespace

ScreenPtr screen_for(AskText ask, Context& context) {
    return std::make_unique<TextDialog>(std::move(ask), context);
}

} // namespace ghostreef
