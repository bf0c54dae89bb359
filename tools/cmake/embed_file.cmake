# Run by the build: writes INPUT as the C++ source OUTPUT. See embed.cmake.
# The bytes go in short string literals, which compile far more quickly than a list of numbers.
file(READ ${INPUT} hex HEX)
string(REPEAT "." 2048 line)
string(REGEX REPLACE "(${line})" "\\1\"\n\"" hex "${hex}")
string(REGEX REPLACE "[0-9a-f][0-9a-f]" "\\\\x\\0" bytes "${hex}")
file(WRITE ${OUTPUT} "#include \"embedded/${NAME}.h\"
std::span<const std::uint8_t> ww::embedded::${NAME}() {
    static const std::uint8_t kBytes[] = \"${bytes}\";
    return {kBytes, sizeof kBytes - 1};
}
")
