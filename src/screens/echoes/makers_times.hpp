#pragma once

#include "ghostreef/store/bottles/bottle_match.hpp"
#include "ghostreef/store/io/versioned_file.hpp"

#include <map>
#include <optional>
#include <string>

namespace ghostreef {

/// The time that earns a dive's medal.
struct MakersTime {
    std::int64_t ticks = 0;
    bool is_pilots = false;

    [[nodiscard]] bool is_beaten_by(std::optional<std::int64_t> own) const {
        return own && *own < ticks;
    }
};

/// Plays each run that comes with a dive only once. One that cannot be used is complained of.
class MakersTimes {
public:
    MakersTimes(Folders const& folders, Complain complain)
        : folders_(folders), complain_(std::move(complain)) {}

    std::optional<MakersTime> of(PackDive const& dive);

private:
    Folders const& folders_;
    Complain complain_;
    std::map<std::pair<std::string, std::uint64_t>, std::optional<MakersTime>> by_bottle_and_seed_;
};

} // namespace ghostreef
