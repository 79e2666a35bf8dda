#include "ghostreef/session/modes/dive_mode.hpp"

#include "ghostreef/base/hasher.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/maze/model/map_id.hpp"
#include "ghostreef/session/setup.hpp"

#include <nlohmann/json.hpp>

namespace ghostreef {
namespace {

/// One level of one map, played for stars.
class DiveMode final : public GameMode {
public:
    DiveMode(Map map, DiveTerms terms)
        : GameMode(dive_kind, {std::move(map)}), terms_(std::move(terms)) {}

    [[nodiscard]] std::optional<int> level_after(State const& /*state*/,
                                                 Level const& /*level*/) const override {
        return std::nullopt;
    }
    [[nodiscard]] int lives(Rules const& /*rules*/) const override { return terms_.lives; }
    [[nodiscard]] DiveTerms const* dive() const override { return &terms_; }
    [[nodiscard]] std::string table_id(GameSetup const& setup) const override {
        return "dive-" + dive_id(setup);
    }
    [[nodiscard]] std::string table_subject(GameSetup const& /*setup*/) const override {
        return maps().front().name;
    }

    void store(OrderedJson& fields) const override {
        fields["pack"] = terms_.pack;
        fields["dive"] = terms_.number;
        fields["lives"] = terms_.lives;
        fields["par_seconds"] =
            terms_.par_seconds ? OrderedJson(*terms_.par_seconds) : OrderedJson{};
    }

private:
    [[nodiscard]] std::shared_ptr<GameMode> copy() const override {
        return std::make_shared<DiveMode>(*this);
    }

    DiveTerms terms_;
};

/// A crew's id is the hash that gave the signature, carried on over the seating's name. So one
/// signature in `was` also finds a crew's stars.
std::string id_for_seating(std::string const& signature, Seating seating) {
    if (seat_count(seating) == 1) return signature;
    Hasher hasher{signature};
    hasher.add(name_of(seating));
    return hasher.hex();
}

} // namespace

ModeKind const dive_kind{
    .name = "single",
    .marker = "dive",
    .allows_hunt = false,
    .make =
        [](std::vector<Map> maps, Json const& stored) {
            DiveTerms terms{.lives = int_in(stored, "lives", 1, most_dive_lives),
                            .pack = printable(text_in(stored, "pack")),
                            .number = int_in(stored, "dive", 1)};
            if (stored.contains("par_seconds"))
                terms.par_seconds = int_in(stored, "par_seconds", 1);
            return dive_mode(std::move(maps.front()), std::move(terms));
        },
    .table_name = [](std::string const& map) { return Wording{map, tr_data(map)}; }};

ModePtr dive_mode(Map map, DiveTerms terms) {
    return std::make_shared<DiveMode>(std::move(map), std::move(terms));
}

std::string dive_id(GameSetup const& dive) {
    Hasher hasher;
    hasher.add(map_id(dive.mode->maps().front()));
    hasher.add(dive.rules.fingerprint);
    hasher.add_all(dive.level, dive.mode->lives(*dive.rules.values));
    return id_for_seating(hasher.hex(), dive.seating());
}

std::vector<std::string> earlier_dive_ids(GameSetup const& dive) {
    if (dive.dive() == nullptr) return {};
    std::vector<std::string> ids = dive.dive()->was;
    for (std::string& id : ids) id = id_for_seating(id, dive.seating());
    return ids;
}

std::int64_t dive_ticks(State const& state) {
    // The tick that clears the level is the first of its pause.
    return state.phase == Phase::cleared ? state.tick - state.phase_age + 1 : state.tick;
}

std::optional<Win> win_in(State const& state) {
    if (state.phase != Phase::cleared) return std::nullopt;
    // The count of lives would not do: an extra one can make up for one that was lost.
    return Win{dive_ticks(state), !state.life.after_death};
}

Stars stars_for(std::optional<Win> win, DiveTerms const& terms) {
    if (!win) return {};
    bool const within_par =
        !terms.par_seconds || win->ticks <= std::int64_t{*terms.par_seconds} * ticks_per_second;
    return {true, win->unharmed, within_par};
}

} // namespace ghostreef
