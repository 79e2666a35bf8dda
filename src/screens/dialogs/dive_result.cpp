#include "dialogs/dive_result.hpp"

#include "echoes/race_words.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/number_text.hpp"

#include <algorithm>
#include <array>
#include <memory>

namespace ghostreef {
namespace {

constexpr Ticks between_stars = 28;
constexpr Ticks star_landing = 12;
constexpr Ticks result_settles = 5 * between_stars;

std::string remark_on(ActiveGame const& game, std::int64_t ticks) {
    if (game.request().practice) return tr("Practice earns no stars");
    if (game.had_ghost_team()) return tr("No stars against a ghost bot");
    if (game.has_bots()) return tr("A bot earns no stars");
    if (game.request().pilot != PilotName::none) return tr("The autopilot earns no stars");
    if (game.is_assisted()) {
        return game.run().state().seats() == 1
                   ? tr("No stars, since the minds were shown")
                   : tr("No stars with a program aboard, or the minds shown");
    }
    std::optional<std::int64_t> const best = game.best_ticks();
    if (!best) return tr("Your first win here");
    return ticks < *best ? tr("A new best time! It was {}", as_dive_time(*best))
                         : tr("Your best is {}", as_dive_time(*best));
}

class DiveResult {
public:
    DiveResult(ActiveGame const& game, std::optional<MakersTime> makers)
        : name_(tr_data(game.run().level().maze().map.name)),
          ticks_(dive_ticks(game.run().state())), remark_(remark_on(game, ticks_)) {
        if (DiveTerms const* const terms = game.run().setup().dive();
            terms != nullptr && terms->par_seconds)
            par_ = std::int64_t{*terms->par_seconds} * ticks_per_second;
        Stars const stars = game.run().stars();
        auto const losses = static_cast<int>(game.log().losses().size());
        std::string const pace = stars.within_par ? tr("Within par") : tr("Over par");
        awards_ = {{stars.won, tr("Won")},
                   {stars.unharmed, stars.unharmed ? tr("No hull lost")
                                                   : tr_n("{} hull lost", "{} hulls lost", losses)},
                   {stars.within_par, par_ ? pace : tr("No par to beat")}};
        Ticks arrival = 0;
        for (Award& award : awards_) {
            award.earned = award.earned && !game.is_assisted();
            if (award.earned) award.arrival = arrival += between_stars;
        }
        if (std::optional<Margin> const margin = margin_over(game.rival(), game.run()))
            lines_.push_back({sprites::echo, *margin,
                              result_by(game.rival().name, game.rival().echo->performance())});
        if (makers && !game.is_assisted() && makers->is_beaten_by(ticks_)) {
            lines_.push_back(
                {sprites::medal,
                 {makers->is_pilots ? tr("You beat the pilot") : tr("You beat the maker"),
                  ink::brass},
                 as_dive_time(makers->ticks)});
        }
    }

    [[nodiscard]] Size size() const {
        return {width, lines_top + line_height * static_cast<int>(lines_.size())};
    }

    /// Returns whether there is more to come.
    bool tick(Mixer& mixer) {
        constexpr std::array chord{0, 4, 7};
        if (age_ >= result_settles) return false;
        if (age_++ == 0) mixer.play(Sound::won);
        if (std::ranges::count(awards_, age_, &Award::arrival) > 0)
            mixer.play(SoundEffect{Sound::star, chord[age_ / between_stars - 1]});
        return true;
    }

    void draw(Stage const& stage, Point corner) const {
        int const middle = corner.x + width / 2;
        bool const is_long = stage.text_width(name_, TextSize::heading) > width;
        stage.text(
            name_, {middle, corner.y + 16},
            {ink::pearl, Align::centre, is_long ? TextSize::large : TextSize::heading, width});
        for (int i = 0; i < std::ssize(awards_); ++i)
            draw_award(stage, awards_[i], {middle + (i - 1) * 140, corner.y + 92});
        draw_time(stage, {corner.x + 10, corner.y + 218, width - 20, 12});
        stage.text(remark_, {middle, corner.y + 258},
                   {ink::glow, Align::centre, TextSize::body, width});
        for (int y = corner.y + lines_top; Line const& line : lines_) {
            draw_line(stage, line, {corner.x, y + 8, width, line_height - 8});
            y += line_height;
        }
    }

private:
    static constexpr int width = 430;
    static constexpr int lines_top = 272;
    static constexpr int line_height = 52;

    /// Of an echo or a medal.
    struct Line {
        Sprite picture;
        Margin verdict;
        std::string other;
    };

    struct Award {
        bool earned = false;
        std::string reason;
        Ticks arrival = 0;
    };

    void draw_award(Stage const& stage, Award const& award, Point centre) const {
        constexpr int cell = 140;
        Ticks const since = age_ - award.arrival;
        bool const is_there = award.earned && since >= 0;
        stage.sprite(sprites::empty_star, centre, cell);
        stage.text(award.reason, centre + Point{0, 60},
                   {is_there ? ink::brass : ink::soft, Align::centre, TextSize::body, 136});
        if (!award.earned || since <= -star_landing) return;
        // It falls towards the card, and lands with a glint.
        int const height = std::max(-since, 0);
        stage.canvas().sprite(sprites::star, stage.to_pixels(centre),
                              stage.to_pixels(cell + height * height),
                              255 - 255 * height / star_landing);
        if (is_there && since / 2 < sheets::glint.duration() &&
            !stage.canvas().display_options.reduced_flashing)
            stage.sprite(animated({&sheets::glint}, since / 2), centre + Point{16, -16}, cell);
    }

    static void draw_line(Stage const& stage, Line const& line, Rect area) {
        int const y = area.centre().y;
        stage.panel(area, ink::frame, ink::night);
        stage.sprite(line.picture, {area.x + 28, y}, 50);
        int const taken = std::min(stage.text_width(line.other, TextSize::small), 170);
        stage.text(line.verdict.words, {area.x + 58, y},
                   {line.verdict.color, Align::left, TextSize::large, area.width - 82 - taken});
        stage.text(line.other, {area.right() - 12, y + 2},
                   {ink::soft, Align::right, TextSize::small, 170});
    }

    void draw_time(Stage const& stage, Rect bar) const {
        std::int64_t const par = par_.value_or(ticks_);
        std::int64_t const whole = std::max<std::int64_t>(std::max(ticks_, par) * 11 / 10, 1);
        auto const width_of = [&](std::int64_t ticks) {
            return static_cast<int>(bar.width * ticks / whole);
        };
        std::int64_t const shown = ticks_ * std::min(age_, 3 * between_stars) / (3 * between_stars);
        Color const color = shown <= par ? ink::weed : ink::coral;
        stage.fill(bar, ink::selection);
        stage.fill({bar.x, bar.y, width_of(shown), bar.height}, color);
        stage.text(tr("Time {}", as_dive_time(shown)), {bar.x, bar.y - 18}, {color});
        if (!par_) return;
        stage.fill({bar.x + width_of(par) - 1, bar.y - 4, 3, bar.height + 8}, ink::pearl);
        stage.text(tr("Par {}", as_time(par)), {bar.right(), bar.y - 18},
                   {ink::pearl, Align::right});
    }

    std::string name_;
    std::int64_t ticks_;
    std::optional<std::int64_t> par_;
    std::vector<Award> awards_;
    std::string remark_;
    std::vector<Line> lines_;
    Ticks age_ = 0;
};

} // namespace

SidePicture dive_result_of(ActiveGame const& game, std::optional<MakersTime> makers, Mixer& mixer) {
    auto const result = std::make_shared<DiveResult>(game, makers);
    return {result->size(),
            [result](Stage const& stage, Point corner) { result->draw(stage, corner); },
            [result, &mixer] { return result->tick(mixer); }};
}

} // namespace ghostreef
