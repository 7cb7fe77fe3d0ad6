class Kosumi < Formula
  desc "Go engine that plays like a person of any rank, in a terminal or a GUI"
  # The repository is its own tap, so it is built from wherever it was tapped.
  head "file://#{File.expand_path("..", __dir__)}", using: :git, branch: "main"

  depends_on "cmake" => :build
  depends_on "xbyak" => :build
  depends_on "boost"
  depends_on "fmt"
  depends_on "icu4c"
  depends_on "libuv"
  depends_on "nlohmann-json"
  depends_on "uchardet"
  depends_on "utf8proc"

  uses_from_macos "libedit"
  uses_from_macos "zlib"

  def install
    system "cmake", "-S", ".", "-B", "build", "-DKOSUMI_TESTS=OFF", *std_cmake_args
    system "cmake", "--build", "build"
    system "cmake", "--install", "build"
  end

  test do
    replies = pipe_output("#{bin}/kosumi --record never", "boardsize 9\ngenmove b\nquit\n", 0)
    assert_match(/^= [A-J][1-9]$/, replies)
  end
end
