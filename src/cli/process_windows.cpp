#include "process.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <cstdio>
#include <cstdlib>

#ifdef __MINGW32__
// No shell expands `*.txt` here, so the C runtime is asked to.
extern "C" {
int _dowildcard = -1;
}
#endif

namespace ghostreef {
namespace {

bool has_error_stream = true;
UINT code_page_before = 0;

struct StandardStream {
    DWORD id;
    std::FILE* file;
    char const* console;
    HANDLE inherited = GetStdHandle(id);
    bool is_inherited = GetFileType(inherited) != FILE_TYPE_UNKNOWN;
};

void restore_code_page() {
    SetConsoleOutputCP(code_page_before);
}

/// The console is the user's, so it is left as it was found, also after Ctrl+C.
void show_utf8_in_console() {
    code_page_before = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit(restore_code_page);
    SetConsoleCtrlHandler(
        [](DWORD /*event*/) -> BOOL {
            restore_code_page();
            return FALSE;
        },
        TRUE);
}

} // namespace

void prepare_process() {
    // Noted first, since attaching to a console may replace even a pipe or a file.
    std::array const streams{StandardStream{STD_INPUT_HANDLE, stdin, "CONIN$"},
                             StandardStream{STD_OUTPUT_HANDLE, stdout, "CONOUT$"},
                             StandardStream{STD_ERROR_HANDLE, stderr, "CONOUT$"}};
    bool const has_console = GetConsoleOutputCP() != 0 || AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    has_error_stream = has_console || streams.back().is_inherited;
    for (auto const& [id, file, console, inherited, is_inherited] : streams) {
        if (is_inherited) {
            SetStdHandle(id, inherited);
        } else if (std::freopen(has_console ? console : "NUL", "r+", file) != nullptr) {
            SetStdHandle(id, reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))));
        } else {
            continue;
        }
        // A keyboard needs text mode, for Ctrl+Z to end its input.
        if (file != stdin || _isatty(_fileno(file)) == 0) _setmode(_fileno(file), _O_BINARY);
    }
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    if (has_console) show_utf8_in_console();
}

void report_failure(std::string const& message) {
    if (has_error_stream) {
        std::fputs((message + '\n').c_str(), stderr);
    } else {
        MessageBoxA(nullptr, message.c_str(), "Ghost Reef", MB_ICONERROR);
    }
}

} // namespace ghostreef
