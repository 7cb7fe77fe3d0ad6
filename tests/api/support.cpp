#include "kosumi/support/command_line.hpp"
#include "kosumi/support/config.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/encoding.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/line_reader.hpp"
#include "kosumi/support/math.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"
#include "kosumi/support/version.hpp"
#include "usage.hpp"

namespace kosumi {

void use_command_line_header() {
    gives<OptionSpec>({.name = any<std::string_view>(),
                       .value_name = any<std::string_view>(),
                       .help = any<std::string_view>()});
    gives<CommandLine>({.options = any<std::map<std::string, std::string, std::less<>>>(),
                        .words = any<std::vector<std::string>>()});
    gives<bool>(any<const CommandLine&>().has(any<std::string_view>()));
    gives<CommandLine>(parse_command_line(any<const std::vector<std::string>&>(),
                                          any<std::span<const OptionSpec>>()));
    gives<std::string>(describe_options(any<std::span<const OptionSpec>>()));
}

void use_config_header() {
    gives<ConfigEntry>(
        {.key = any<std::string>(), .value = any<std::string>(), .place = any<std::string>()});
    gives<std::vector<ConfigEntry>>(parse_config(any<std::string_view>(), any<std::string_view>()));
}

void use_console_header() {
    gives<const OutputClosed&>(OutputClosed{});
    print_text(any<std::string_view>());
    gives<int>(run_program(any<std::string_view>(), any<const std::function<int()>&>()));
    print_line("{}", 1);
}

void use_encoding_header() {
    gives<std::optional<char32_t>>(take_code_point(any<std::string_view&>()));
    append_utf8(any<std::string&>(), any<char32_t>());
    gives<bool>(is_utf8(any<std::string_view>()));
    gives<std::string>(decode_unicode(any<std::string>()));
    gives<std::string>(to_utf8(any<std::string_view>(), any<const std::string&>()));
    gives<int>(display_width(any<std::string_view>()));
}

void use_error_header() {
    gives<const std::runtime_error&>(InputError{"{}", 1});
}

void use_files_header() {
    gives<std::size_t>(max_file_bytes);
    gives<std::string>(read_file(any<const std::filesystem::path&>()));
    gives<std::string>(read_text_file(any<const std::filesystem::path&>()));
    write_file_atomically(any<const std::filesystem::path&>(), any<std::string_view>());
}

void use_line_reader_header() {
    gives<std::size_t>(LineReader::longest_line);
    gives<LineReader::Line>({.text = any<std::string>(), .is_too_long = any<bool>()});
    gives<const LineReader&>(LineReader{any<int>()});
    gives<std::optional<LineReader::Line>>(any<LineReader&>().take());
    gives<const LineReader::Line*>(any<LineReader&>().peek());
    gives<bool>(any<const LineReader&>().has_ended());
}

} // namespace kosumi

namespace kosumi::portable {

void use_math_header() {
    gives<float>(ln2);
    gives<float>(exp(any<float>()));
    gives<float>(log(any<float>()));
    gives<float>(sigmoid(any<float>()));
    gives<float>(tanh(any<float>()));
}

} // namespace kosumi::portable

namespace kosumi {

void use_system_header() {
    gives<int>(standard_input);
    gives<int>(standard_output);
    gives<int>(standard_error);
    gives<const Stopwatch&>(Stopwatch{});
    gives<double>(any<const Stopwatch&>().seconds());
    ignore_write_signals();
    make_threads_frugal();
    gives<bool>(write_all(any<int>(), any<std::string_view>()));
    gives<bool>(is_closed(any<int>()));
    gives<bool>(has_input(any<int>()));
    gives<std::string>(read_some(any<int>()));
    gives<bool>(supports_color(any<int>()));
    gives<bool>(is_terminal(any<int>()));
    gives<double>(cpu_seconds());
    gives<int>(core_count());
    gives<std::uint64_t>(random_seed());
    gives<std::string>(login_name());
    gives<std::filesystem::path>(default_data_folder());
    gives<std::filesystem::path>(expand_home(any<std::string_view>()));
    gives<std::int64_t>(unix_milliseconds());
    gives<std::string>(format_local_time(any<std::int64_t>(), any<const char*>()));
    gives<CpuFeatures>({.ssse3 = any<bool>(),
                        .avx2 = any<bool>(),
                        .avx512_vnni = any<bool>(),
                        .neon_dot_product = any<bool>(),
                        .avx512 = any<bool>()});
    gives<CpuFeatures>(cpu_features());
}

void use_text_header() {
    gives<std::string_view>(trim(any<std::string_view>()));
    gives<std::string>(lower_case(any<std::string_view>()));
    gives<std::vector<std::string_view>>(split_words(any<std::string_view>()));
    gives<std::vector<std::string_view>>(split(any<std::string_view>(), any<char>()));
    gives<std::vector<std::string_view>>(split_lines(any<std::string_view>()));
    gives<std::optional<std::int64_t>>(parse_integer(any<std::string_view>()));
    gives<std::optional<double>>(parse_number(any<std::string_view>()));
    gives<int>(
        integer_in_range(any<std::string_view>(), any<std::string_view>(), any<int>(), any<int>()));
    gives<double>(number_in_range(any<std::string_view>(), any<std::string_view>(), any<double>(),
                                  any<double>()));
    gives<bool>(switch_value(any<std::string_view>(), any<std::string_view>()));
    gives<std::string>(format_number(any<double>()));
    gives<std::string>(count_of(any<std::int64_t>(), any<std::string_view>()));
    gives<std::string>(printable(any<std::string_view>()));
    gives<std::string>(excerpt(any<std::string_view>()));
}

void use_version_header() {
    gives<std::string_view>(version);
}

} // namespace kosumi
