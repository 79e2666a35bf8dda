#pragma once

#include "ghostreef/platform/mixer.hpp"
#include "saving/active_game.hpp"

#include <optional>
#include <string>

namespace ghostreef {

/// The picture of a dive that is won: its stars arrive one by one, over its time against par.
class DiveResult {
public:
    static constexpr Size size{430, 270};

    explicit DiveResult(ActiveGame const& game);

    /// Returns whether there is more to come.
    bool tick(Mixer& mixer);
    void draw(Stage const& stage, Point corner) const;

private:
    struct Award {
        bool earned = false;
        std::string reason;
        Ticks arrival = 0;
    };

    void draw_award(Stage const& stage, Award const& award, Point centre) const;
    void draw_time(Stage const& stage, Rect bar) const;

    std::string name_;
    std::int64_t ticks_;
    std::optional<std::int64_t> par_;
    std::vector<Award> awards_;
    std::string remark_;
    Ticks age_ = 0;
};

} // namespace ghostreef
