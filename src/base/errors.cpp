#include "ghostreef/base/errors.hpp"

#include "ghostreef/i18n/tr.hpp"

#include <array>

namespace ghostreef {

std::string in_words(std::error_code error) {
    using enum std::errc;
    constexpr std::array usual{
        std::pair{no_such_file_or_directory, phrase("No such file or directory")},
        std::pair{permission_denied, phrase("Permission denied")},
        std::pair{no_space_on_device, phrase("No space left on device")},
        std::pair{read_only_file_system, phrase("Read-only file system")},
        std::pair{is_a_directory, phrase("Is a directory")},
        std::pair{not_a_directory, phrase("Not a directory")},
        std::pair{filename_too_long, phrase("File name too long")},
        std::pair{file_too_large, phrase("File too large")},
        std::pair{io_error, phrase("Input/output error")}};
    for (auto const& [cause, words] : usual) {
        if (error == cause) return tr(words);
    }
    return error.message();
}

} // namespace ghostreef
