#include "tests/engine/audio/heap_watch.h"

#include <cstdlib>
#include <new>

namespace {

thread_local int heapCalls = 0;

void* countedAllocation(std::size_t size) {
    ++heapCalls;
    void* memory = std::malloc(size == 0 ? 1 : size);
    if (!memory)
        std::abort();
    return memory;
}

void countedRelease(void* memory) {
    ++heapCalls;
    std::free(memory);
}

}  // namespace

// The library's forms for arrays call these. A sanitizer's do not, but they agree among themselves.
void* operator new(std::size_t size) {
    return countedAllocation(size);
}

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    return countedAllocation(size);
}

void operator delete(void* memory) noexcept {
    countedRelease(memory);
}

void operator delete(void* memory, std::size_t) noexcept {
    countedRelease(memory);
}

namespace ww::test {

int heapCallsDuring(const std::function<void()>& work) {
    const int before = heapCalls;
    work();
    return heapCalls - before;
}

}  // namespace ww::test
