#include "text/borrowed_letters.hpp"
#include "text/file_typeface.hpp"

#include <map>
#include <optional>
#include <unordered_map>
#include <utility>

namespace ghostreef {

struct BorrowedLetters::Kept {
    std::optional<FontFile> find_file(char32_t letter) {
        constexpr int asked_size = 18;
        for (FontFile const& file : system_fonts_for(letter)) {
            auto const [entry, is_new] = asked.try_emplace(file);
            if (is_new) entry->second = FileTypeface::open(file, asked_size);
            if (entry->second && entry->second->has(letter)) return file;
        }
        return std::nullopt;
    }

    std::unordered_map<char32_t, std::optional<FontFile>> files; ///< Of the letters looked for.
    // In both, one that cannot be opened is null.
    std::map<FontFile, std::unique_ptr<FileTypeface>> asked;
    std::map<std::pair<FontFile, int>, std::unique_ptr<FileTypeface>> sized;
};

BorrowedLetters::BorrowedLetters() : kept_(std::make_unique<Kept>()) {}
BorrowedLetters::~BorrowedLetters() = default;

Typeface const* BorrowedLetters::typeface_with(char32_t letter, int size) {
    auto const [found, is_new_letter] = kept_->files.try_emplace(letter);
    std::optional<FontFile>& file = found->second;
    if (is_new_letter) file = kept_->find_file(letter);
    if (!file) return nullptr;
    auto const [entry, is_new_size] = kept_->sized.try_emplace({*file, size});
    if (is_new_size) entry->second = FileTypeface::open(*file, size);
    return entry->second.get();
}

void BorrowedLetters::forget_sizes() {
    kept_->sized.clear();
}

} // namespace ghostreef
