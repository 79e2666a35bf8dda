#include "io/file_names.hpp"

#include "ghostreef/base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <vector>

namespace ghostreef {
namespace {

std::string normalised(std::string_view name, int options) {
    std::string const valid = valid_utf8(std::string{name});
    std::vector<utf8proc_uint8_t> const bytes(valid.begin(), valid.end());
    utf8proc_uint8_t* result = nullptr;
    utf8proc_ssize_t const size =
        utf8proc_map(bytes.data(), std::ssize(bytes), &result,
                     static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
    std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> const owner{result, std::free};
    return size < 0 ? valid : std::string(result, result + size);
}

} // namespace

std::string natural_key(std::string_view name) {
    constexpr std::string_view digits = "0123456789";
    std::string const text = folded(name);
    std::string key;
    for (std::size_t at = 0; at < text.size();) {
        std::size_t const end = std::min(text.find_first_not_of(digits, at), text.size());
        if (end == at) {
            key += text[at++];
            continue;
        }
        // Each number is given its length in front.
        at = std::min(text.find_first_not_of('0', at), end);
        key += fmt::format("{:04}{}", end - at, text.substr(at, end - at));
        at = end;
    }
    return key;
}

bool is_map_name(std::string_view name) {
    std::string const text = ascii_lowercase(std::string{name});
    return !text.starts_with('.') && (text.ends_with(".txt") || text.ends_with(".lay"));
}

bool is_toml_name(std::string_view name) {
    return !name.starts_with('.') && ascii_lowercase(std::string{name}).ends_with(".toml");
}

bool is_png_name(std::string_view name) {
    return ascii_lowercase(std::string{name}).ends_with(".png");
}

std::string unlike_a_device(std::string name) {
    std::string const word = ascii_lowercase(name.substr(0, name.find_first_of(". ")));
    bool const is_port = word.size() == 4 && (word.starts_with("com") || word.starts_with("lpt")) &&
                         word.back() >= '0' && word.back() <= '9';
    if (is_port || word == "aux" || word == "con" || word == "nul" || word == "prn") {
        std::size_t const next = name.find_first_not_of(' ', word.size());
        if (next == std::string::npos || name[next] == '.') name.insert(word.size(), "-map");
    }
    return name;
}

std::string composed(std::string_view name) {
    return normalised(name, 0);
}

std::string folded(std::string_view name) {
    return normalised(name, UTF8PROC_CASEFOLD);
}

std::optional<std::string> path_within(std::string_view path) {
    constexpr std::string_view slashes = "/\\";
    bool const has_drive = path.find(':') == 1;
    if (has_drive || path.find_first_of(slashes) == 0) return std::nullopt;
    std::vector<std::string_view> parts;
    while (!path.empty()) {
        std::string_view const part = path.substr(0, path.find_first_of(slashes));
        path.remove_prefix(std::min(part.size() + 1, path.size()));
        if (part == "..") {
            if (parts.empty()) return std::nullopt;
            parts.pop_back();
        } else if (!part.empty() && part != ".") {
            parts.push_back(part);
        }
    }
    return fmt::to_string(fmt::join(parts, "/"));
}

} // namespace ghostreef
