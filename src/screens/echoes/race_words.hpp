#pragma once

#include "ghostreef/screens/next.hpp"
#include "ghostreef/store/bottles/time_tables.hpp"
#include "ghostreef/view/render/color.hpp"

#include <optional>
#include <string>

namespace ghostreef {

/// A time, or else points.
std::string in_words(Performance performance);

/// Such as "0.42 s ahead".
struct Margin {
    std::string words;
    Color color;
};

Margin margin_of(Lead lead);

/// None where only one of them has a time, or where a dive is lost.
std::optional<Margin> margin_over(Rival const& rival, GameRun const& run);

/// The name comes last, since a long one may be cut.
std::string result_by(std::string const& name, Performance performance);

/// Whose it is, also where it has no name.
std::string sender_of(TimeEntry const& entry);

} // namespace ghostreef
