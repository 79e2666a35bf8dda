#include "process.hpp"

#include <csignal>
#include <cstdio>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace ghostreef {

void prepare_process() {
#ifdef __GLIBC__
    // Or the memory of every large picture that was ever painted would stay with the process.
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
    // A limit on the size of files is then a failed write like any other, with a message.
    std::signal(SIGXFSZ, SIG_IGN);
}

void report_failure(std::string const& message) {
    std::fprintf(stderr, "%s\n", message.c_str());
}

} // namespace ghostreef
