#include "ghostreef/session/timeline.hpp"

#include "ghostreef/game/hash.hpp"

#include <algorithm>

namespace ghostreef {

Timeline::Timeline(GameSetup setup, Recording recording)
    : run_(std::move(setup)), recording_(std::move(recording)), snapshots_{run_.state()} {}

Events Timeline::play(Input const& first, Input const& second, std::optional<std::uint64_t> seed) {
    if (run_.is_over()) return {};
    if (tick() < length()) {
        recording_.cut(tick());
        std::erase_if(snapshots_, [this](State const& state) { return state.tick > tick(); });
    }
    recording_.append(first, run_.state().seats() == 1 ? Input{} : second);
    if (seed) recording_.reseeds.push_back({length(), *seed});
    Events const events = advance();
    if (tick() % ticks_between_hashes == 0) recording_.hashes.push_back(hash_of(run_.state()));
    return events;
}

Events Timeline::replay() {
    return at_end() ? Events{} : advance();
}

void Timeline::seek(std::int64_t target) {
    target = std::clamp<std::int64_t>(target, 0, length());
    State const& nearest = *(std::ranges::upper_bound(snapshots_, target, {}, &State::tick) - 1);
    if (target < tick() || nearest.tick > tick()) run_.restore(nearest);
    while (tick() < target && !at_end()) replay();
}

std::optional<std::int64_t> Timeline::verify(TickWatcher const& watch) {
    while (!at_end()) {
        Events const events = replay();
        if (tick() % ticks_between_hashes == 0 &&
            hash_of(run_.state()) != recording_.hashes[tick() / ticks_between_hashes - 1])
            return tick();
        if (watch && !watch(*this, events)) return std::nullopt;
    }
    if (tick() != length() || hash_of(run_.state()) != recording_.last_hash) return tick();
    return std::nullopt;
}

Recording Timeline::recording() const {
    Recording so_far = recording_;
    so_far.cut(tick());
    so_far.last_hash = hash_of(run_.state());
    return so_far;
}

Events Timeline::advance() {
    constexpr Ticks between_snapshots = 30 * ticks_per_second;
    Events const events = play_recorded_tick(run_, recording_);
    // Each level has a snapshot of its own, so that a seek needs only that level's maze.
    State const& last = snapshots_.back();
    std::int64_t const since = tick() - last.tick;
    // Those of a very long game lie further apart, or they would outweigh its recording.
    if (since > length() / 2000 &&
        (since >= between_snapshots || last.level != run_.state().level)) {
        snapshots_.push_back(run_.state());
    }
    return events;
}

} // namespace ghostreef
