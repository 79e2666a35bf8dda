#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ghostreef {

enum class Sound : std::uint8_t {
    dive,
    dot,
    power_dot,
    fright_ending,
    burst,
    revival,
    bonus_appears,
    bonus_taken,
    extra_life,
    life_lost,
    cleared,
    game_over,
    shark,
    eel,
    crab,
    shrimp,
    squid,
    puffer,
    leviathan,
    menu_move,
    menu_choose,
    menu_back,
    card,
    high_score,
    step,
    refill,
    explosion,
    thud,
    current,
    whirlpool,
    key,
    gates_opened,
    sonar,
    low_air,
    power_dot_returned,
    star,
    won,
    disabled,
    countdown,
    rescued,
    swap,
    near_miss,
    kick,
    lamp_step,
    bite,
    shafts_open,
    all_pearls,
    descend,
    surface,
    // One for each fitting, in the fittings' order, so that they can be indexed from `flash`.
    flash,
    ink,
    decoy,
    dash,
    stowed_flare,
    drill,
    magnet,
    keel,
    wake,
    periscope,
    cloak,
    fins,
    jet,
    siren,
    chain,
    dynamo,
    backwash,
    bell,
    lifeline,
    trapdoor,
    chime,
};

/// Each is a WAV file in `assets/sounds`.
inline constexpr std::array<std::string_view, 70> sound_names{
    "dive",        "dot",           "power_dot",   "fright_ending", "burst",
    "revival",     "bonus_appears", "bonus_taken", "extra_life",    "life_lost",
    "cleared",     "game_over",     "shark",       "eel",           "crab",
    "shrimp",      "squid",         "puffer",      "leviathan",     "menu_move",
    "menu_choose", "menu_back",     "card",        "high_score",    "step",
    "refill",      "explosion",     "thud",        "current",       "whirlpool",
    "key",         "gates_opened",  "sonar",       "low_air",       "power_dot_returned",
    "star",        "won",           "disabled",    "countdown",     "rescued",
    "swap",        "near_miss",     "kick",        "lamp_step",     "bite",
    "shafts_open", "all_pearls",    "descend",     "surface",       "flash",
    "ink",         "decoy",         "dash",        "stowed_flare",  "drill",
    "magnet",      "keel",          "wake",        "periscope",     "cloak",
    "fins",        "jet",           "siren",       "chain",         "dynamo",
    "backwash",    "bell",          "lifeline",    "trapdoor",      "chime"};

struct SoundEffect {
    Sound sound = Sound::dot;
    int semitones = 0; ///< Above the pitch of its file.
    float gain = 1;
    float pan = 0; ///< From -1 at the left to 1 at the right.

    friend bool operator==(SoundEffect const&, SoundEffect const&) = default;
};

enum class Tune : std::uint8_t {
    title,
    reef,
    undertow,
    shallows,
    kelp,
    graveyard,
    caves,
    trench,
    ending,
    leviathan
};

/// Each is a song in `assets/music`.
inline constexpr std::array<std::string_view, 10> tune_names{
    "title",     "reef",  "undertow", "shallows", "kelp",
    "graveyard", "caves", "trench",   "ending",   "leviathan"};

/// Chooses which parts of a song are heard.
enum class Mood : std::uint8_t { calm, steady, brisk, urgent, flare };
inline constexpr std::array<std::string_view, 5> mood_names{"calm", "steady", "brisk", "urgent",
                                                            "flare"};

struct Music {
    Tune tune = Tune::title;
    Mood mood = Mood::calm;

    friend bool operator==(Music, Music) = default;
};

/// In percent.
struct Volumes {
    int effects = 100;
    int music = 100;

    friend bool operator==(Volumes, Volumes) = default;
};

} // namespace ghostreef
