-- The Lua in this project runs inside pandoc, which provides these names.
std = "lua54"
max_line_length = 100
read_globals = {
    "FORMAT",
    "PANDOC_READER_OPTIONS",
    "PANDOC_SCRIPT_FILE",
    "PANDOC_STATE",
    "PANDOC_VERSION",
    "PANDOC_WRITER_OPTIONS",
    "lpeg",
    "pandoc",
    "re",
}
