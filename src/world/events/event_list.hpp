// The events that a game may read now. A step starts a new list. A game that moves its characters
// first and steps second has not read what the commits raised by then, so those of their events
// that nobody has read go on into the next list.
#pragma once

#include "base/relaxed.hpp"

#include <vector>

namespace surefoot::world {

template <class Event>
struct EventList {
    struct Entry {
        Event event{};
        bool of_commit = false;
        base::Relaxed<bool> was_read{};

        [[nodiscard]] const Event& read() const {
            if (of_commit) was_read.set(true);
            return event;
        }
    };

    /// Starts the next list, which then holds only what goes on.
    void begin() {
        std::erase_if(entries,
                      [](const Entry& entry) { return !entry.of_commit || entry.was_read.get(); });
        for (Entry& entry : entries)
            entry.of_commit = false;
    }

    std::vector<Entry> entries;
};

}  // namespace surefoot::world
