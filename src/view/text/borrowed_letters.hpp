#pragma once

#include "text/typeface.hpp"

#include <memory>

namespace ghostreef {

/// Finds the system's typefaces for letters that the game's own lacks.
class BorrowedLetters {
public:
    BorrowedLetters();
    ~BorrowedLetters();
    BorrowedLetters(BorrowedLetters const&) = delete;
    BorrowedLetters& operator=(BorrowedLetters const&) = delete;

    /// Null if none has the letter. It lives until `forget_sizes`.
    Typeface const* typeface_with(char32_t letter, int size);

    void forget_sizes();

private:
    struct Kept;
    std::unique_ptr<Kept> kept_;
};

} // namespace ghostreef
