#include "text/system_fonts.hpp"

#include "ghostreef/base/text.hpp"

#include <windows.h>

#include <algorithm>
#include <array>

namespace ghostreef {
namespace {

/// Between them, these cover the scripts that Windows comes with.
constexpr std::array usual_fonts{"segoeui.ttf",  "arial.ttf",   "tahoma.ttf",  "msyh.ttc",
                                 "msjh.ttc",     "YuGothM.ttc", "malgun.ttf",  "simsun.ttc",
                                 "LeelawUI.ttf", "Nirmala.ttf", "seguisym.ttf"};

bool is_scalable(std::string const& file) {
    std::string const name = ascii_lowercase(file);
    return name.ends_with(".ttf") || name.ends_with(".ttc") || name.ends_with(".otf");
}

/// Lowest for a plain face without serifs, as far as its name tells.
int unlikeness(std::string const& file) {
    std::string const name = ascii_lowercase(file.substr(file.rfind('\\') + 1));
    auto const has = [&](char const* word) { return name.find(word) != std::string::npos; };
    constexpr std::array styles{"bold", "italic", "oblique", "light", "mono", "condensed"};
    return (std::ranges::any_of(styles, has) ? 2 : 0) + (has("sans") ? 0 : 1);
}

/// Each is a whole path, or a name in the folder of fonts. The manifest makes them UTF-8.
void add_installed(HKEY owner, std::vector<std::string>& files) {
    HKEY list = nullptr;
    if (RegOpenKeyExA(owner, R"(Software\Microsoft\Windows NT\CurrentVersion\Fonts)", 0, KEY_READ,
                      &list) != ERROR_SUCCESS)
        return;
    for (DWORD index = 0;; ++index) {
        std::array<char, 1024> name{};
        std::array<char, 1024> file{};
        DWORD name_size = name.size();
        DWORD file_size = file.size() - 1;
        LSTATUS const status = RegEnumValueA(list, index, name.data(), &name_size, nullptr, nullptr,
                                             reinterpret_cast<BYTE*>(file.data()), &file_size);
        if (status != ERROR_SUCCESS && status != ERROR_MORE_DATA) break;
        if (status == ERROR_SUCCESS && is_scalable(file.data())) files.emplace_back(file.data());
    }
    RegCloseKey(list);
}

std::vector<FontFile> all_fonts() {
    std::vector<std::string> files;
    for (HKEY const owner : {HKEY_LOCAL_MACHINE, HKEY_CURRENT_USER}) add_installed(owner, files);
    std::ranges::stable_sort(files, {}, unlikeness);
    files.insert(files.begin(), usual_fonts.begin(), usual_fonts.end());

    std::array<char, MAX_PATH> windows{};
    GetWindowsDirectoryA(windows.data(), windows.size());
    std::vector<FontFile> fonts;
    for (std::string const& file : files) {
        bool const is_whole = file.find('\\') != std::string::npos;
        fonts.push_back({is_whole ? file : windows.data() + (R"(\Fonts\)" + file)});
    }
    return fonts;
}

} // namespace

std::vector<FontFile> system_fonts_for(char32_t /*letter*/) {
    static std::vector<FontFile> const fonts = all_fonts();
    return fonts;
}

} // namespace ghostreef
