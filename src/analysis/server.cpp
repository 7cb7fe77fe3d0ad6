#include "kosumi/analysis/server.hpp"

#include "analyst.hpp"
#include "kosumi/engine/katago_keys.hpp"
#include "kosumi/support/text.hpp"
#include "kosumi/support/version.hpp"

namespace kosumi::analysis {
namespace {

constexpr int deepest_nesting = 16;
constexpr std::size_t longest_id = 1000;
/// A search that has no end, such as a GUI's pondering, must not block the queue. So there are
/// several analysts, and those that have work take turns of this length.
constexpr double seconds_per_shift = 0.5;
/// One for each analyst.
constexpr std::array<std::size_t, 5> memory_percents{45, 25, 10, 5, 5};

bool is_nested_deeper(const Json& value, int levels) {
    if (!value.is_structured()) return false;
    return levels == 0 || std::any_of(value.begin(), value.end(), [&](const Json& inner) {
               return is_nested_deeper(inner, levels - 1);
           });
}

/// The library parses without recursion, but it copies and prints with it.
void check_nesting(const Json& request) {
    for (const auto& member : request.items()) {
        if (is_nested_deeper(member.value(), deepest_nesting - 1)) {
            throw FieldError{member.key(),
                             fmt::format("a query may nest at most {} levels", deepest_nesting)};
        }
    }
}

class Server {
public:
    Server(const play::Settings& settings, const Defaults& defaults, Link& link,
           const play::Networks::Warn& warn)
        : link_{link}, defaults_{defaults}, networks_{settings, warn} {
        networks_.start_loading();
        // With one seed, the analysts find each other's evaluations in an expert's cache.
        const std::uint64_t seed = settings.seed.value_or(random_seed());
        analysts_.reserve(memory_percents.size());
        for (const std::size_t percent : memory_percents)
            analysts_.emplace_back(settings, networks_, link, percent, seed);
    }

    /// Meanwhile actions are answered, and queries wait in the queue.
    void wait_for_network() {
        while (networks_.is_loading()) {
            if (link_.is_abandoned()) return;
            handle_waiting_lines();
        }
        networks_.finish_loading();
    }

    void run() {
        while (!link_.is_abandoned()) {
            if (queue_.empty() && count_analysts(&Analyst::is_busy) == 0) {
                const std::optional<LineReader::Line> line = link_.receive();
                if (!line) return;
                handle(*line);
            }
            handle_waiting_lines();
            for (std::size_t number = 0; number < analysts_.size(); ++number) work_shift(number);
        }
    }

private:
    std::ptrdiff_t count_analysts(bool (Analyst::*is_meant)() const) const {
        return std::count_if(analysts_.begin(), analysts_.end(), std::mem_fn(is_meant));
    }

    /// Whether an analyst that is idle should take a turn from the queue. The later ones are needed
    /// only beside long searches, and so usually cost no memory.
    bool is_needed(std::size_t number) const {
        const std::span earlier = std::span{analysts_}.first(number);
        const auto is_blocked = number < 2 ? &Analyst::is_busy : &Analyst::has_endless_job;
        return (is_last(number) ? queue_.has_bounded() : !queue_.empty()) &&
               std::all_of(earlier.begin(), earlier.end(), std::mem_fn(is_blocked));
    }

    /// The last analyst takes no endless turn, so that the others always get through.
    bool is_last(std::size_t number) const { return number + 1 == analysts_.size(); }

    void work_shift(std::size_t number) {
        Analyst& analyst = analysts_[number];
        const Stopwatch shift;
        const auto should_pause = [&] {
            handle_waiting_lines();
            const bool is_awaited = count_analysts(&Analyst::is_busy) > 1 || !queue_.empty();
            return link_.is_abandoned() || count_analysts(&Analyst::owes_reply) > 0 ||
                   (is_awaited && shift.seconds() > seconds_per_shift);
        };
        while (analyst.is_busy() || is_needed(number)) {
            if (!analyst.is_busy())
                analyst.begin(is_last(number) ? queue_.take_bounded() : queue_.take_next());
            analyst.work(should_pause);
            if (should_pause()) return;
        }
    }

    void handle_waiting_lines() {
        while (link_.has_line() && !link_.is_abandoned()) {
            if (const std::optional<LineReader::Line> line = link_.receive()) handle(*line);
        }
    }

    void send(const Json& reply) { link_.send(to_line(reply), false); }

    void handle(const LineReader::Line& line) {
        if (line.is_too_long) return send({{"error", "the line is longer than 1 MiB"}});
        if (trim(line.text).empty()) return;
        Json refusal;
        try {
            Json request = Json::parse(line.text);
            if (!request.is_object()) throw InputError{"a query must be a JSON object"};
            if (request.contains("id") && request["id"].is_string()) refusal["id"] = request["id"];
            check_nesting(request);
            return handle_request(std::move(request), line.text.size());
        } catch (const FieldError& error) {
            refusal["field"] = error.field;
            refusal["error"] = error.what();
        } catch (const InputError& error) {
            refusal["error"] = error.what();
        } catch (const Json::parse_error& error) {
            refusal["error"] = fmt::format("the line is not valid JSON at byte {}", error.byte);
        } catch (const Json::out_of_range&) {
            refusal["error"] = "the line holds a number that is too large";
        }
        send(refusal);
    }

    void handle_request(Json request, std::size_t bytes) {
        Fields fields{request};
        const Field id = fields.require("id");
        if (id.text().size() > longest_id) id.refuse(fmt::format("at most {} bytes", longest_id));
        if (const std::optional<Field> action = fields.find("action")) return act(*action, request);
        const auto query = std::make_shared<const Query>(parse_query(request, defaults_));
        queue_.add(query, bytes);
        for (const auto& [field, message] : query->warnings)
            send({{"id", query->id}, {"field", field}, {"warning", message}});
    }

    /// Each action is answered by sending it back.
    void act(const Field& action, Json& request) {
        std::vector<Task> dropped;
        if (action.text() == "terminate" || action.text() == "terminate_all") {
            const Selection selection = selection_of(request, action.text() == "terminate_all");
            for (Analyst& analyst : analysts_) analyst.terminate(selection);
            dropped = queue_.take(selection);
        } else if (action.text() == "clear_cache") {
            for (Analyst& analyst : analysts_) analyst.forget_evaluations();
        } else if (action.text() == "query_version") {
            request["version"] = engine::katago_version;
            request["kosumiVersion"] = version;
            request["git_hash"] = "<omitted>";
        } else if (action.text() == "query_models") {
            request["models"] = Json::parse(engine::models_as_json);
        } else {
            action.refuse("terminate, terminate_all, clear_cache, query_version or query_models");
        }
        send(request);
        for (const Task& task : dropped) send(empty_reply(*task.query, task.turn));
    }

    static Selection selection_of(const Json& request, bool takes_every_id) {
        Fields fields{request};
        Selection selection;
        if (!takes_every_id) selection.id = fields.require("terminateId").text();
        if (const std::optional<Field> list = fields.find("turnNumbers")) {
            std::set<int>& turns = selection.turns.emplace();
            for (const Field& turn : list->elements(max_game_moves + 1))
                turns.insert(static_cast<int>(turn.integer(0, max_game_moves)));
        }
        return selection;
    }

    Link& link_;
    Defaults defaults_;
    play::Networks networks_;
    std::vector<Analyst> analysts_;
    Queue queue_;
};

} // namespace

void serve(engine::Settings settings, Link& link,
           const std::function<void(const std::string&)>& note) {
    settings.loads_in_background = true;
    Server server{settings, {settings.preferences, settings.given_playouts()}, link, note};
    server.wait_for_network();
    // KaTrain's status line waits for the word "ready".
    note("Kosumi is ready for JSON queries.");
    server.run();
}

} // namespace kosumi::analysis
