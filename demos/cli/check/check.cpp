#include "check.hpp"

#include "crowd/thread_pool.hpp"
#include "files.hpp"
#include "report.hpp"
#include "scenes/findings.hpp"

#include <surefoot/io/save_file.hpp>

#include <algorithm>
#include <chrono>
#include <cstdio>

namespace surefoot::cli {
namespace {

// An accepted finding may have moved or grown by this many of the character's radii: a metre and a
// half for a human.
constexpr float accepted_radii = 5;

// A mistake in these should not cost the time of a check.
io::Loaded<> prepare_folders(const CheckOptions& options) {
    std::error_code error;
    if (!options.out.empty()) std::filesystem::create_directories(options.out, error);
    if (error)
        return io::LoadError{.file = options.out,
                             .cause = "cannot be made a folder: " + error.message(),
                             .code = ErrorCode::file_access};
    if (options.report.has_parent_path() && !is_directory(options.report.parent_path(), error))
        return io::LoadError{.file = options.report,
                             .cause = "its folder does not exist",
                             .code = ErrorCode::missing_file};
    return {};
}

// In the command's words, where the library's would name a field that the user never set.
std::string refusal_text(const Error& error, const Subject& subject) {
    if (error.field == "LevelCheck::start")
        return "the start at " + scenes::point_text(subject.start) + " " + std::string(error.rule);
    if (error.field == "LevelCheck::max_spots")
        return "is too large to check: it has over " + std::to_string(LevelCheck().max_spots) +
               " spots to stand on, of about a square metre each. Is --scale right? If so, check "
               "it in parts";
    return error.message();
}

// A check that takes over a second prints a line each second.
Result<CheckReport> explore(const Subject& subject, const CheckOptions& options) {
    using Clock = std::chrono::steady_clock;
    const auto show = [shown = Clock::now()](const CheckProgress& progress) mutable {
        if (Clock::now() - shown < std::chrono::seconds(1)) return true;
        shown = Clock::now();
        std::fprintf(stderr,
                     "surefoot: checking, about %.0f square metres reached in %.1f million ticks\n",
                     progress.area, static_cast<double>(progress.ticks) / 1e6);
        return true;
    };
    demo::ThreadPool pool(options.threads > 0 ? options.threads
                                              : std::thread::hardware_concurrency());
    return check_level(subject.player.world(),
                       {.start = subject.start,
                        .goals = options.goals,
                        .character = subject.tuning.character,
                        .locomotion = subject.tuning.locomotion,
                        .dt = static_cast<float>(1 / subject.player.scene().hz),
                        .progress = show},
                       std::ref(pool));
}

bool covers(const Accepted& accepted, const Finding& finding, float leeway) {
    const auto is_near = [&](Vec3 place) { return glm::distance(place, accepted.at) < leeway; };
    if (accepted.kind != finding.kind ||
        std::none_of(finding.places.begin(), finding.places.end(), is_near))
        return false;
    return !accepted.bounds ||
           (glm::all(glm::lessThan(accepted.bounds->min - leeway, finding.bounds.min)) &&
            glm::all(glm::lessThan(finding.bounds.max, accepted.bounds->max + leeway)));
}

void accept(const std::vector<Accepted>& known, float leeway, std::vector<Entry>& entries) {
    for (const Accepted& accepted : known) {
        bool is_used = false;
        for (Entry& entry : entries)
            if (covers(accepted, entry.finding, leeway)) entry.accepted = is_used = true;
        if (!is_used)
            std::fprintf(stderr, "warning: the accepted %s at %s has gone, or has grown\n",
                         std::string(name_of(accepted.kind)).c_str(),
                         scenes::point_text(accepted.at).c_str());
    }
}

void print_findings(const CheckReport& report, const std::vector<Entry>& entries) {

    for (const auto& [finding, accepted, scene] : entries) {
        std::string line = scenes::describe(finding) + (accepted ? " (accepted)" : "");
        // A message spells out the control characters that a terminal would act on.
        if (!scene.empty()) line += ": " + io::LoadError{.cause = scene.string()}.message();
        std::printf("%-11s at %s: %s\n", std::string(name_of(finding.kind)).c_str(),
                    scenes::point_text(finding.at).c_str(), line.c_str());
    }
    std::printf("%s\n", summary(report, entries).c_str());
    if (!entries.empty() && entries[0].scene.empty())
        std::puts("To save scenes that replay them, add --out FOLDER.");
}

}  // namespace

io::Loaded<bool> check_file(const std::filesystem::path& file, const CheckOptions& options) {
    const auto known =
        options.accept.empty() ? std::vector<Accepted>() : load_accepted(options.accept);
    if (!known) return known.error();
    const auto opened = open_subject(file, options);
    if (!opened) return opened.error();
    const Subject& subject = opened.value();
    if (const auto prepared = prepare_folders(options); !prepared) return prepared.error();

    auto explored = explore(subject, options);
    if (!explored)
        return io::LoadError{.file = file,
                             .cause = refusal_text(explored.error(), subject),
                             .code = explored.error().code};
    CheckReport& report = explored.value();
    std::vector<Entry> entries;
    entries.reserve(report.findings.size());
    for (Finding& finding : report.findings)
        entries.push_back({std::move(finding)});
    const float radius = subject.tuning.character.radius;
    accept(known.value(), accepted_radii * radius, entries);

    io::Loaded<> saved;
    if (!options.out.empty()) saved = save_replays(subject, options, report.start, entries);
    if (saved && !options.report.empty())
        saved = io::save_file(options.report, report_page(subject, report, entries));
    if (!saved) return saved.error();

    if (options.json)
        std::fputs(findings_json(report, entries).c_str(), stdout);
    else
        print_findings(report, entries);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return io::LoadError{.cause = "the findings could not be written",
                             .code = ErrorCode::file_access};
    return std::all_of(entries.begin(), entries.end(), [](const Entry& entry) {
        return entry.accepted || entry.finding.kind == FindingKind::near_miss;
    });
}

}  // namespace surefoot::cli
