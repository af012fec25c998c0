// A crowd moves together, and is then committed one by one, in its own order.
#include <surefoot/world.hpp>

#include "base/subnormals.hpp"
#include "world/checks.hpp"
#include "world/state.hpp"

namespace surefoot {
namespace {

using base::prefetch;
using base::start_of;

bool is_stale(const world::State& state, BodyId id) {
    const dynamics::Body* const body = state.bodies.find(id);
    return body == nullptr ? id != BodyId::none : body->type != BodyType::character;
}

// A commit does little but wait for memory. A character leads to its body and that to its collider,
// so each is fetched a few commits before the next.
void fetch_ahead(const world::State& state, const Crowd& crowd, std::size_t now) {
    constexpr std::size_t lead = 3;
    if (now + 3 * lead >= crowd.characters.size()) return;
    const MoveReport& report = crowd.reports[now + 3 * lead];
    prefetch(start_of(crowd.characters[now + 3 * lead]));
    prefetch(start_of(report, offsetof(MoveReport, path) + 2 * sizeof(Vec3)));
    prefetch(&report.pushes);
    if (const dynamics::Body* const body =
            state.bodies.place_of(crowd.characters[now + 2 * lead].body))
        prefetch(start_of(*body, offsetof(dynamics::Body, velocity)));
    const dynamics::Body* const body = state.bodies.find(crowd.characters[now + lead].body);
    if (body != nullptr && body->type == BodyType::character)
        prefetch(start_of(state.collider(body->character.collider),
                          offsetof(collision::Collider, scale)));
}

}  // namespace

Result<> World::move(const Crowd& crowd, const ParallelFor& parallel_for) {
    if (state_->rewound) return world::rewound();
    // A stale one is rare, so it moves with the rest and is then put back.
    std::vector<std::pair<Character*, CharacterState>> stale;
    for (Character& character : crowd.characters)
        if (is_stale(*state_, character.body)) stale.emplace_back(&character, character.state);
    if (Result<> moved = move_crowd(*this, crowd, parallel_for); !moved) return moved;
    for (const auto& [character, before] : stale) {
        character->state = before;
        crowd.reports[static_cast<std::size_t>(character - crowd.characters.data())] = {};
    }
    return commit(crowd);
}

Result<> World::commit(const Crowd& crowd) {
    const base::KeepSubnormals subnormals;
    if (state_->rewound) return world::rewound();
    if (crowd.reports.size() != crowd.characters.size())
        return Error{"Crowd::reports.size()", static_cast<double>(crowd.reports.size()),
                     "must be the number of characters"};
    for (std::size_t i = 0; i < crowd.characters.size(); ++i) {
        fetch_ahead(*state_, crowd, i);
        MoveReport& report = crowd.reports[i];
        if (const Result<> committed = commit(crowd.characters[i], report); !committed) {
            report.status = MoveStatus::refused;
            report.error = committed.error();
        }
    }
    return {};
}

}  // namespace surefoot
