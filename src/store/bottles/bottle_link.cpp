#include "ghostreef/store/bottles/bottle_link.hpp"

#include "ghostreef/base/text.hpp"

#include <charconv>

namespace ghostreef {

bool is_site(std::string_view address) {
    std::string const text = ascii_lowercase(std::string{address});
    if (!text.starts_with("https://") && !text.starts_with("http://")) return false;
    std::size_t const host = text.find("//") + 2;
    return text.find_first_not_of("/?:", host) == host &&
           text.find_first_of("# \"<>\\") == std::string::npos && printable(text) == text;
}

std::string bottle_link(std::string const& site, std::string const& line) {
    return site.empty() ? line : site + '#' + line;
}

std::string percent_decoded(std::string_view text) {
    std::string plain;
    for (char const letter : text) {
        plain += letter;
        while (plain.size() >= 3 && plain[plain.size() - 3] == '%') {
            char const* const end = plain.data() + plain.size();
            unsigned char byte = 0;
            if (std::from_chars(end - 2, end, byte, 16).ptr != end) break;
            plain.replace(plain.size() - 3, 3, 1, static_cast<char>(byte));
        }
    }
    return plain;
}

} // namespace ghostreef
