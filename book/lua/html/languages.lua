-- Which highlighter suits a file.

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
    gb = "gunbai",
}

---@param path string
---@return string
function languages.of(path)
    if path:find("dominion/.*%.txt$") and not path:find("CMakeLists") then
        return "strategy"
    end
    return path:find("CMakeLists%.txt$") and "cmake" or by_ending[path:match("%.(%w+)$")] or "text"
end

return languages
