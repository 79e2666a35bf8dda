#include "screens.hpp"
#include "widgets/dialog_box.hpp"
#include "widgets/key_guard.hpp"
#include "widgets/menu.hpp"

namespace ghostreef {
namespace {

class Dialog final : public Screen {
public:
    Dialog(Ask ask, Context& context)
        : Screen(context), ask_(std::move(ask)), menu_(context.mixer, {}), guard_(ask_.ends_game) {
        if (ask_.row != nullptr)
            menu_.cursor().select(*ask_.row, static_cast<int>(ask_.items().size()));
    }

    [[nodiscard]] Layout layout() const override {
        return ask_.dock ? Layout::docked : Layout::overlay;
    }
    std::vector<Hint> hints() override {
        std::vector<Hint> hints = menu_.hints(ask_.items());
        if (ask_.retry) hints.insert(hints.end() - 1, untouched(retry_hint()));
        return hints;
    }
    [[nodiscard]] int speed() const override {
        return guard_.needs_ticks() || picture_moves_ ? 100 : 0;
    }

    Next tick() override {
        guard_.tick();
        picture_moves_ = picture_moves_ && ask_.picture.tick();
        return {};
    }

    Next handle(WindowEvent const& event) override {
        if (guard_.stops(event)) return {};
        if (ask_.retry && asks_retry(event)) return closing(ask_.retry());
        // The key that pauses also resumes, but it is no answer to a real question.
        bool const resumes = event.freshly_presses(Button::pause) && !ask_.cancel;
        bool const clicks_beside =
            ask_.dock && event.kind == WindowEvent::Kind::click && !ask_.dock->contains(event.at);
        if (goes_back(event, context_.mixer) || resumes || clicks_beside)
            return closing(ask_.cancel ? ask_.cancel() : Next{});

        std::vector<MenuItem> items = ask_.items();
        for (MenuItem& item : items) {
            if (item.choose) item.choose = [choose = item.choose] { return closing(choose()); };
        }
        if (event.kind == WindowEvent::Kind::press && event.control && event.character >= U'a' &&
            event.character <= U'z') {
            char32_t const letter = event.shift ? event.character - U'a' + U'A' : event.character;
            auto const item = std::ranges::find(items, letter, &MenuItem::with_control);
            // Even if it is no shortcut, the letter is not meant to move the cursor.
            return item != items.end() ? item->choose() : Next{};
        }
        Next next = menu_.handle(event, items);
        if (ask_.row != nullptr) *ask_.row = menu_.cursor().selected();
        return next;
    }

    [[nodiscard]] Stage framed(Stage const& whole) override {
        if (ask_.dock) return whole;
        return framed_dialog_box(whole, ask_.title, ask_.text, ask_.picture,
                                 menu_size(whole, ask_.items()));
    }

    void draw(Stage const& stage, float /*blend*/) override {
        std::vector<MenuItem> const items = ask_.items();
        Size const menu = menu_size(stage, items);
        menu_.cursor().set_row_height(row_height(stage, static_cast<int>(items.size())));
        menu_.cursor().move_to(
            ask_.dock ? draw_docked_box(stage, *ask_.dock, ask_.title)
                      : draw_dialog_box(stage, ask_.title, ask_.text, ask_.picture, menu));
        menu_.draw(stage, items);
        if (ask_.dock) {
            constexpr int room = 3 * 24 + 16;
            Rect const inside = ask_.dock->inset(12);
            menu_.draw_help(stage, items, {inside.x, inside.bottom() - room, inside.width, room});
        }
    }

private:
    static Next closing(Next next) {
        ++next.close;
        return next;
    }

    /// For a finger, as high as the box can bear.
    [[nodiscard]] int row_height(Stage const& stage, int rows) const {
        if (!stage.is_touched() || ask_.dock) return Menu::row_height;
        // Under a wide picture all is shown smaller.
        int const width = std::max(ask_.picture.size.width + 56, 400);
        int const room = stage.is_upright() ? 2 * width - ask_.picture.size.height - 150 : 350;
        return std::clamp(room / std::max(rows, 1), Menu::row_height + 6,
                          stage.is_upright() ? width / 8 : Menu::finger_row_height);
    }

    [[nodiscard]] Size menu_size(Stage const& stage, std::vector<MenuItem> const& items) const {
        auto const rows = static_cast<int>(items.size());
        int width = stage.is_upright() ? std::max(ask_.picture.size.width, 290) : 250;
        for (MenuItem const& item : items) {
            int const beside = item.value.empty() ? 70 : 260;
            width = std::max(width, stage.text_width(item.label, TextSize::body) + beside);
        }
        return {width, rows * row_height(stage, rows)};
    }

    Ask ask_;
    Menu menu_;
    KeyGuard guard_;
    bool picture_moves_ = ask_.picture.tick != nullptr;
};

} // namespace

ScreenPtr screen_for(Ask ask, Context& context) {
    return std::make_unique<Dialog>(std::move(ask), context);
}

} // namespace ghostreef
