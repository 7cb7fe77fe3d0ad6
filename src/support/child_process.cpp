#include "kosumi/support/child_process.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/line_reader.hpp"
#include "kosumi/support/text.hpp"

#define NOMINMAX
#include <uv.h>

#include <array>
#include <cmath>
#include <csignal>
#include <mutex>
#include <utility>

namespace kosumi {
namespace {

constexpr std::size_t kept_error_bytes = std::size_t{4} << 20;
/// A program that writes more than this unasked has to wait until its lines are read.
constexpr std::size_t most_unread_lines = 1024;

/// Throws an InputError for an error code of libuv.
void require_success(int code) {
    if (code < 0) throw InputError{"{}", ::uv_strerror(code)};
}

/// Owns one of libuv's handles, whose memory has to last until the loop has closed it.
template <typename Type> class Handle {
public:
    Handle() = default;
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() { close(); }

    /// For the function of libuv that initialises it. Callbacks find `owner` in its `data`.
    Type* create(void* owner) {
        handle_ = new Type{};
        handle_->data = owner;
        return handle_;
    }
    void close() {
        if (handle_ == nullptr) return;
        ::uv_close(reinterpret_cast<uv_handle_t*>(std::exchange(handle_, nullptr)),
                   [](uv_handle_t* closed) { delete reinterpret_cast<Type*>(closed); });
    }
    bool is_open() const { return handle_ != nullptr; }
    Type* get() const { return handle_; }
    uv_stream_t* stream() const { return reinterpret_cast<uv_stream_t*>(handle_); }

private:
    Type* handle_ = nullptr;
};

/// Serves all the programs that one thread has started.
class EventLoop {
public:
    static std::shared_ptr<EventLoop> of_this_thread() {
        thread_local std::weak_ptr<EventLoop> current;
        std::shared_ptr<EventLoop> loop = current.lock();
        if (!loop) current = loop = std::make_shared<EventLoop>();
        return loop;
    }

    EventLoop() {
        require_success(::uv_loop_init(&loop_));
        ::uv_timer_init(&loop_, alarm_.create(this));
    }
    ~EventLoop() {
        alarm_.close();
        ::uv_run(&loop_, UV_RUN_DEFAULT);
        ::uv_loop_close(&loop_);
    }

    uv_loop_t* get() { return &loop_; }

    template <typename Condition> void run_until(Condition is_met, const Deadline& deadline) {
        while (!is_met() && !deadline.has_passed()) {
            constexpr double longest_sleep = 3600;
            const double seconds = std::min(deadline.seconds_left(), longest_sleep);
            ::uv_update_time(&loop_);
            ::uv_timer_start(
                alarm_.get(), [](uv_timer_t* alarm) { ::uv_stop(alarm->loop); },
                static_cast<std::uint64_t>(std::ceil(1000 * seconds)), 0);
            ::uv_run(&loop_, UV_RUN_ONCE);
        }
    }

private:
    uv_loop_t loop_{};
    Handle<uv_timer_t> alarm_;
};

/// The end of a pipe that a new program inherits. Ours is closed once the program has started.
class ChildEnd {
public:
    ChildEnd() = default;
    ChildEnd(const ChildEnd&) = delete;
    ChildEnd& operator=(const ChildEnd&) = delete;
    ~ChildEnd() {
        if (file_ >= 0) close(file_);
    }

    // libuv would by itself connect a program by sockets, where a shell script cannot open
    // /dev/stderr.
    void connect(uv_pipe_t* own_end, bool child_reads) {
        std::array<uv_file, 2> ends{};
        require_success(::uv_pipe(ends.data(), child_reads ? 0 : UV_NONBLOCK_PIPE,
                                  child_reads ? UV_NONBLOCK_PIPE : 0));
        if (!child_reads) std::swap(ends[0], ends[1]);
        file_ = ends[0];
        const int code = ::uv_pipe_open(own_end, ends[1]);
        if (code < 0) close(ends[1]);
        require_success(code);
    }
    uv_stdio_container_t inherited() const {
        return {.flags = UV_INHERIT_FD, .data = {.fd = file_}};
    }

private:
    static void close(uv_file file) {
        uv_fs_t request;
        ::uv_fs_close(nullptr, &request, file, nullptr);
        ::uv_fs_req_cleanup(&request);
    }

    uv_file file_ = -1;
};

} // namespace

class ChildProcess::Running {
public:
    Running(std::vector<std::string>& words, const std::string& folder, Errors errors) {
        std::vector<char*> arguments(words.size() + 1);
        for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

        // On Windows, a program that another thread started meanwhile would inherit these pipes.
        static std::mutex starting;
        const std::scoped_lock lock{starting};
        std::array<ChildEnd, 3> ends;
        ends[0].connect(new_pipe(input), true);
        ends[1].connect(new_pipe(output), false);
        if (errors == Errors::kept) ends[2].connect(new_pipe(error_output), false);
        std::array streams{ends[0].inherited(), ends[1].inherited(),
                           ends[error_output.is_open() ? 2 : 1].inherited()};
        uv_process_options_t options{};
        options.file = arguments[0];
        options.args = arguments.data();
        options.cwd = folder.empty() ? nullptr : folder.c_str();
        options.stdio_count = streams.size();
        options.stdio = streams.data();
        options.exit_cb = [](uv_process_t* ended, std::int64_t code, int signal) {
            owner_of(ended).status = signal != 0 ? -signal : static_cast<int>(code);
        };
        require_success(::uv_spawn(loop->get(), process.create(this), &options));
        if (error_output.is_open()) ::uv_read_start(error_output.stream(), lend_buffer, on_errors);
    }

    void read_output() {
        if (output.is_open() && !std::exchange(is_reading_, true))
            ::uv_read_start(output.stream(), lend_buffer, on_output);
    }

    /// Outlives the handles.
    std::shared_ptr<EventLoop> loop = EventLoop::of_this_thread();
    Handle<uv_process_t> process;
    Handle<uv_pipe_t> input;
    Handle<uv_pipe_t> output;
    Handle<uv_pipe_t> error_output;
    LineSplitter lines;
    std::string error_text;
    std::optional<int> status;

private:
    template <typename Type> static Running& owner_of(Type* handle) {
        return *static_cast<Running*>(handle->data);
    }

    uv_pipe_t* new_pipe(Handle<uv_pipe_t>& pipe) {
        ::uv_pipe_init(loop->get(), pipe.create(this), 0);
        return pipe.get();
    }

    static void lend_buffer(uv_handle_t* pipe, std::size_t /*wanted*/, uv_buf_t* buffer) {
        auto& bytes = owner_of(pipe).buffer_;
        *buffer = ::uv_buf_init(bytes.data(), bytes.size());
    }

    static void on_output(uv_stream_t* pipe, ssize_t count, const uv_buf_t* buffer) {
        Running& self = owner_of(pipe);
        if (count < 0) {
            self.lines.end();
            self.output.close();
            return;
        }
        self.lines.add({buffer->base, static_cast<std::size_t>(count)});
        self.is_reading_ = self.lines.count() < most_unread_lines;
        if (!self.is_reading_) ::uv_read_stop(pipe);
    }

    static void on_errors(uv_stream_t* pipe, ssize_t count, const uv_buf_t* buffer) {
        Running& self = owner_of(pipe);
        if (count < 0) {
            self.error_output.close();
            return;
        }
        std::string& text = self.error_text;
        text.append(buffer->base, static_cast<std::size_t>(count));
        if (text.size() > 2 * kept_error_bytes)
            text.replace(0, text.size() - kept_error_bytes, "[earlier lines are left out]\n");
    }

    std::array<char, 16384> buffer_{};
    bool is_reading_ = false;
};

ChildProcess::ChildProcess(std::vector<std::string> words, const std::filesystem::path& folder,
                           Errors errors) {
    if (words.empty()) throw InputError{"the command is empty"};
    try {
        running_ = std::make_unique<Running>(words, folder.string(), errors);
    } catch (const InputError& error) {
        throw InputError{"cannot start {}: {}", excerpt(words[0]), error.what()};
    }
}

ChildProcess::~ChildProcess() {
    running_->input.close();
    if (wait(Deadline{1})) return;
    kill();
    wait();
}

void ChildProcess::send(std::string_view text) {
    if (!running_->input.is_open()) return;
    const auto buffer_of = [](std::string_view bytes) {
        return ::uv_buf_init(const_cast<char*>(bytes.data()), static_cast<unsigned>(bytes.size()));
    };
    const uv_buf_t whole = buffer_of(text);
    text.remove_prefix(std::max(0, ::uv_try_write(running_->input.stream(), &whole, 1)));
    if (text.empty()) return;

    struct Write {
        uv_write_t request;
        std::string text;
    };
    auto* const write = new Write{{}, std::string{text}};
    write->request.data = write;
    const auto forget = [](uv_write_t* done, int) { delete static_cast<Write*>(done->data); };
    const uv_buf_t rest = buffer_of(write->text);
    // A program that reads no more shows that by the end of its output, or by its silence.
    if (::uv_write(&write->request, running_->input.stream(), &rest, 1, forget) < 0) delete write;
}

std::optional<std::string> ChildProcess::read_line(const Deadline& deadline) {
    LineSplitter& lines = running_->lines;
    if (lines.count() == 0) running_->read_output();
    running_->loop->run_until([&] { return lines.count() > 0 || has_ended(); }, deadline);
    if (lines.count() == 0) return std::nullopt;
    return lines.take().text;
}

bool ChildProcess::has_ended() const {
    return !running_->output.is_open() && running_->lines.count() == 0;
}

std::string ChildProcess::take_errors() {
    ::uv_run(running_->loop->get(), UV_RUN_NOWAIT);
    return std::exchange(running_->error_text, {});
}

void ChildProcess::close_input() {
    Handle<uv_pipe_t>& input = running_->input;
    const auto is_sent = [&] {
        return !input.is_open() || input.get()->write_queue_size == 0 || running_->status;
    };
    running_->loop->run_until(is_sent, {});
    input.close();
}

void ChildProcess::close_output() {
    running_->output.close();
}

void ChildProcess::signal(int number) {
    // After the program's end, its number may belong to another.
    if (!running_->status) ::uv_process_kill(running_->process.get(), number);
}

void ChildProcess::kill() {
    signal(SIGKILL);
}

std::optional<int> ChildProcess::wait(const Deadline& deadline) {
    running_->loop->run_until([&] { return running_->status.has_value(); }, deadline);
    return running_->status;
}

} // namespace kosumi
