// A snapshot is a copy of the record, and shares with the world every page that neither has
// changed.
#include <surefoot/world.hpp>

#include "world/state.hpp"

namespace surefoot {

Snapshot::Snapshot() = default;
Snapshot::Snapshot(Snapshot&& other) noexcept = default;
Snapshot& Snapshot::operator=(Snapshot&& other) noexcept = default;
Snapshot::~Snapshot() = default;

Snapshot::Snapshot(const Snapshot& other)
    : record_(other.record_ ? std::make_unique<world::Record>(*other.record_) : nullptr) {}

Snapshot& Snapshot::operator=(const Snapshot& other) {
    if (this != &other) *this = Snapshot(other);
    return *this;
}

Moment::Moment() = default;
Moment::Moment(Moment&& other) noexcept = default;
Moment& Moment::operator=(Moment&& other) noexcept = default;
Moment::~Moment() = default;

Moment::Moment(const Moment& other)
    : record_(other.record_ ? std::make_unique<detail::MomentRecord>(*other.record_) : nullptr) {}

Moment& Moment::operator=(const Moment& other) {
    if (this != &other) *this = Moment(other);
    return *this;
}

Snapshot World::save() const {
    Snapshot snapshot;
    save(snapshot);
    return snapshot;
}

void World::save(Snapshot& into) const {
    const world::Record& record = *state_;
    record.was_saved.set(true);
    if (into.record_)
        *into.record_ = record;
    else
        into.record_ = std::make_unique<world::Record>(record);
}

Result<> World::restore(const Snapshot& snapshot) {
    if (!snapshot.record_) return Error{"snapshot", 0, "must be one that World::save made"};
    static_cast<world::Record&>(*state_) = *snapshot.record_;
    resume();
    return {};
}

}  // namespace surefoot
