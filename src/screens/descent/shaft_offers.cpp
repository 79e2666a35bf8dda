#include "descent/shaft_offers.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "widgets/labels.hpp"

namespace ghostreef {
namespace {

constexpr int offer_gap = 8;
constexpr int shaft_head = 28;
constexpr int hazard_row = 60;
constexpr int surface_row = 62;

} // namespace

OfferBoard::OfferBoard(Level const& level, int width)
    : level_(level), width_(width), is_narrow_(width < 700), is_stacked_(width < 500) {
    for (Tile const shaft : level.maze().shafts) {
        ShaftOffer const* const offer = level.offer_at(shaft);
        if (offer == nullptr) continue;
        if (offer->kind == Reward::surface) {
            surface_ = offer;
        } else {
            shafts_.push_back(offer);
        }
    }
}

int OfferBoard::height() const {
    int const second = is_stacked_ && shafts_.size() > 1 ? offer_gap + shaft_height() : 0;
    return shaft_height() + second + (surface_ != nullptr ? offer_gap + surface_row : 0);
}

void OfferBoard::draw(Stage const& stage, Point corner, std::int64_t haul) const {
    int const column = is_stacked_ ? width_ : (width_ - offer_gap) / 2;
    int const drop = is_stacked_ ? shaft_height() + offer_gap : 0;
    for (int side = 0; side < std::min<int>(static_cast<int>(shafts_.size()), 2); ++side)
        draw_shaft(
            stage, side,
            {corner.x + side * (width_ - column), corner.y + side * drop, column, shaft_height()});
    if (surface_ != nullptr)
        draw_surface(stage, {corner.x, corner.y + height() - surface_row, width_, surface_row},
                     haul);
}

int OfferBoard::shaft_height() const {
    if (shafts_.empty()) return 0;
    return shaft_head + (is_narrow_ ? 76 : 66) +
           (shafts_.front()->hazard != nullptr ? hazard_row : 0) + 4;
}

void OfferBoard::draw_shaft(Stage const& stage, int side, Rect area) const {
    ShaftOffer const& offer = *shafts_[side];
    int const emblem = is_narrow_ ? 40 : 50;
    int const picture = is_narrow_ ? 54 : 76;
    stage.panel(area, ink::frame, ink::night);
    stage.text(side == 0 ? "◀  " + tr("Left shaft") : tr("Right shaft") + "  ▶",
               {area.centre().x, area.y + 16},
               {ink::soft, Align::centre, TextSize::small, area.width - 16});
    Explanation reward = explain_reward(*offer.reward, emblem);
    // Translators: after the name of a tool, which takes the place of the one that is fitted.
    if (offer.kind == Reward::tool && level_.gear().tool() != nullptr)
        reward.note = tr("replaces {}", tr_data(level_.gear().tool()->name));
    int const foot = area.bottom() - 4 - (offer.hazard != nullptr ? hazard_row : 0);
    draw_brief(stage, reward, {area.x, area.y + shaft_head, area.width, foot - area.y - shaft_head},
               picture);
    if (offer.hazard != nullptr)
        draw_brief(stage, explain_hazard(*offer.hazard, emblem),
                   {area.x, foot, area.width, hazard_row}, picture);
}

void OfferBoard::draw_surface(Stage const& stage, Rect area, std::int64_t haul) const {
    int const tally = is_stacked_ ? 110 : 150;
    stage.panel(area, ink::frame, ink::night);
    Explanation way = explain_reward(*surface_->reward, is_narrow_ ? 40 : 50);
    way.note = tr("by the line at the top");
    draw_brief(stage, way, {area.x, area.y, area.width - tally, area.height}, is_narrow_ ? 54 : 76);
    draw_tally(stage, {area.right() - tally / 2, area.centre().y}, grouped(haul),
               tr("Your haul now"), tally - 12);
}

} // namespace ghostreef
