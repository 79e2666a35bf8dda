// Prints the table of docs/internals/pilot.md on how good a crew mate the pilots are.

#include "ghostreef/store/packs/pack.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "loner.hpp"
#include "support/fixtures.hpp"
#include "tally.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <exception>
#include <optional>
#include <span>
#include <string>

namespace ghostreef {
namespace {

constexpr std::uint64_t first_seed = 1001;
constexpr int seeds_on_the_reef = 20;

/// A game of the votes pilot costs a small part of one of the search pilot's.
constexpr int times_as_many_for_votes = 5;

struct Pairing {
    PilotName pilot = PilotName::search;
    std::optional<PilotName> partner{};
    bool heeds_partner = true;
};

constexpr std::array pairings{
    Pairing{PilotName::search},
    Pairing{PilotName::search, PilotName::votes, false},
    Pairing{PilotName::search, PilotName::votes},
    Pairing{PilotName::search, PilotName::none, false},
    Pairing{PilotName::search, PilotName::none},
    Pairing{PilotName::search, PilotName::search},
    Pairing{PilotName::votes},
    Pairing{PilotName::votes, PilotName::votes},
    Pairing{PilotName::votes, PilotName::none},
};

Tally tally_of(Pairing const& pairing, std::span<GameSetup const> places, int seeds) {
    int const seat = pairing.partner ? 1 : 0;
    Tally tally;
    for (GameSetup setup : places) {
        setup.set_seating(pairing.partner ? Seating::crew : Seating::alone);
        for (setup.seed = first_seed; setup.seed < first_seed + seeds; ++setup.seed) {
            // As a person may, the partner leaves all care to the pilot.
            Loner partner{pairing.partner.value_or(PilotName::none), setup.seed, 0};
            auto const mate = pairing.heeds_partner
                                  ? make_pilot(pairing.pilot, setup.seed, seat)
                                  : std::make_unique<Loner>(pairing.pilot, setup.seed, seat);
            tally.play(setup, partner, *mate);
        }
    }
    return tally;
}

std::string quoted_name(PilotName name) {
    return fmt::format("`{}`", pilot_names[static_cast<int>(name)]);
}

std::string partner_of(Pairing const& pairing) {
    if (!pairing.partner) return "alone";
    return pairing.partner == PilotName::none ? "idle" : quoted_name(*pairing.partner);
}

std::string median_time(std::vector<double> seconds) {
    if (seconds.empty()) return "";
    std::ranges::sort(seconds);
    double const median = (seconds[(seconds.size() - 1) / 2] + seconds[seconds.size() / 2]) / 2;
    return fmt::format("{:.0f} s", median);
}

std::string out_of(std::ptrdiff_t part, int whole) {
    return whole == 0 ? "" : fmt::format("{} of {}", part, whole);
}

std::string share(int part, int whole) {
    return whole == 0 ? "" : fmt::format("{:.0f}%", 100.0 * part / whole);
}

void print_rows(std::string_view title, std::span<GameSetup const> places, int seeds) {
    fmt::print("| **{}** | | | | | | | |\n", title);
    for (Pairing const& pairing : pairings) {
        int const times = pairing.pilot == PilotName::votes ? times_as_many_for_votes : 1;
        Tally const tally = tally_of(pairing, places, times * seeds);
        fmt::print("| {}{} | {} | {} | {} | {:.2f} | {} | {} | {} |\n", quoted_name(pairing.pilot),
                   pairing.heeds_partner ? "" : ", heedless", partner_of(pairing),
                   out_of(std::ssize(tally.seconds_to_clear), tally.games),
                   median_time(tally.seconds_to_clear), 1.0 * tally.lives_lost / tally.games,
                   out_of(tally.rescues, tally.rescues + tally.failed_rescues),
                   share(tally.own_pearls, tally.pearls),
                   share(tally.contested_pearls, tally.own_pearls));
    }
}

void print_table() {
    GameSetup reef = setup_for(reef_maze());
    reef.rules = load_rules(default_rules, checkout());
    std::vector<GameSetup> dives;
    for (PackDive const& dive : load_pack(expedition_folder(checkout()), checkout()).dives)
        dives.push_back(setup_of(dive));
    fmt::print("| Pilot | Partner | Won | Time | Lives lost | Rescues | Its pearls | Contested |\n"
               "|---|---|---|---|---|---|---|---|\n");
    print_rows("The reef", std::array{reef}, seeds_on_the_reef);
    print_rows("The Expedition", dives, 1);
}

} // namespace
} // namespace ghostreef

int main() {
    try {
        ghostreef::print_table();
    } catch (std::exception const& error) {
        std::fputs(error.what(), stderr);
        std::fputc('\n', stderr);
        return 1;
    }
    return 0;
}
