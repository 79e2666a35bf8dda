#include "bottles/bottle_text.hpp"

#include "ghostreef/base/errors.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/bottles/bottle.hpp"
#include "ghostreef/store/bottles/bottle_link.hpp"
#include "io/base64.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <charconv>
#include <optional>

namespace ghostreef {
namespace {

constexpr int bottle_version = 1;
constexpr std::string_view bottle_end = "Zz";
constexpr std::size_t check_digits = 8;

/// Each of these letters of base64 is written as a `Z` and its place here.
constexpr std::string_view escaped_letters = "Z+/";

std::string letters_for(std::string_view bytes) {
    std::string letters;
    for (char const letter : to_base64(bytes)) {
        if (std::size_t const place = escaped_letters.find(letter); place != std::string::npos) {
            letters += fmt::format("Z{}", place);
        } else if (letter != '=') {
            letters += letter;
        }
    }
    return letters;
}

std::optional<std::string> bytes_for(std::string_view letters) {
    std::string base64;
    for (std::size_t at = 0; at < letters.size(); ++at) {
        if (letters[at] != 'Z') {
            base64 += letters[at];
            continue;
        }
        ++at;
        if (at == letters.size() || letters[at] < '0' || letters[at] > '2') return std::nullopt;
        base64 += escaped_letters[letters[at] - '0'];
    }
    return from_base64(base64.append((4 - base64.size() % 4) % 4, '='));
}

std::string check_of(std::string_view letters) {
    return fmt::format("{:08x}", crc32(0, reinterpret_cast<Bytef const*>(letters.data()),
                                       static_cast<uInt>(letters.size())));
}

/// Takes a number, and the letter that must follow it, off the front.
std::optional<std::size_t> take_number(std::string_view& text, char follower) {
    std::size_t number = 0;
    auto const [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(end - text.data());
    if (error != std::errc{} || !text.starts_with(follower)) return std::nullopt;
    text.remove_prefix(1);
    return number;
}

/// `text` follows a `bottle_start`.
FoundBottle read_line(std::string_view text) {
    auto const changed = [] {
        return Damaged{tr("This bottle has been changed on its way. Ask for it again.")};
    };
    auto const cut = [] {
        return Damaged{tr("This bottle is cut: a part of it is missing. Copy all of it, or ask "
                          "for it as a file.")};
    };
    std::string_view const whole = text;
    std::optional<std::size_t> const version = take_number(text, 'L');
    if (version > bottle_version)
        throw FromNewerVersion{
            tr("This bottle is from a newer release. Update the game to open it.")};
    std::optional<std::size_t> const length = take_number(text, 'C');
    if (text.size() < check_digits) throw cut();
    if (version != bottle_version || !length) throw changed();
    if (*length > most_bottle_bytes) throw bottle_too_large();

    std::string_view const check = text.substr(0, check_digits);
    text.remove_prefix(check_digits);
    if (text.size() < *length + bottle_end.size()) throw cut();
    std::string_view const letters = text.substr(0, *length);
    bool const has_end = text.substr(*length).starts_with(bottle_end);
    std::optional<std::string> bytes = bytes_for(letters);
    bool const is_sound = bytes && check == check_of(letters);
    // With letters added, its end comes later. With some lost, it comes sooner or never.
    if (!has_end && text.find(bottle_end, *length) == std::string::npos) throw cut();
    if (!has_end || !is_sound) throw changed();
    std::size_t const used = whole.size() - text.size() + *length + bottle_end.size();
    return {fmt::format("{}{}", bottle_start, whole.substr(0, used)), *std::move(bytes)};
}

} // namespace

std::string bottle_line(std::string_view bytes) {
    std::string const letters = letters_for(bytes);
    return fmt::format("{}{}L{}C{}{}{}", bottle_start, bottle_version, letters.size(),
                       check_of(letters), letters, bottle_end);
}

FoundBottle find_bottle(std::string_view text) {
    if (text.size() > most_bottle_bytes) throw bottle_too_large();
    std::string plain = percent_decoded(text);
    std::erase_if(plain, [](char letter) {
        return (letter < '0' || letter > '9') && ((letter | ' ') < 'a' || (letter | ' ') > 'z');
    });
    // A preview or a quotation may repeat a bottle, whole or in part.
    std::optional<FoundBottle> found;
    std::string fault = tr("There is no bottle in this text, or its beginning is cut off. A bottle "
                           "begins with {}.",
                           bottle_start);
    for (std::size_t next = plain.find(bottle_start); next != std::string::npos;) {
        std::size_t const start = next + bottle_start.size();
        next = plain.find(bottle_start, start);
        std::optional<FoundBottle> one;
        try {
            one = read_line(std::string_view{plain}.substr(start, next - start));
        } catch (UserError const& error) {
            fault = error.what();
            continue;
        }
        if (found && found->line != one->line)
            throw UserError{tr("This text has several bottles. Open one at a time.")};
        found = std::move(one);
    }
    if (!found) throw UserError{fault};
    return *std::move(found);
}

} // namespace ghostreef
