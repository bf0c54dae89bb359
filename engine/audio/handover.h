// Two ways to pass values from one thread to one other, neither of which waits or allocates.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace ww {

static_assert(std::atomic<std::uint32_t>::is_always_lock_free);

/// Passes the newest value, skipping any that the reader missed. Only the writer ever assigns or destroys one.
template <typename T>
class LatestValue {
public:
    void write(const T& value) {
        m_slots[m_writing] = value;
        m_writing = m_spare.exchange(m_writing | kUnread, std::memory_order_acq_rel) & ~kUnread;
    }

    /// The new value, or null if there is none. It stays as it is until another is returned.
    [[nodiscard]] const T* read() {
        if ((m_spare.load(std::memory_order_acquire) & kUnread) == 0)
            return nullptr;
        m_reading = m_spare.exchange(m_reading, std::memory_order_acq_rel) & ~kUnread;
        return &m_slots[m_reading];
    }

private:
    static constexpr std::uint32_t kUnread = 4;

    std::array<T, 3> m_slots{};
    std::uint32_t m_writing = 0;
    std::uint32_t m_reading = 1;
    std::atomic<std::uint32_t> m_spare = 2;
};

/// Passes values in order. Both counts run on for ever, and wrap.
template <typename T, std::uint32_t Capacity>
class BoundedQueue {
    static_assert((Capacity & (Capacity - 1)) == 0);

public:
    /// False if the queue is full.
    bool push(const T& value) {
        const std::uint32_t count = pushed();
        if (count - m_popped.load(std::memory_order_acquire) == Capacity)
            return false;
        m_slots[count % Capacity] = value;
        m_pushed.store(count + 1, std::memory_order_release);
        return true;
    }

    [[nodiscard]] std::uint32_t pushed() const { return m_pushed.load(std::memory_order_acquire); }

    /// Pops every value from before pushed() returned `count`.
    template <typename Consumer>
    void popUpTo(std::uint32_t count, Consumer&& consume) {
        for (std::uint32_t next = m_popped.load(std::memory_order_relaxed); next != count; ++next)
            consume(m_slots[next % Capacity]);
        m_popped.store(count, std::memory_order_release);
    }

private:
    std::array<T, Capacity> m_slots{};
    std::atomic<std::uint32_t> m_pushed = 0;
    std::atomic<std::uint32_t> m_popped = 0;
};

}  // namespace ww
