#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "screens.hpp"
#include "widgets/labels.hpp"
#include "widgets/menu.hpp"
#include "widgets/page_bands.hpp"

namespace ghostreef {
namespace {

class FittingsScreen final : public Screen {
public:
    FittingsScreen(ShowFittings request, Context& context)
        : Screen(context), request_(std::move(request)) {}

    std::vector<Hint> hints() override {
        std::vector<Hint> hints{{{Button::confirm}, tr("Done")}};
        if (pages() > 1)
            hints.insert(hints.begin(), {{Button::left, Button::right}, tr("Turn the page")});
        return hints;
    }

    Next handle(WindowEvent const& event) override {
        if (goes_back(event, context_.mixer) || event.freshly_presses(Button::confirm))
            return go_back();
        page_ = cycled(page_, sideways(event) + int{event.clicks(page_area)}, pages());
        return {};
    }

    [[nodiscard]] Stage framed(Stage const& whole) override {
        return stacked_bands(whole, bands());
    }

    void draw(Stage const& stage, float /*blend*/) override {
        draw_heading(stage, tr("Fittings"));
        draw_banded_pane(stage, bands());
        draw_fitting_page(stage, request_.gear.fittings(), page_);
    }

private:
    [[nodiscard]] std::vector<PageBand> bands() const {
        return {{page_area.bottom(), fitting_columns(request_.gear.fittings().size(), page_)}};
    }

    [[nodiscard]] int pages() const {
        return std::max(fitting_pages(request_.gear.fittings().size()), 1);
    }

    ShowFittings request_;
    int page_ = 0;
};

} // namespace

ScreenPtr screen_for(ShowFittings request, Context& context) {
    return std::make_unique<FittingsScreen>(std::move(request), context);
}

} // namespace ghostreef
