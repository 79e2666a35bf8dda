#include "screens.hpp"
#include "widgets/menu.hpp"

namespace ghostreef {
namespace {

class Dialog final : public Screen {
public:
    Dialog(Ask ask, Mixer& mixer) : ask_(std::move(ask)), mixer_(mixer), menu_(mixer, {}) {}

    [[nodiscard]] Layout layout() const override { return Layout::overlay; }
    std::vector<Hint> hints() override { return menu_.hints(ask_.items()); }

    Next handle(WindowEvent const& event) override {
        // The key that pauses also resumes, but it is no answer to a real question.
        bool const resumes = event.freshly_presses(Button::pause) && !ask_.cancel;
        if (goes_back(event, mixer_) || resumes)
            return closing(ask_.cancel ? ask_.cancel() : Next{});

        std::vector<MenuItem> items = ask_.items();
        for (MenuItem& item : items) {
            if (item.choose) item.choose = [choose = item.choose] { return closing(choose()); };
        }
        return menu_.handle(event, items);
    }

    void draw(Stage const& stage, float /*blend*/) override {
        constexpr int padding = 14;
        constexpr int title_height = 38;
        std::vector<MenuItem> const items = ask_.items();
        int const width = width_for(stage, items);
        int const menu_height = static_cast<int>(items.size()) * Menu::row_height;
        int const line = stage.line_height(TextSize::body);
        int const most_lines = (stage_size.height - 130 - menu_height) / line;
        TextStyle const style{ink::plain, ask_.text.size() > 120 ? Align::left : Align::centre,
                              TextSize::body, width - 2 * padding};
        int const lines =
            std::min(static_cast<int>(stage.wrap(ask_.text, style.max_width, style.size).size()),
                     most_lines);
        int const text_height = lines * line + (lines > 0 ? 10 : 0);

        Rect const box = centred_on(
            {stage_middle, 290}, {width, title_height + text_height + menu_height + 2 * padding});
        stage.panel(box, ink::frame, ink::panel.with_alpha(lines > 0 ? 255 : 240));
        stage.text(ask_.title, {stage_middle, box.y + padding + 13},
                   {ink::yellow, Align::centre, TextSize::large, width - padding});
        int const top = box.y + padding + title_height;
        stage.paragraph(
            ask_.text,
            {style.align == Align::left ? box.x + padding : stage_middle, top + line / 2}, style,
            most_lines);
        menu_.cursor().move_to(
            {box.x + padding, top + text_height, width - 2 * padding, menu_height});
        menu_.draw(stage, items);
    }

private:
    static constexpr int widest = stage_size.width - 24;

    static Next closing(Next next) {
        ++next.close;
        return next;
    }

    [[nodiscard]] int width_for(Stage const& stage, std::vector<MenuItem> const& items) const {
        int width = stage.text_width(ask_.title, TextSize::large) + 40;
        for (std::string const& line : stage.wrap(ask_.text, widest - 40, TextSize::body)) {
            width = std::max(width, stage.text_width(line, TextSize::body) + 40);
        }
        for (MenuItem const& item : items) {
            width = std::max(width, item.value.empty()
                                        ? stage.text_width(item.label, TextSize::body) + 84
                                        : 350);
        }
        return std::clamp(width, 190, widest);
    }

    Ask ask_;
    Mixer& mixer_;
    Menu menu_;
};

} // namespace

ScreenPtr make_dialog(Ask ask, Mixer& mixer) {
    return std::make_unique<Dialog>(std::move(ask), mixer);
}

} // namespace ghostreef
