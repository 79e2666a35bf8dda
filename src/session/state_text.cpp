#include "ghostreef/session/state_text.hpp"

#include "ghostreef/base/errors.hpp"
#include "ghostreef/base/hasher.hpp"

#include <bit>

// The text is a row of numbers and then their checksum. A number has five bits to a character,
// lowest first, and a sixth that says whether more follow.

namespace ghostreef {
namespace {

constexpr std::string_view state_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr unsigned more_follows = 32;
constexpr std::size_t state_checksum_length = 16;

// The field list. `field` is a `StateWriter` or a `StateReader`, and its second argument a value's
// highest. Where a binding takes a struct apart, a new member no longer compiles.

void actor_fields(auto& field, auto& actor) {
    field(actor.position.x);
    field(actor.position.y);
    field(actor.heading, Direction::right);
}

void tile_fields(auto& field, auto& tile) {
    field(tile.x);
    field(tile.y);
}

void turn_buffer_fields(auto& field, auto& buffer) {
    for (auto* const turn : {&buffer.turn, &buffer.second_turn}) {
        field.if_present(*turn, [&](auto& queued) {
            tile_fields(field, queued.tile);
            field(queued.direction, Direction::right);
        });
    }
    field.if_present(buffer.early_press, [&](auto& press) { field(press, Direction::right); });
    field(buffer.just_turned);
}

void player_fields(auto& field, auto& player) {
    actor_fields(field, player);
    turn_buffer_fields(field, player);
    field(player.caught_by, Role{max_ghosts - 1});
    field.all(player.shield, player.dash, player.stall, player.gain, player.disabled);
}

void ghost_fields(auto& field, auto& ghost) {
    actor_fields(field, ghost);
    field(ghost.slot, std::uint8_t{max_ghosts - 1});
    field(ghost.role, Role{max_ghosts - 1});
    field(ghost.mode, GhostMode::eaten);
    field(ghost.house_state, HouseState::resting);
    field.all(ghost.afraid, ghost.must_reverse, ghost.stun, ghost.rest, ghost.mood, ghost.bait,
              ghost.mark);
    auto& [trail, neck, laid, bitten, phase] = ghost.body;
    field.all(trail, neck, laid, bitten, phase);
}

void ghost_control_fields(auto& field, auto& control) {
    turn_buffer_fields(field, control);
    field.if_present(control.slot, [&](auto& slot) { field(slot, std::uint8_t{max_ghosts - 1}); });
    field.directions(control.held);
}

void life_fields(auto& field, auto& life) {
    auto& [player, ghost_slots, ghost_count, wave, wave_age, dots_eaten, since_last_dot,
           ghosts_eaten, after_death, frenzy_held_back, is_bold, fright, bonus, sonar, air,
           power_dot_wait, mate, ghost_control, lamp, ink, decoy, rests] = life;
    player_fields(field, player);
    field(ghost_count, max_ghosts);
    for (auto& ghost : ghost_slots) ghost_fields(field, ghost);
    field.all(wave, wave_age, dots_eaten, since_last_dot, ghosts_eaten, after_death,
              frenzy_held_back, is_bold, fright, bonus, sonar, air, power_dot_wait);
    player_fields(field, mate);
    ghost_control_fields(field, ghost_control);
    auto& [charge, run, idle, near_miss_wait, is_threatened] = lamp;
    field.all(charge, run, idle, near_miss_wait, is_threatened[0], is_threatened[1]);
    for (auto* const drop : {&ink, &decoy}) {
        auto& [tile, left] = *drop;
        tile_fields(field, tile);
        field(left);
    }
    for (auto& rest : rests) field(rest);
}

void state_fields(auto& field, auto& state) {
    auto& [tick, score, random, level, lives, phase, seating, diver, phase_age, dots_left,
           keys_left, goal_progress, first_half_level, first_half_score, dots, life, half_age,
           route] = state;
    field.all(tick, score, random.state, level, lives);
    field(phase, Phase::game_over);
    field(seating, Seating::hunt);
    field(diver, std::uint8_t{most_seats - 1});
    field.all(phase_age, dots_left, keys_left, goal_progress, first_half_level, first_half_score,
              half_age, route);
    field.dots(dots);
    life_fields(field, life);
}

class StateWriter {
public:
    explicit StateWriter(std::string& text) : text_(text) {}

    /// A negative number is rare, and may take all thirteen characters.
    template <class Value>
    void operator()(Value value, Value /*highest*/ = {}) {
        auto bits = static_cast<std::uint64_t>(value);
        for (; bits >= more_follows; bits /= more_follows)
            text_ += state_digits[more_follows + bits % more_follows];
        text_ += state_digits[bits];
    }

    void all(auto... values) { ((*this)(values), ...); }

    void if_present(auto const& optional, auto const& fields) {
        (*this)(optional.has_value());
        if (optional) fields(*optional);
    }

    void directions(DirectionList const& list) {
        (*this)(std::ranges::distance(list));
        for (Direction const direction : list) (*this)(direction);
    }

    void dots(DotSet const& dots) {
        for (std::uint64_t const word : dots.words()) (*this)(word);
    }

private:
    std::string& text_;
};

UserError bad_state(std::string const& cause) {
    return UserError{"this is not the text of a state: " + cause};
}

class StateReader {
public:
    explicit StateReader(std::string_view text) : text_(text) {}

    template <class Value>
    void operator()(Value& value) {
        std::uint64_t const bits = take();
        value = static_cast<Value>(bits);
        if (static_cast<std::uint64_t>(value) != bits) refuse();
    }

    template <class Value>
    void operator()(Value& value, Value highest) {
        std::uint64_t const bits = take();
        if (bits > static_cast<std::uint64_t>(highest)) refuse();
        value = static_cast<Value>(bits);
    }

    void all(auto&... values) { ((*this)(values), ...); }

    template <class Value>
    void if_present(std::optional<Value>& optional, auto const& fields) {
        bool is_present = false;
        (*this)(is_present);
        if (!is_present) return;
        Value value{};
        fields(value);
        optional = value;
    }

    void directions(DirectionList& list) {
        std::size_t count = 0;
        for ((*this)(count, all_directions.size()); count > 0; --count) {
            Direction direction{};
            (*this)(direction, Direction::right);
            list.push_back(direction);
        }
    }

    void dots(DotSet& dots) {
        for (int first = 0; first < max_walkable; first += 64) {
            for (std::uint64_t bits = take(); bits != 0; bits &= bits - 1)
                dots.insert(first + std::countr_zero(bits));
        }
    }

    void expect_end() const {
        if (place_ < text_.size()) refuse();
    }

private:
    static constexpr std::uint8_t no_digit = 64;
    static constexpr auto digit_values = [] {
        std::array<std::uint8_t, 256> values{};
        values.fill(no_digit);
        for (std::uint8_t value = 0; char const digit : state_digits)
            values[static_cast<unsigned char>(digit)] = value++;
        return values;
    }();

    std::uint64_t take() {
        std::uint64_t bits = 0;
        for (unsigned shift = 0; shift < 64 && place_ < text_.size(); shift += 5) {
            unsigned const digit = digit_values[static_cast<unsigned char>(text_[place_++])];
            if (digit == no_digit) break;
            bits |= std::uint64_t{digit % more_follows} << shift;
            if (digit < more_follows) return bits;
        }
        refuse();
    }

    /// The checksum was right, so it is no accident.
    [[noreturn]] void refuse() const {
        throw bad_state("character " + std::to_string(place_) +
                        " does not fit, so it may be from another release");
    }

    std::string_view text_;
    std::size_t place_ = 0;
};

} // namespace

std::string state_text(State const& state) {
    std::string text;
    text.reserve(640);
    StateWriter writer{text};
    state_fields(writer, state);
    text += signature_of_bytes(text);
    return text;
}

State parse_state(std::string_view text) {
    if (text.size() < state_checksum_length) throw bad_state("it is cut short");
    std::string_view const numbers = text.substr(0, text.size() - state_checksum_length);
    if (signature_of_bytes(numbers) != text.substr(numbers.size()))
        throw bad_state("its checksum is wrong");
    State state;
    StateReader reader{numbers};
    state_fields(reader, state);
    reader.expect_end();
    return state;
}

} // namespace ghostreef
