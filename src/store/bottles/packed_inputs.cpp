#include "bottles/packed_inputs.hpp"

#include "ghostreef/base/errors.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/session/game_run.hpp"

namespace ghostreef {
namespace {

// A byte below `wait_byte` is a plain press: its direction, and above that the ticks since the last
// change, less one.
constexpr int longest_gap = 63;
constexpr unsigned wait_byte = 4 * longest_gap; ///< So many ticks pass with no change.
constexpr unsigned other_byte = wait_byte + 1;  ///< The gap and three bytes of `code_of` follow.
constexpr unsigned list_codes = 5 * 5 * 5 * 5;

Input plain_press(Direction direction) {
    return {.held = {direction}, .presses = {direction}};
}

unsigned code_of(DirectionList const& list) {
    unsigned code = 0;
    for (Direction const direction : list) code = 5 * code + 1 + static_cast<unsigned>(direction);
    return code;
}

DirectionList list_of(unsigned code) {
    DirectionList list;
    for (; code % 5 != 0; code /= 5) list.push_front(static_cast<Direction>(code % 5 - 1));
    return list;
}

unsigned code_of(Input const& input) {
    return (code_of(input.held) * list_codes + code_of(input.presses)) << 3U |
           unsigned{input.invincible} << 2U | unsigned{input.swap} << 1U | unsigned{input.lamp};
}

Input input_of(unsigned code) {
    return {list_of((code >> 3U) / list_codes), list_of((code >> 3U) % list_codes),
            (code & 4U) != 0, (code & 2U) != 0, (code & 1U) != 0};
}

void play_ticks(GameRun& run, Recording const& recording, std::int64_t first, std::int64_t last) {
    for (std::int64_t tick = first; tick <= last; ++tick)
        run.advance(recording.input_at(tick, 0), recording.input_at(tick, 1));
}

/// Each change is left out, or else made plain, if the state is then the same before the next.
Recording simplified_for(int seat, GameSetup const& setup, Recording const& recording) {
    Recording plain = recording;
    std::vector<InputChange> const& changes =
        seat == 0 ? recording.inputs : recording.second_inputs;
    std::vector<InputChange>& kept = seat == 0 ? plain.inputs : plain.second_inputs;
    if (changes.empty()) return plain;
    kept.clear();
    GameRun truth{setup};
    play_ticks(truth, recording, 1, changes.front().tick - 1);
    for (std::size_t index = 0; index < changes.size(); ++index) {
        InputChange const& change = changes[index];
        std::int64_t const end =
            index + 1 < changes.size() ? changes[index + 1].tick - 1 : recording.ticks;
        State const before = truth.state();
        play_ticks(truth, recording, change.tick, end);
        State const after = truth.state();
        auto const plays_alike = [&] {
            // An aid must stay in sight, even where it was not needed.
            if (plain.input_at(change.tick, seat).invincible != change.input.invincible)
                return false;
            truth.restore(before);
            play_ticks(truth, plain, change.tick, end);
            bool const is_alike = truth.state() == after;
            truth.restore(after);
            return is_alike;
        };
        if (plays_alike()) continue;
        if (!change.input.presses.empty()) {
            kept.push_back({change.tick, plain_press(change.input.presses.back())});
            if (plays_alike()) continue;
            kept.pop_back();
        }
        kept.push_back(change);
    }
    return plain;
}

} // namespace

Recording simplified(GameSetup const& setup, Recording recording) {
    for (int seat = 0; seat < setup.seats(); ++seat)
        recording = simplified_for(seat, setup, recording);
    return recording;
}

std::string pack_inputs(std::span<InputChange const> changes) {
    std::string bytes;
    auto const add = [&](unsigned byte) { bytes += static_cast<char>(byte & 0xFFU); };
    for (std::int64_t last = 0; auto const& [tick, input] : changes) {
        for (; tick - last > longest_gap; last += longest_gap) add(wait_byte);
        auto const gap = static_cast<unsigned>(tick - last - 1);
        last = tick;
        if (!input.presses.empty() && input == plain_press(input.presses.back())) {
            add(4 * gap + static_cast<unsigned>(input.presses.back()));
            continue;
        }
        unsigned const code = code_of(input);
        for (unsigned const byte : {other_byte, gap, code >> 16U, code >> 8U, code}) add(byte);
    }
    return bytes;
}

std::vector<InputChange> unpack_inputs(std::string_view bytes, std::int64_t ticks) {
    std::vector<InputChange> changes;
    auto const malformed = [&] {
        return Damaged{tr("its input {} is malformed or out of order", changes.size() + 1)};
    };
    auto const take = [&]() -> unsigned {
        if (bytes.empty()) throw malformed();
        auto const byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        return byte;
    };
    for (std::int64_t tick = 0; !bytes.empty();) {
        unsigned const byte = take();
        if (byte == wait_byte) {
            tick += longest_gap;
            continue;
        }
        Input input = plain_press(static_cast<Direction>(byte % 4));
        tick += 1 + (byte == other_byte ? take() : byte / 4);
        if (byte == other_byte) {
            unsigned code = 0;
            for (int part = 0; part < 3; ++part) code = code << 8U | take();
            input = input_of(code);
            if (code_of(input) != code) throw malformed();
        }
        if (byte > other_byte || tick > ticks) throw malformed();
        changes.push_back({tick, input});
    }
    return changes;
}

} // namespace ghostreef
