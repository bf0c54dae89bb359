# Run by the build: writes INPUT as the C++ source OUTPUT. See embed.cmake.
file(READ ${INPUT} hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
file(WRITE ${OUTPUT} "#include \"embedded/${NAME}.h\"
std::span<const std::uint8_t> ww::embedded::${NAME}() {
    static const std::uint8_t kBytes[] = {${bytes}};
    return kBytes;
}
")
