#include "echoes/race_words.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/number_text.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace ghostreef {
namespace {

Margin margin_in(std::string const& gap, std::int64_t amount) {
    if (amount == 0) return {tr("Neck and neck"), ink::pearl};
    // Translators: {} is a number of seconds or points, with its unit.
    return amount > 0 ? Margin{tr("{} ahead", gap), ink::weed}
                      : Margin{tr("{} behind", gap), ink::coral};
}

Margin margin_in_time(std::int64_t hundredths) {
    std::int64_t const gap = std::abs(hundredths);
    return margin_in(tr("{} s", fmt::format("{}.{:02}", gap / 100, gap % 100)), hundredths);
}

} // namespace

std::string in_words(Performance performance) {
    return performance.ticks ? as_dive_time(*performance.ticks)
                             : tr("{} points", grouped(performance.score));
}

Margin margin_of(Lead lead) {
    if (lead.is_in_points)
        return margin_in(tr("{} points", grouped(std::abs(lead.amount))), lead.amount);
    return margin_in_time((lead.amount < 0 ? -1 : 1) * hundredths_in(std::abs(lead.amount)));
}

std::optional<Margin> margin_over(Rival const& rival, GameRun const& run) {
    if (!rival.echo) return std::nullopt;
    Performance const own = performance_of(run);
    Performance const other = rival.echo->performance();
    if (run.setup().dive() == nullptr) return margin_of({own.score - other.score, true});
    if (!own.ticks || !other.ticks) return std::nullopt;
    // Of the times as they are shown, so that the three add up.
    return margin_in_time(hundredths_in(*other.ticks) - hundredths_in(*own.ticks));
}

std::string result_by(std::string const& name, Performance performance) {
    return fmt::format("{}  ·  {}", in_words(performance), name);
}

std::string sender_of(TimeEntry const& entry) {
    if (entry.is_own) return tr("Your best");
    return entry.name.empty() ? tr("A friend") : entry.name;
}

} // namespace ghostreef
