#include "page_host.hpp"

#include <utility>

// In imports.js.
extern "C" void page_copy(char const* text);
extern "C" void page_ask_to_paste();
extern "C" void page_pick_file();
extern "C" void page_download(char const* path);

namespace ghostreef {

Host page_host(std::string site) {
    return {.can_quit = false,
            .site = std::move(site),
            // The answer comes later. If it is no, the page shows the text to copy by hand.
            .copy =
                [](std::string const& text) {
                    page_copy(text.c_str());
                    return true;
                },
            .ask_to_paste = page_ask_to_paste,
            .pick_file = page_pick_file,
            .download = [](Path const& file) { page_download(file.c_str()); },
            .painting_time = std::chrono::milliseconds{12}};
}

} // namespace ghostreef
