#include "ghostreef/i18n/language.hpp"

#include "compiled_catalogues.inc"
#include "ghostreef/i18n/tr.hpp"

#include <boost/locale/gnu_gettext.hpp>

#include <algorithm>
#include <array>
#include <locale>
#include <map>
#include <mutex>

namespace ghostreef {
namespace {

constexpr std::string_view english_code = "en";

/// A catalogue as `msgfmt` writes it. With no bytes it is English.
class GettextLanguage final : public Language {
public:
    explicit GettextLanguage(std::span<unsigned char const> bytes) {
        if (bytes.empty()) return;
        // Boost looks for DOMAIN.mo by language and path; the callback answers for any file.
        boost::locale::gnu_gettext::messages_info where;
        where.language = "any";
        where.encoding = "UTF-8";
        where.paths = {""};
        where.domains = {{"ghostreef"}};
        where.callback = [bytes](std::string const& /*file*/, std::string const& /*encoding*/) {
            return std::vector<char>(bytes.begin(), bytes.end());
        };
        auto* const messages = boost::locale::gnu_gettext::create_messages_facet<char>(where);
        owner_ = std::locale{std::locale::classic(), messages};
        messages_ = messages;
    }

    [[nodiscard]] std::optional<std::string> find(char const* context,
                                                  char const* english) const override {
        return messages_ == nullptr ? std::nullopt : if_found(messages_->get(0, context, english));
    }

    [[nodiscard]] std::optional<std::string> find_plural(char const* one,
                                                         int count) const override {
        return messages_ == nullptr ? std::nullopt
                                    : if_found(messages_->get(0, nullptr, one, count));
    }

private:
    static std::optional<std::string> if_found(char const* text) {
        return text == nullptr ? std::nullopt : std::optional<std::string>{text};
    }

    std::locale owner_; ///< Only a locale can delete a facet.
    boost::locale::message_format<char> const* messages_ = nullptr;
};

/// English with each vowel accented and written twice, which makes it about a third longer. It
/// shows which words are not marked for translation, and where longer ones would not fit.
class PseudoLanguage final : public Language {
public:
    [[nodiscard]] std::optional<std::string> find(char const* /*context*/,
                                                  char const* english) const override {
        constexpr std::string_view vowels = "aeiouAEIOU";
        constexpr std::array padded{"áà", "éè", "íì", "óò", "úù", "Áà", "Éè", "Íì", "Óò", "Úù"};
        std::string text;
        bool in_placeholder = false;
        for (char const letter : std::string_view{english}) {
            if (letter == '{' || letter == '}') in_placeholder = letter == '{';
            std::size_t const vowel = vowels.find(letter);
            if (vowel == std::string_view::npos || in_placeholder) {
                text += letter;
            } else {
                text += padded[vowel];
            }
        }
        return text;
    }

    [[nodiscard]] std::optional<std::string> find_plural(char const* one,
                                                         int /*count*/) const override {
        return find(nullptr, one);
    }
};

std::span<unsigned char const> catalogue_bytes(std::string_view code) {
    for (auto const& [its_code, bytes] : compiled_catalogues) {
        if (its_code == code) return bytes;
    }
    return {};
}

} // namespace

std::vector<std::string> language_codes() {
    std::vector<std::string> codes{std::string{english_code}};
    for (auto const& [code, bytes] : compiled_catalogues) codes.emplace_back(code);
    return codes;
}

Language const& language_of(std::string_view code) {
    static PseudoLanguage const pseudo;
    if (code == "pseudo") return pseudo;
    static std::mutex mutex;
    static std::map<std::string, GettextLanguage> loaded;
    std::scoped_lock const lock{mutex};
    return loaded.try_emplace(std::string{code}, catalogue_bytes(code)).first->second;
}

std::string language_name(std::string_view code) {
    // Translators: the name of your own language, as its speakers write it.
    constexpr Phrase name = phrase_in("this language", "English");
    return language_of(code).find(name.context, name.english).value_or(name.english);
}

std::string best_language(std::span<std::string const> locales) {
    std::vector<std::string> const codes = language_codes();
    for (std::string const& locale : locales) {
        for (std::string const& code : {locale, locale.substr(0, locale.find('_'))}) {
            if (std::ranges::find(codes, code) != codes.end()) return code;
        }
    }
    return std::string{english_code};
}

} // namespace ghostreef
