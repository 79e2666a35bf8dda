#include "support/allocations.hpp"

#include <cstddef>
#include <cstdlib>
#include <new>

#if defined(__SANITIZE_ADDRESS__)
#define GHOSTREEF_UNDER_ASAN
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define GHOSTREEF_UNDER_ASAN
#endif
#endif

namespace {

thread_local std::int64_t allocations_on_thread = 0;

} // namespace

std::int64_t ghostreef::allocations_so_far() {
    return allocations_on_thread;
}

#ifdef GHOSTREEF_UNDER_ASAN

// ASan needs its own operator new to find faults, and calls this hook from it.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): ASan's own name.
extern "C" void __sanitizer_malloc_hook(void const volatile* /*memory*/, std::size_t /*size*/) {
    ++allocations_on_thread;
}

#else

// Not inlined, because g++ would then warn of a `free` that follows a `new`.
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations_on_thread;
    if (void* const memory = std::malloc(size == 0 ? 1 : size)) return memory;
    throw std::bad_alloc{};
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

#endif
