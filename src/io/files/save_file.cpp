// The bytes go to a new file beside the old one, which takes the old name only once it is complete.
// That draft is locked while it is written, so one that is not was left by a save that was killed.
#include <surefoot/io/save_file.hpp>

#include "io/files/digits.hpp"
#include "io/refusal.hpp"

#include <cerrno>
#include <cstdio>
#include <random>

#if defined(_WIN32)
#include <io.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace surefoot::io {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

constexpr std::string_view draft_start = ".surefoot-";
constexpr std::string_view draft_end = ".part";

#if defined(_WIN32)

// A new file is refused if the name is taken. Windows lets nobody remove it while it is open.
std::FILE* open_to_write(const fs::path& file, bool is_new) {
    return _wfopen(file.c_str(), is_new ? L"wbx" : L"wb");
}

std::error_code sync(std::FILE* stream) {
    // It gives EBADF for a pipe or a console, which have nothing to keep.
    return _commit(_fileno(stream)) == 0 || errno == EBADF ? std::error_code() : last_error();
}

std::error_code sync_folder(const fs::path& /*folder*/) {
    return {};
}

void remove_unless_in_use(const fs::path& draft) {
    std::error_code ignored;
    fs::remove(draft, ignored);
}

#else

// A new file is refused if the name is taken, and is locked until it is closed.
std::FILE* open_to_write(const fs::path& file, bool is_new) {
    std::FILE* const stream = std::fopen(file.c_str(), is_new ? "wbx" : "wb");
    if (stream != nullptr && is_new) flock(fileno(stream), LOCK_EX);
    return stream;
}

// Pipes, devices and some file systems have no such thing, and say so.
std::error_code sync(int descriptor) {
    while (fsync(descriptor) != 0) {
        if (errno == EINVAL || errno == ENOTSUP) break;
        if (errno != EINTR) return last_error();
    }
    return {};
}

std::error_code sync(std::FILE* stream) {
    return sync(fileno(stream));
}

// A folder that may be written to but not read cannot be opened, and is left to the system.
std::error_code sync_folder(const fs::path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return {};
    const std::error_code error = sync(descriptor);
    close(descriptor);
    return error;
}

void remove_unless_in_use(const fs::path& draft) {
    const int descriptor = open(draft.c_str(), O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) return;
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) unlink(draft.c_str());
    close(descriptor);
}

#endif

// Without the sync, a power cut could keep the new name and lose the bytes.
std::error_code write_and_close(std::FILE* stream, std::string_view bytes) {
    const bool is_written =
        (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size()) &&
        std::fflush(stream) == 0;
    std::error_code error = is_written ? sync(stream) : last_error();
    if (std::fclose(stream) != 0 && !error) error = last_error();
    return error;
}

fs::path folder_of(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

bool is_draft(std::string_view name) {
    return name.starts_with(draft_start) && name.ends_with(draft_end) &&
           name.find_first_not_of("0123456789", draft_start.size()) ==
               name.size() - draft_end.size();
}

void remove_abandoned_drafts(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error))
        if (is_draft(path_text(entry->path().filename()))) remove_unless_in_use(entry->path());
}

// Also through a link whose target does not exist yet.
fs::path past_links(fs::path file) {
    constexpr int most_links = 40;
    std::error_code error;
    for (int i = 0; i < most_links && fs::is_symlink(file, error); ++i)
        file = file.parent_path() / fs::read_symlink(file, error);
    return file;
}

// Another save may remove the draft in the moment before it is locked, or after it is closed. Then
// it is written again.
std::error_code replace(const fs::path& file, std::string_view bytes, fs::file_status old) {
    constexpr int most_tries = 100;
    remove_abandoned_drafts(folder_of(file));
    std::random_device random;
    std::error_code error;
    for (int i = 0; i < most_tries; ++i) {
        const std::uint64_t number = std::uniform_int_distribution<std::uint64_t>()(random);
        const fs::path draft =
            folder_of(file) / std::string(draft_start).append(digits_of(number)).append(draft_end);
        std::FILE* const stream = open_to_write(draft, true);
        if (stream == nullptr) return last_error();

        std::error_code ignored;
        if (fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
        error = write_and_close(stream, bytes);
        if (!error) fs::rename(draft, file, error);
        if (error) fs::remove(draft, ignored);
        if (error != std::errc::no_such_file_or_directory) break;
    }
    return error;
}

}  // namespace

Loaded<> save_file(const fs::path& file, std::string_view bytes) {
    return catch_refusal(file, [&] {
        std::error_code error;
        const fs::file_status old = fs::status(file, error);
        if (file.empty()) refuse(0, "a file to be saved needs a name", ErrorCode::bad_value);
        if (fs::is_directory(old)) refuse(0, "is a folder, not a file", ErrorCode::file_access);
        if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none)
            refuse(0, "was not saved: it is read-only", ErrorCode::file_access);

        if (fs::is_other(old)) {
            // A pipe or a device is written to, never replaced.
            std::FILE* stream = open_to_write(file, false);
            error = stream == nullptr ? last_error() : write_and_close(stream, bytes);
        } else {
            error = replace(past_links(file), bytes, old);
        }
        if (error == std::errc::no_such_file_or_directory)
            refuse(0, "was not saved: its folder does not exist", ErrorCode::missing_file);
        if (error) refuse(0, "was not saved: " + error.message(), ErrorCode::file_access);
        if (!fs::is_other(old)) error = sync_folder(folder_of(past_links(file)));
        if (error)
            refuse(0,
                   "was replaced, but a power cut may bring back the old one: " + error.message(),
                   ErrorCode::file_access);
    });
}

}  // namespace surefoot::io
