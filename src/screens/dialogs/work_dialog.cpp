#include "ghostreef/platform/pacer.hpp"
#include "screens.hpp"
#include "widgets/dialog_box.hpp"
#include "widgets/menu.hpp"

#include <utility>

namespace ghostreef {
namespace {

class WorkDialog final : public Screen {
public:
    WorkDialog(Work work, Context& context) : Screen(context), work_(std::move(work)) {}

    [[nodiscard]] Layout layout() const override { return Layout::overlay; }
    [[nodiscard]] int speed() const override { return 100; }
    std::vector<Hint> hints() override { return {{{Button::back}, tr("Stop")}}; }

    Next handle(WindowEvent const& event) override {
        bool const stops =
            goes_back(event, context_.mixer) || event.kind == WindowEvent::Kind::click;
        return stops ? go_back() : stay();
    }

    Next tick() override {
        // A slow frame is followed by several ticks, and they must not make it slower still.
        if (!std::exchange(is_drawn_, false)) return {};
        try {
            Clock::time_point const end = Clock::now() + std::chrono::milliseconds{25};
            while (percent_ < 100 && Clock::now() < end) percent_ = work_.step();
            if (percent_ < 100) return {};
            Next next = work_.finish();
            ++next.close;
            return next;
        } catch (UserError const& error) {
            return replace_with(error_dialog(error));
        }
    }

    [[nodiscard]] Stage framed(Stage const& whole) override {
        return framed_dialog_box(whole, work_.title, "", {}, bar_size);
    }

    void draw(Stage const& stage, float /*blend*/) override {
        is_drawn_ = true;
        Rect const bar = draw_dialog_box(stage, work_.title, "", {}, bar_size);
        stage.panel(bar, ink::frame, ink::night);
        int const done = (bar.width - bar.height) * percent_ / 100;
        stage.panel({bar.x, bar.y, bar.height + done, bar.height}, ink::glow, ink::glow);
    }

private:
    static constexpr Size bar_size{400, 14};

    Work work_;
    int percent_ = 0;
    bool is_drawn_ = false;
};

} // namespace

ScreenPtr screen_for(Work work, Context& context) {
    return std::make_unique<WorkDialog>(std::move(work), context);
}

} // namespace ghostreef
