#include "review_output.hpp"

#include "kosumi/support/drafts.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/seal.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::cli {
namespace {

constexpr std::string_view review_author = "review";

} // namespace

bool is_page(const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    return extension == ".html" || extension == ".htm";
}

void check_review_output(const std::filesystem::path& output,
                         std::span<const std::filesystem::path> games) {
    std::error_code error;
    const auto refuse = [&](std::string_view why) {
        throw InputError{"-o {}: {}", printable(output.string()), why};
    };
    for (const std::filesystem::path& game : games) {
        if (std::filesystem::equivalent(output, game, error))
            refuse("the game itself is never overwritten; give another name");
    }
    if (std::filesystem::is_directory(output, error)) refuse("this is a folder");
    if (!std::filesystem::is_directory(folder_of(output), error)) refuse("there is no such folder");
    if (!may_replace(output, review_author)) {
        refuse("this file is not a review as Kosumi wrote it, and so is never overwritten; give "
               "another name, or delete it");
    }
}

void write_review_output(const std::filesystem::path& output, std::string text) {
    check_review_output(output, {});
    remove_abandoned_drafts_of(output);
    write_file_atomically(output, sealed(std::move(text), review_author));
}

} // namespace kosumi::cli
