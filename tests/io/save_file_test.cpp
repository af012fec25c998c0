// Saves that are killed, that meet a failing disk, or that run at the same time.
#include <surefoot/io/save_file.hpp>

#include "io/mentions.hpp"
#include "support/files.hpp"

#include <atomic>
#include <functional>
#include <thread>
#include <utility>

#if defined(__linux__)
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace {
thread_local std::function<int()> next_sync;
}

// Stands in for the C library's in this program. `next_sync` runs once, and gives the error.
extern "C" int fsync(int /*descriptor*/) {
    if (!next_sync) return 0;
    errno = std::exchange(next_sync, {})();
    return errno == 0 ? 0 : -1;
}
#endif

namespace surefoot::test {
namespace {

std::ptrdiff_t files_in(const ScratchFolder& folder) {
    return std::distance(std::filesystem::directory_iterator(folder.path()), {});
}

TEST_CASE("A save removes abandoned drafts from its folder, and nothing else") {
    const ScratchFolder folder;
    const auto draft = folder.write(".surefoot-3.part", "half");
    for (const char* name : {".surefoot-notes.part", "film.part", ".surefoot-1.part.txt"})
        folder.write(name, "the user's");

    io::save_file(folder.path() / "a", "text").value();

    CHECK(!exists(draft));
    CHECK(files_in(folder) == 4);
}

#if defined(__linux__)
TEST_CASE("A killed save keeps the old file, and the next save clears up after it") {
    const ScratchFolder folder;
    const auto file = folder.write("a", "old");
    const pid_t child = fork();
    if (child == 0) {
        next_sync = [] { return std::raise(SIGKILL); };
        static_cast<void>(io::save_file(file, "new"));
        _exit(0);
    }
    REQUIRE(waitpid(child, nullptr, 0) == child);
    CHECK(read_file(file) == "old");
    REQUIRE(files_in(folder) == 2);

    io::save_file(file, "newer").value();

    CHECK(files_in(folder) == 1);
}

TEST_CASE("A save leaves alone the draft of one that is under way") {
    const ScratchFolder folder;
    std::ptrdiff_t meanwhile = 0;
    next_sync = [&] {
        io::save_file(folder.path() / "b", "second").value();
        meanwhile = files_in(folder);
        return 0;
    };

    io::save_file(folder.path() / "a", "first").value();

    CHECK(meanwhile == 2);
    CHECK(read_file(folder.path() / "a") == "first");
}

TEST_CASE("Saves into one folder from several threads all succeed") {
    const ScratchFolder folder;
    std::atomic<int> failures = 0;
    const auto keep_saving = [&](const char* name) {
        for (int i = 0; i < 300; ++i)
            failures += io::save_file(folder.path() / name, name) ? 0 : 1;
    };
    std::thread other(keep_saving, "a");
    keep_saving("b");
    other.join();

    CHECK(failures == 0);
    CHECK(read_file(folder.path() / "a") == "a");
    CHECK(files_in(folder) == 2);
}

TEST_CASE("A save whose bytes do not reach the disk is refused, and keeps the old file") {
    const ScratchFolder folder;
    const auto file = folder.write("a", "old");
    next_sync = [] { return EIO; };

    CHECK(io::save_file(file, "new").error().code == ErrorCode::file_access);
    CHECK(read_file(file) == "old");
    CHECK(files_in(folder) == 1);
}

TEST_CASE("A save says so if its new name did not reach the disk") {
    const ScratchFolder folder;
    next_sync = [] {
        next_sync = [] { return EIO; };
        return 0;
    };
    check_mentions(io::save_file(folder.path() / "a", "new").error().cause, "power cut");
}

TEST_CASE("A file system that cannot sync does not fail a save") {
    const ScratchFolder folder;
    next_sync = [] { return EINVAL; };
    CHECK(io::save_file(folder.path() / "a", "new"));
}
#endif

}  // namespace
}  // namespace surefoot::test
