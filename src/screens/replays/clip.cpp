#include "ghostreef/screens/clip.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/render/color_counts.hpp"
#include "ghostreef/view/render/gif_writer.hpp"
#include "play/game_display.hpp"
#include "play/hud_words.hpp"

#include <array>

namespace ghostreef {

struct ClipQuality {
    Size size;
    Ticks frame_ticks;
};

namespace {

/// In the last, even frames of noise stay within the limit.
constexpr std::array<ClipQuality, 4> clip_qualities{
    {{{960, 540}, 2}, {{640, 360}, 3}, {{480, 270}, 4}, {{304, 171}, 6}}};

constexpr std::int64_t clip_bytes_a_tick = 13'000;

} // namespace

/// One try at one quality. It goes through the stretch twice: for its colours, and then to write
/// it.
class Clip::Attempt {
public:
    Attempt(Clip& clip, ClipQuality quality)
        : clip_(clip), quality_(quality), canvas_(quality.size, clip.assets_),
          log_(log_until(clip.last_tick_)), display_(clip.game_.run().state(), silence_) {
        wind_back();
    }

    /// Returns whether it is done.
    bool advance() {
        constexpr int samples = 12;
        std::int64_t const tick = clip_.game_.tick();
        if (!writer_) {
            colors_.add(draw_frame());
            if (tick < clip_.last_tick_) {
                play_until(tick + length() / samples + 1);
            } else {
                writer_.emplace(quality_.size, colors_.palette(GifWriter::most_colors));
                wind_back();
            }
            return false;
        }
        auto const hundredths = [](std::int64_t at) { return 100 * at / ticks_per_second; };
        writer_->add(draw_frame(),
                     static_cast<int>(hundredths(tick + quality_.frame_ticks) - hundredths(tick)));
        play_until(tick + quality_.frame_ticks);
        return clip_.game_.tick() >= clip_.last_tick_;
    }

    [[nodiscard]] int percent() const {
        return writer_ ? static_cast<int>(99 * played() / std::max<std::int64_t>(length(), 1)) : 0;
    }

    /// Or is well on its way there.
    [[nodiscard]] bool is_too_large() const {
        std::int64_t const whole = std::max<std::int64_t>(length(), 10 * ticks_per_second);
        std::int64_t const allowed = std::min(whole, whole - length() + played() + whole / 5);
        return writer_ && std::cmp_greater(writer_->bytes_so_far(), allowed * clip_bytes_a_tick);
    }

    std::string finish() { return writer_ ? writer_->finish() : ""; }

private:
    [[nodiscard]] std::int64_t length() const { return clip_.last_tick_ - clip_.first_tick_; }
    [[nodiscard]] std::int64_t played() const { return clip_.game_.tick() - clip_.first_tick_; }

    [[nodiscard]] GameLog log_until(std::int64_t tick) const {
        clip_.game_.seek(tick);
        return GameLog{clip_.game_};
    }

    /// It starts early, so that a flare or a burst that is under way shows in the first frame.
    void wind_back() {
        clip_.game_.seek(clip_.first_tick_ - 10 * ticks_per_second);
        display_.jump_to(clip_.game_.run().state());
        play_until(clip_.first_tick_);
    }

    void play_until(std::int64_t tick) {
        Timeline& game = clip_.game_;
        while (game.tick() < std::min(tick, clip_.last_tick_)) {
            Events const events = game.replay();
            display_.follow(game, log_, events, false);
        }
    }

    Image const& draw_frame() {
        GameRun const& run = clip_.game_.run();
        HudWords const words{{"", "Ghost Reef", ink::soft},
                             run.setup().mode->caption(run.setup(), run.level().maze().map),
                             dive_clock_of(run)};
        return canvas_.draw(
            [&](Canvas& canvas) { display_.draw(Stage{canvas}, run, 1, words, nullptr); });
    }

    Clip& clip_;
    ClipQuality quality_;
    OffscreenCanvas canvas_;
    GameLog log_;
    Mixer silence_;
    GameDisplay display_;
    ColorCounts colors_;
    std::optional<GifWriter> writer_;
};

Clip::Clip(Timeline game, std::int64_t first_tick, std::int64_t last_tick, Path assets)
    : game_(std::move(game)), first_tick_(first_tick), last_tick_(last_tick),
      assets_(std::move(assets)) {}

Clip::~Clip() = default;

int Clip::advance() {
    if (!gif_.empty()) return 100;
    if (!attempt_) attempt_ = std::make_unique<Attempt>(*this, clip_qualities[quality_]);
    bool const is_done = attempt_->advance();
    if (attempt_->is_too_large() && quality_ + 1 < clip_qualities.size()) {
        ++quality_;
        attempt_.reset();
        return 0;
    }
    if (!is_done) return attempt_->percent();
    gif_ = attempt_->finish();
    return 100;
}

} // namespace ghostreef
