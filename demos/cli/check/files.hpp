// The JSON that a check writes and reads: replays, findings, and findings that are accepted.
#pragma once

#include "subject.hpp"

namespace surefoot::cli {

/// Saves a scene in `CheckOptions::out` for each entry, and notes where.
io::Loaded<> save_replays(const Subject& subject, const CheckOptions& options, Vec3 start,
                          std::vector<Entry>& entries);

/// What `--json` prints. `load_accepted` reads it too.
std::string findings_json(const CheckReport& report, const std::vector<Entry>& entries);

/// A finding that is known, and is to fail no check.
struct Accepted {
    FindingKind kind = FindingKind::fall;
    Vec3 at{0.0F};

    /// How far it reached when it was accepted.
    std::optional<Aabb> bounds{};
};

io::Loaded<std::vector<Accepted>> load_accepted(const std::filesystem::path& file);

}  // namespace surefoot::cli
