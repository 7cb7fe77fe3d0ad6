#include "server.hpp"

#include "analyst.hpp"
#include "kosumi/play/network_evaluator.hpp"
#include "kosumi/support/text.hpp"
#include "kosumi/support/version.hpp"

namespace kosumi::analysis {
namespace {

constexpr int deepest_nesting = 16;
constexpr std::size_t longest_id = 1000;
/// A search that has no end, such as a GUI's pondering, must not block the queue. So there are two
/// analysts, and they take turns of this length whenever both have work.
constexpr double seconds_per_shift = 0.5;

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

Preferences default_preferences(const play::Settings& settings, std::string_view overrides) {
    Preferences preferences;
    if (const std::optional<int> playouts = settings.given_playouts())
        preferences.max_visits = *playouts;
    Json changes = Json::object();
    for (const std::string_view entry : split(overrides, ',')) {
        const std::size_t equals = entry.find('=');
        if (equals == std::string_view::npos) continue;
        const std::string_view value = trim(entry.substr(equals + 1));
        const std::optional<double> number = parse_number(value);
        changes[std::string{trim(entry.substr(0, equals))}] = number ? Json(*number) : Json(value);
    }
    preferences.change(changes);
    return preferences;
}

class Server {
public:
    Server(const play::Settings& settings, std::string_view overrides, Link& link)
        : link_{link}, defaults_{default_preferences(settings, overrides)},
          evaluator_{settings.network_file, settings.kernel},
          analysts_{Analyst{settings, evaluator_, link}, Analyst{settings, evaluator_, link}} {}

    void run() {
        while (!link_.is_abandoned()) {
            if (queue_.empty() && !analysts_[0].is_busy() && !analysts_[1].is_busy()) {
                const std::optional<LineReader::Line> line = link_.receive();
                if (!line) return;
                handle(*line);
            }
            handle_waiting_lines();
            work_shift(analysts_[0], analysts_[1]);
            // The second is needed only beside a long search, and so usually costs no memory.
            if (analysts_[0].is_busy() || analysts_[1].is_busy())
                work_shift(analysts_[1], analysts_[0]);
        }
    }

private:
    void work_shift(Analyst& analyst, const Analyst& other) {
        const Stopwatch shift;
        const auto should_pause = [&] {
            handle_waiting_lines();
            const bool is_awaited = other.is_busy() || !queue_.empty();
            return link_.is_abandoned() || (is_awaited && shift.seconds() > seconds_per_shift);
        };
        while (analyst.is_busy() || !queue_.empty()) {
            if (!analyst.is_busy()) analyst.begin(queue_.take_next());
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
            request["version"] = version;
            request["git_hash"] = "<omitted>";
        } else if (action.text() == "query_models") {
            request["models"] =
                Json::array({{{"name", "Kosumi"}, {"usesHumanSLProfile", false}},
                             {{"name", "Kosumi ranks"}, {"usesHumanSLProfile", true}}});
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
    Preferences defaults_;
    play::NetworkEvaluator evaluator_;
    std::array<Analyst, 2> analysts_;
    Queue queue_;
};

} // namespace

void serve(const play::Settings& settings, std::string_view overrides, Link& link,
           const std::function<void()>& on_ready) {
    Server server{settings, overrides, link};
    on_ready();
    server.run();
}

} // namespace kosumi::analysis
