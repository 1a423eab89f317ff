-- Which of pandoc's highlighters suits a file.

local languages = {}

local by_ending = {
    c = "c",
    h = "c",
    def = "c",
    cmake = "cmake",
    css = "css",
    dot = "dot",
    js = "javascript",
    json = "json",
    lua = "lua",
    py = "python",
    sh = "bash",
    svg = "xml",
    xml = "xml",
    yml = "yaml",
    -- Near enough: Gunbai Script has the same comments, strings and braces.
    gunbai = "javascript",
}

---@param path string
---@return string
function languages.of(path)
    return path:find("CMakeLists%.txt$") and "cmake" or by_ending[path:match("%.(%w+)$")] or "text"
end

return languages
