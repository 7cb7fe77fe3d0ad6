#include "kosumi/stats/progress.hpp"
#include "kosumi/stats/run.hpp"
#include "kosumi/stats/tables.hpp"
#include "usage.hpp"

namespace kosumi::stats {

void use_progress_header() {
    gives<std::string>(progress_notes(any<const std::vector<records::Entry>&>()));
}

void use_run_header() {
    gives<int>(run(any<const std::vector<std::string>&>()));
}

void use_tables_header() {
    gives<NumberedGame>({.number = any<int>(), .entry = any<records::Entry>()});
    gives<std::string>(standings_table(any<const std::vector<records::Standing>&>()));
    gives<std::string>(standings_csv(any<const std::vector<records::Standing>&>()));
    gives<std::string>(games_table(any<const std::vector<NumberedGame>&>()));
    gives<std::string>(describe_result(any<const records::GameInfo&>()));
}

} // namespace kosumi::stats
