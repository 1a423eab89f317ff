-- Running other programs.

local shell = {}

---@param words string[]
---@return string command in which every word stays one word
function shell.quote(words)
    local quoted = {}
    for index, word in ipairs(words) do
        quoted[index] = "'" .. word:gsub("'", [['\'']]) .. "'"
    end
    return table.concat(quoted, " ")
end

---@param words string[]
---@return string output standard output and standard error together
---@return integer status
function shell.run(words)
    local pipe = assert(io.popen(shell.quote(words) .. " 2>&1 </dev/null"))
    local output = pipe:read("a")
    local _, ending, number = pipe:close()
    return output, ending == "exit" and number or 128 + number
end

return shell
