// A report lists what a move ran into, and the ground. A character that stops pressing on a wall
// still touches it, so a contact also lasts while the two stay as they were when it was last
// reported. Where both are characters, each has the pair in its list.
#include "world/characters/contacts.hpp"

#include "base/pose.hpp"

#include <algorithm>
#include <map>

namespace surefoot::world {
namespace {

// Of its radius: how far a character moves from a wall to leave it. For a human that is 15 mm, as
// it is for a body.
constexpr float release_share = 0.05F;

// A game need never step a world in which nothing moves, and its list must not grow for ever.
constexpr std::uint32_t most_commits_in_list = 1024;

auto* find(auto& touches, ColliderId own, const Target& other) {
    const auto found = std::find_if(touches.begin(), touches.end(), [&](const auto& touch) {
        return touch.other.collider == other.collider && touch.other.body == other.body &&
               touch.own == own;
    });
    return found == touches.end() ? nullptr : &*found;
}

void drop_loose(auto& touches) {
    std::erase_if(touches, [](const auto& touch) {
        return !touch.by_move && !touch.by_other && !touch.by_step;
    });
}

Target name_of(const Target& target) {
    return {.body = target.body, .collider = target.collider, .tag = target.tag};
}

// A dynamic body gives way, and takes no more than its pushes.
float impulse_of(const Contact& contact, float mass, const MoveReport& report) {
    std::optional<float> pushed;
    for (const Push& push : report.pushes)
        if (push.body == contact.target.body) pushed = pushed.value_or(0) + push.max_impulse;
    const float whole = mass * contact.impact_speed;
    return std::min(whole, pushed.value_or(whole));
}

void offer(CollisionEvent event, BodyId body, std::vector<CollisionEvent>& out) {
    if (event.b.body == body) {
        std::swap(event.a, event.b);
        event.normal = -event.normal;
        event.relative_velocity = -event.relative_velocity;
        event.impulse = -event.impulse;
    }
    out.push_back(event);
}

}  // namespace

const Contacts::Toucher* Contacts::toucher_of(const Roster& roster, BodyId body) const {
    const std::size_t slot = roster.slot_of(body);
    const bool found =
        body != BodyId::none && slot < touchers_.size() && touchers_[slot].capsule.body == body;
    return found ? &touchers_[slot] : nullptr;
}

Contacts::Toucher* Contacts::toucher_of(const Roster& roster, BodyId body) {
    const bool found = std::as_const(*this).toucher_of(roster, body) != nullptr;
    return found ? &touchers_[roster.slot_of(body)] : nullptr;
}

CollisionEvent Contacts::event_of(const Roster& roster, const Toucher& toucher, const Touch& touch,
                                  Phase phase) const {
    if (phase == Phase::exit) return {phase, toucher.capsule, name_of(touch.other)};
    const Toucher* const other = toucher_of(roster, touch.other.body);
    const float share =
        other != nullptr && other->mass > 0 ? other->mass / (other->mass + toucher.mass) : 1;
    CollisionEvent event{.phase = phase,
                         .a = toucher.capsule,
                         .b = touch.other,
                         .normal = touch.normal,
                         .relative_velocity = touch.normal * -touch.impact_speed,
                         .impulse = touch.normal * (touch.impulse * share)};
    event.points.push_back(touch.point);
    return event;
}

void Contacts::add(std::size_t slot, const Target& capsule, float mass) {
    touchers_.grow(slot + 1);
    touchers_[slot] = {.capsule = capsule, .mass = mass};
}

void Contacts::remove(const Roster& roster, BodyId body) {
    Toucher* const toucher = toucher_of(roster, body);
    if (toucher == nullptr) return;
    for (const Touch& touch : toucher->touches) {
        Target own = toucher->capsule;
        Toucher* const other = toucher_of(roster, touch.other.body);
        const Target name{.body = body, .collider = touch.own};
        if (Touch* const mirror =
                other ? find(other->touches, touch.other.collider, name) : nullptr) {
            own = name_of(mirror->other);
            mirror->by_move = mirror->by_other = false;
            drop_loose(other->touches);
        }
        // The step gives the exit of a pair that it holds.
        if (!touch.by_step) waiting_.push_back({Phase::exit, own, name_of(touch.other)});
    }
    *toucher = {};
}

void Contacts::begin_list(const Roster& roster) {
    ++list_;
    published_.begin();
    for (const auto& entry : published_.entries) {
        const CollisionEvent& event = entry.event;
        if (event.phase != Phase::enter) continue;
        for (const auto& [own, other] : {std::pair(event.a, event.b), std::pair(event.b, event.a)})
            if (Toucher* const toucher = toucher_of(roster, own.body))
                if (Touch* const touch = find(toucher->touches, own.collider, other))
                    touch->entered = list_;
    }
    for (const CollisionEvent& event : waiting_)
        published_.entries.push_back({event});
    waiting_.clear();
}

void Contacts::commit(const Roster& roster, std::size_t slot, const Character& character,
                      const MoveReport& report) {
    Toucher& toucher = touchers_[slot];
    toucher.mass = character.params.mass;
    if (std::exchange(toucher.list, list_) != list_) toucher.commits = 0;
    if (++toucher.commits > most_commits_in_list) begin_list(roster);

    const CharacterState& state = character.state;
    const Vec3 centre = state.feet + state.up * (state.height / 2);
    for (const Contact& contact : report.contacts)
        take(roster, toucher, contact, centre, report);

    const auto lingers = [&](const Touch& touch) {
        const std::optional<Pose> pose = roster.pose_of(touch.other, toucher.capsule);
        if (!pose) return false;
        if (character.grounded() && state.ground.collider == touch.other.collider) return true;
        return touch.anchor && glm::distance(base::to_local(*pose, centre), *touch.anchor) <=
                                   release_share * character.params.radius;
    };
    bool any_ended = false;
    for (Touch& touch : toucher.touches) {
        if (touch.reported || !touch.by_move) continue;
        touch.impact_speed = touch.impulse = 0;
        if (lingers(touch)) continue;
        hold(roster, toucher, touch, false);
        any_ended = true;
    }
    for (Touch& touch : toucher.touches)
        if (std::exchange(touch.reported, false) && !touch.by_move)
            hold(roster, toucher, touch, true);
    if (any_ended) drop_loose(toucher.touches);
}

// Of several contacts with one collider, the hardest counts.
void Contacts::take(const Roster& roster, Toucher& toucher, const Contact& contact,
                    const Vec3& centre, const MoveReport& report) {
    const Target& other = contact.target;
    if (other.body == toucher.capsule.body) return;
    Touch* touch = find(toucher.touches, toucher.capsule.collider, other);
    if (touch != nullptr && touch->reported && contact.impact_speed < touch->impact_speed) return;
    const bool is_floor = contact.kind == ContactKind::floor;
    if (touch == nullptr || !is_floor) {
        const std::optional<Pose> pose = roster.pose_of(other, toucher.capsule);
        if (!pose) return;
        if (touch == nullptr)
            touch = &toucher.touches.emplace_back(Touch{other, toucher.capsule.collider});
        touch->anchor = base::to_local(*pose, centre);
    }
    if (is_floor) touch->anchor.reset();
    touch->other = other;
    touch->reported = true;
    touch->point = contact.point;
    touch->normal = contact.normal;
    touch->impact_speed = contact.impact_speed;
    touch->impulse = impulse_of(contact, toucher.mass, report);
}

void Contacts::hold(const Roster& roster, const Toucher& toucher, Touch& touch, bool held) {
    touch.by_move = held;
    if (!touch.by_other && !touch.by_step) {
        touch.entered = list_;
        published_.entries.push_back(
            {event_of(roster, toucher, touch, held ? Phase::enter : Phase::exit), true});
    }
    Toucher* const other = toucher_of(roster, touch.other.body);
    if (other == nullptr) return;
    Touch* mirror = find(other->touches, touch.other.collider, toucher.capsule);
    if (mirror == nullptr)
        mirror = &other->touches.emplace_back(Touch{toucher.capsule, touch.other.collider});
    mirror->by_other = held;
    mirror->entered = touch.entered;
    drop_loose(other->touches);
}

bool Contacts::hear(const Roster& roster, const CollisionEvent& event) {
    for (const auto& [own, other] : {std::pair(event.a, event.b), std::pair(event.b, event.a)}) {
        Toucher* const toucher = toucher_of(roster, own.body);
        if (toucher == nullptr || toucher->capsule.collider != own.collider) continue;
        Touch* touch = find(toucher->touches, own.collider, other);
        if (touch == nullptr)
            touch = &toucher->touches.emplace_back(
                Touch{.other = other, .own = own.collider, .entered = list_});
        touch->by_step = event.phase == Phase::enter;
        const bool is_news = !touch->by_move;
        drop_loose(toucher->touches);
        return is_news;
    }
    return true;
}

std::optional<bool> Contacts::is_new(const Roster& roster, const CollisionEvent& pair) const {
    for (const auto& [own, other] : {std::pair(pair.a, pair.b), std::pair(pair.b, pair.a)})
        if (const Toucher* const toucher = toucher_of(roster, own.body))
            if (const Touch* const touch = find(toucher->touches, own.collider, other))
                return touch->entered == list_;
    return std::nullopt;
}

void Contacts::read(BodyId body, bool of_commits, std::vector<CollisionEvent>& out) const {
    for (const auto& entry : published_.entries)
        if (entry.of_commit == of_commits &&
            (body == BodyId::none || entry.event.a.body == body || entry.event.b.body == body))
            offer(entry.read(), body, out);
}

void Contacts::read_stays(const Roster& roster, BodyId body,
                          std::vector<CollisionEvent>& out) const {
    const auto add = [&](const Toucher& toucher, const Touch& touch) {
        if (!touch.by_step && touch.entered != list_)
            offer(event_of(roster, toucher, touch, Phase::stay), body, out);
    };
    if (const Toucher* const toucher = toucher_of(roster, body)) {
        for (const Touch& touch : toucher->touches) {
            if (touch.by_move) {
                add(*toucher, touch);
            } else if (touch.by_other) {
                const Toucher& other = *toucher_of(roster, touch.other.body);
                add(other, *find(other.touches, touch.other.collider,
                                 {.body = body, .collider = touch.own}));
            }
        }
        return;
    }
    for (const Toucher& toucher : touchers_)
        for (const Touch& touch : toucher.touches)
            if (touch.by_move && (body == BodyId::none || touch.other.body == body) &&
                !(touch.by_other && touch.other.body < toucher.capsule.body))
                add(toucher, touch);
}

Contacts::Image Contacts::image() const {
    Image image{list_, {}, published_, waiting_};
    for (const Toucher& toucher : touchers_)
        if (toucher.capsule.body != BodyId::none) image.touchers.push_back(toucher);
    return image;
}

bool Contacts::take_on(const Roster& roster, const Image& image) {
    list_ = image.list;
    published_ = image.published;
    waiting_ = image.waiting;

    // For each touch: the two bodies, the two colliders, and whether its own moves hold it.
    using Key = std::tuple<BodyId, BodyId, ColliderId, ColliderId>;
    std::map<Key, bool> held;
    for (const Toucher& toucher : image.touchers) {
        const Target& capsule = toucher.capsule;
        touchers_.grow(roster.slot_of(capsule.body) + 1);
        touchers_[roster.slot_of(capsule.body)] = toucher;
        for (const Touch& touch : toucher.touches) {
            const Key key{capsule.body, touch.other.body, touch.own, touch.other.collider};
            if (touch.other.body == capsule.body ||
                (touch.by_move && touch.own != capsule.collider) ||
                !held.emplace(key, touch.by_move).second)
                return false;
        }
    }
    for (const Toucher& toucher : image.touchers)
        for (const Touch& touch : toucher.touches)
            if (touch.by_other &&
                !held[{touch.other.body, toucher.capsule.body, touch.other.collider, touch.own}])
                return false;
    return true;
}

void Contacts::shift_origin(Vec3 origin) {
    for (std::size_t slot = 0; slot < touchers_.size(); ++slot)
        if (!std::as_const(touchers_)[slot].touches.empty())
            for (Touch& touch : touchers_[slot].touches)
                touch.point -= origin;
    for (auto& entry : published_.entries)
        for (Vec3& point : entry.event.points)
            point -= origin;
}

}  // namespace surefoot::world
