// Snapshots, moments, bytes and hashes.
#include "bindings/c/call.hpp"

#include <surefoot/world_bytes.hpp>

using namespace surefoot;
using namespace surefoot::c;

namespace {

Result<std::vector<Shape>> shapes_of(List<SfShape> handles) {
    std::vector<Shape> shapes;
    shapes.reserve(handles.count);
    for (const SfShape handle : std::span(handles.items, handles.count)) {
        const Shape* const shape = find(handle);
        if (shape == nullptr) return base::at_index(stale_error("level", handle.id), shapes.size());
        shapes.push_back(*shape);
    }
    return shapes;
}

}  // namespace

SfErrorCode sf_snapshot_create(SfSnapshot* snapshot) {
    return SF_CALL(snapshot)([](auto out) { return out.open(Snapshot()); });
}

SfErrorCode sf_snapshot_destroy(SfSnapshot snapshot) {
    return destroy({__func__, "snapshot"}, snapshot);
}

SfErrorCode sf_world_save(SfWorld world, SfSnapshot snapshot) {
    return SF_CALL(world, snapshot)([](const World& self, Snapshot& into) { self.save(into); });
}

SfErrorCode sf_world_restore(SfWorld world, SfSnapshot snapshot) {
    return SF_CALL(world, snapshot)(
        [](World& self, const Snapshot& saved) { return self.restore(saved); });
}

SfErrorCode sf_moment_create(SfMoment* moment) {
    return SF_CALL(moment)([](auto out) { return out.open(Moment()); });
}

SfErrorCode sf_moment_destroy(SfMoment moment) {
    return destroy({__func__, "moment"}, moment);
}

SfErrorCode sf_world_save_moment(SfWorld world, SfMoment moment) {
    return SF_CALL(world, moment)([](const World& self, Moment& into) { self.save(into); });
}

SfErrorCode sf_world_rewind(SfWorld world, SfMoment moment) {
    return SF_CALL(world,
                   moment)([](World& self, const Moment& saved) { return self.rewind(saved); });
}

SfErrorCode sf_world_resume(SfWorld world) {
    return SF_CALL(world)([](World& self) { self.resume(); });
}

SfErrorCode sf_character_copy_from(SfCharacter character, SfCharacter other) {
    return SF_CALL(character, other)([](Walker& self, Walker& from) {
        self.character().params = from.character().params;
        self.character().state = from.character().state;
        self.legs().params = from.legs().params;
        self.legs().state = from.legs().state;
        self.report = from.last_report();
    });
}

SfErrorCode sf_character_encode(SfCharacter character, uint8_t* bytes, uint32_t capacity,
                                uint32_t* count) {
    return SF_CALL(character, room(bytes, capacity, count))([](Walker& self, auto out) {
        self.bytes.clear();
        Result<> written = encode(self.character().state, self.bytes);
        if (written) written = encode(self.legs().state, self.bytes);
        return written ? out.fill(self.bytes) : written.error();
    });
}

SfErrorCode sf_character_decode(SfCharacter character, const uint8_t* bytes, uint32_t bytes_count,
                                uint32_t* taken) {
    return SF_CALL(character, list(bytes, bytes_count),
                   nullable(taken))([](Walker& self, auto given, auto out) {
        const std::span<const std::byte> all = span_of<std::byte>(given);
        CharacterState state;
        const Result<std::size_t> first = decode(all, state);
        if (!first) return first.error();
        const Result<std::size_t> second = decode(all.subspan(first.value()), self.legs().state);
        if (!second) return second.error();
        self.character().state = state;
        return out.put(first.value() + second.value());
    });
}

SfErrorCode sf_character_adopt(SfCharacter character, SfWorld world, const SfBodyId* theirs,
                               uint32_t theirs_count, const SfBodyId* ours, uint32_t ours_count) {
    return SF_CALL(character, world, list(theirs, theirs_count),
                   list(ours, ours_count))([](Walker& self, const World& in, List<SfBodyId> from,
                                              List<SfBodyId> to) -> Result<> {
        if (from.count != to.count)
            return Error{"ours_count", static_cast<double>(to.count), "must be the same as theirs"};
        const auto our_id = [&](BodyId id) {
            const std::span<const BodyId> all = span_of<BodyId>(from);
            const auto found = std::find(all.begin(), all.end(), id);
            return found == all.end() ? BodyId::none : BodyId{to.items[found - all.begin()]};
        };
        IdMap ids;
        if (from.count > 0) ids.body = std::cref(our_id);
        CharacterState state = self.character().state;
        Result<> adopted = adopt(state, in, ids);
        if (adopted) adopted = adopt(self.legs().state, in, ids);
        if (adopted) self.character().state = state;
        return adopted;
    });
}

SfErrorCode sf_world_encode(SfWorld world, const SfShape* level, uint32_t level_count,
                            uint8_t* bytes, uint32_t capacity, uint32_t* count) {
    return SF_CALL(world, list(level, level_count),
                   room(bytes, capacity, count))([](const World& self, auto handles, auto out) {
        const Result<std::vector<Shape>> shapes = shapes_of(handles);
        if (!shapes) return shapes.error();
        std::vector<std::byte> image;
        const Result<> written = encode(self, image, shapes.value());
        return written ? out.fill(image) : written.error();
    });
}

SfErrorCode sf_world_decode(SfWorld world, const uint8_t* bytes, uint32_t bytes_count,
                            const SfShape* level, uint32_t level_count, uint32_t* taken) {
    return SF_CALL(world, list(bytes, bytes_count), list(level, level_count),
                   nullable(taken))([](World& self, auto given, auto handles, auto out) {
        const Result<std::vector<Shape>> shapes = shapes_of(handles);
        if (!shapes) return shapes.error();
        return out.put(decode(span_of<std::byte>(given), self, shapes.value()));
    });
}

SfErrorCode sf_world_hash(SfWorld world, uint64_t* hash) {
    return SF_CALL(world, hash)([](const World& self, auto out) { out.put(self.hash()); });
}

SfErrorCode sf_world_hash_body(SfWorld world, SfBodyId body, uint64_t* hash) {
    return SF_CALL(world, body, hash)(
        [](const World& self, BodyId id, auto out) { return out.put(self.hash(id), "body", id); });
}

SfErrorCode sf_character_hash(SfCharacter character, uint64_t* hash) {
    return SF_CALL(character,
                   hash)([](Walker& self, auto out) { out.put(hash_of(self.character().state)); });
}

SfErrorCode sf_character_hash_locomotion(SfCharacter character, uint64_t* hash) {
    return SF_CALL(character,
                   hash)([](Walker& self, auto out) { out.put(hash_of(self.legs().state)); });
}
