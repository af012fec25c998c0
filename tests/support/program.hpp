// Runs a program as a user does.
#pragma once

#include "support/files.hpp"

#include <cstdlib>
#include <vector>

#ifndef _WIN32
#include <sys/wait.h>
#endif

namespace surefoot::test {

struct Outcome {
    bool succeeded = false;
    std::string output;
    std::string errors;
    int status = 0;
};

// For this system's shell.
inline std::string as_word(const std::string& text) {
#ifdef _WIN32
    return '"' + text + '"';
#else
    std::string word = "'";
    for (const char letter : text)
        word += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
    return word + "'";
#endif
}

inline Outcome run(const std::vector<std::string>& words) {
    const ScratchFolder folder;
    const auto output = folder.path() / "output";
    const auto errors = folder.path() / "errors";
    // The command starts with a word, because cmd.exe would strip a first quote.
    std::string command = "cd . &&";
    for (const std::string& word : words)
        command += " " + as_word(word);
    command += " >" + as_word(output.string()) + " 2>" + as_word(errors.string());
    int status = std::system(command.c_str());
#ifndef _WIN32
    status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
#endif
    Outcome outcome{status == 0, read_file(output), read_file(errors), status};
    std::erase(outcome.output, '\r');
    std::erase(outcome.errors, '\r');
    return outcome;
}

}  // namespace surefoot::test
