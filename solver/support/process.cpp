#include "solver/support/process.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <utility>

#include <boost/algorithm/string/replace.hpp>
#include <boost/filesystem/operations.hpp>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "solver/support/errors.hpp"

namespace skd {
namespace {

/// Carries one of a child's streams to us.
class Pipe {
public:
    Pipe() {
        if (pipe2(ends_.data(), O_CLOEXEC) != 0)
            throw std::system_error(errno, std::generic_category(), "pipe");
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        for (const int end : ends_) close(end);
    }

    [[nodiscard]] int reader() const { return ends_[0]; }
    [[nodiscard]] int writer() const { return ends_[1]; }
    void close_writer() { close(std::exchange(ends_[1], -1)); }

    /// Empty at the end of the stream.
    [[nodiscard]] std::string read_some() {
        std::string text(std::size_t{1} << 16U, '\0');
        const ssize_t size = read(reader(), text.data(), text.size());
        if (size == 0) close(std::exchange(ends_[0], -1));
        text.resize(std::max<ssize_t>(size, 0));
        return text;
    }

private:
    std::array<int, 2> ends_{};
};

class Child {
public:
    Child(const Command& command, const Path& program) : command_(&command), id_(fork()) {
        if (id_ < 0) throw std::system_error(errno, std::generic_category(), "fork");
        if (id_ == 0) become(program);
        output_.close_writer();
        errors_.close_writer();
    }

    Outcome wait() {
        int status = 0;
        while (waitpid(id_, &status, WNOHANG) == 0) {
            collect(output_.reader() < 0 && errors_.reader() < 0 ? 1 : 20);
            enforce_deadline();
        }
        if (outcome_.stopped) kill(-id_, SIGKILL);
        // Not to the end of the streams: a daemon that the program started may hold them for ever.
        while (collect(0)) {
        }
        outcome_.exit_code = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
        return std::move(outcome_);
    }

private:
    [[noreturn]] void become(const Path& program) const {
        if (command_->deadline) setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGTERM);  // NOLINT(cppcoreguidelines-pro-type-vararg)
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-vararg)
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        dup2(output_.writer(), STDOUT_FILENO);
        dup2(errors_.writer(), STDERR_FILENO);
        for (const auto& [name, value] : command_->environment) setenv(name.c_str(), value.c_str(), 1);
        std::vector<std::string> words = command_->words;
        words.front() = program.string();
        std::vector<char*> pointers(words.size() + 1);
        std::transform(words.begin(), words.end(), pointers.begin(),
                       [](std::string& word) { return word.data(); });
        if (command_->directory.empty() || chdir(command_->directory.c_str()) == 0) {
            execv(program.c_str(), pointers.data());
        }
        std::perror(program.c_str());
        _exit(127);
    }

    /// Whether anything came within the time.
    bool collect(int milliseconds) {
        std::array<pollfd, 2> streams{{{output_.reader(), POLLIN, 0}, {errors_.reader(), POLLIN, 0}}};
        if (poll(streams.data(), streams.size(), milliseconds) <= 0) return false;
        if (streams[0].revents != 0) {
            const std::string text = output_.read_some();
            outcome_.output += text;
            if (command_->on_output && !text.empty()) command_->on_output(text);
        }
        if (streams[1].revents != 0) outcome_.errors += errors_.read_some();
        return true;
    }

    void enforce_deadline() {
        constexpr Seconds time_to_tidy_up{2};
        if (outcome_.stopped) {
            if (since_stop_.elapsed() > time_to_tidy_up) kill(-id_, SIGKILL);
        } else if (command_->deadline && command_->deadline->passed()) {
            outcome_.stopped = true;
            since_stop_ = {};
            kill(-id_, SIGTERM);
        }
    }

    const Command* command_;
    Pipe output_;
    Pipe errors_;
    pid_t id_;
    Outcome outcome_;
    Stopwatch since_stop_;
};

std::optional<Path> if_executable(const Path& path) {
    if (access(path.c_str(), X_OK) != 0 || is_directory(path)) return std::nullopt;
    return absolute(path);
}

}  // namespace

Outcome run_process(const Command& command) {
    const auto program = find_program(command.words.front());
    if (!program) fail(Fault::bad_input, "cannot find the program '{}'", command.words.front());
    // If whoever started us ignores SIGCHLD, exit codes are thrown away and every failure reads as success.
    static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
    return Child(command, *program).wait();
}

std::optional<Path> find_program(const std::string& name) {
    if (name.find('/') != std::string::npos) return if_executable(name);
    const char* const variable = std::getenv("PATH");
    for (std::string_view folders = variable != nullptr ? variable : ""; !folders.empty();) {
        const std::string folder(folders.substr(0, folders.find(':')));
        if (auto program = if_executable(Path(folder) / name)) return program;
        folders.remove_prefix(std::min(folder.size() + 1, folders.size()));
    }
    return std::nullopt;
}

Path this_program() { return boost::filesystem::read_symlink("/proc/self/exe"); }

std::string shell_quoted(std::string_view word) {
    const auto plain = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
               std::string_view("%+,-./:@_").find(letter) != std::string_view::npos;
    };
    if (!word.empty() && std::all_of(word.begin(), word.end(), plain)) return std::string(word);
    return fmt::format("'{}'", boost::replace_all_copy(std::string(word), "'", R"('\'')"));
}

std::string shell_line(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) line.append(line.empty() ? "" : " ").append(shell_quoted(word));
    return line;
}

}  // namespace skd
