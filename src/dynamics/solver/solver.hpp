// Moves a set of bodies through one step, under their contacts, hinges and pushes.
#pragma once

#include "dynamics/solver/contact_bundle.hpp"
#include "dynamics/solver/hinge_solver.hpp"
#include "dynamics/tolerances.hpp"

#include <surefoot/move.hpp>
#include <surefoot/world_params.hpp>

namespace surefoot::dynamics {

/// Holds nothing between steps but its memory.
class Solver {
public:
    void clear();

    /// `a` is dynamic, and `b` is too unless `one_sided`. The manifold outlives `run`.
    void add(Manifold& manifold, Slot a, Slot b, bool one_sided);
    void add(const HingeSolver& hinge) { hinges_.push_back(hinge); }

    /// `arm` runs from the body's centre of mass to the push's point. `run` adds its impulse to
    /// `given`.
    void add(const Push& push, Slot slot, Vec3 arm, float& given);

    void run(const Timing& timing, const WorldParams& params, const Tolerances& tolerances);

    SolverBodies bodies;

private:
    struct Entry {
        Manifold* manifold = nullptr;
        Slot a = 0;
        Slot b = 0;
        std::uint32_t bucket = 0;
    };

    struct PushRow {
        Slot slot = 0;
        Vec3 direction{0.0F};
        Vec3 torque{0.0F};
        float speed = 0;
        float budget = 0;
        float mass = 0;
        float* given = nullptr;
        float impulse = 0;
    };

    void deal_lanes();
    void fill_bundles(const ContactSettings& settings);
    void accelerate(float substep);
    void advance(float substep, const WorldParams& params);
    void warm_start();
    void solve(const ContactSettings& settings, Pass pass);
    void solve_pushes(const Timing& timing, int substep);

    /// For each body, the colours that it has among dynamic bodies, and against others.
    std::vector<std::array<std::uint32_t, 2>> colours_;

    std::vector<Entry> entries_;

    /// The entry in each lane of each bundle, or null.
    std::vector<const Entry*> lanes_;

    std::vector<ContactBundle> bundles_;
    std::vector<ContactBundle*> bouncing_;
    std::vector<HingeSolver> hinges_;
    std::vector<PushRow> pushes_;
};

}  // namespace surefoot::dynamics
