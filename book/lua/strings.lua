-- Small things about strings that Lua leaves out.

local strings = {}

---@param whole string
---@param separator string one character
---@return string[]
function strings.split(whole, separator)
    local parts = {}
    for part in (whole .. separator):gmatch("(.-)%" .. separator) do
        table.insert(parts, part)
    end
    return parts
end

---A final newline ends the last line and does not begin another.
---@param whole string
---@return string[]
function strings.lines(whole)
    return whole == "" and {} or strings.split((whole:gsub("\n$", "")), "\n")
end

---@param whole string
---@return string
function strings.trim(whole)
    local first = whole:find("%S")
    return first and whole:match(".*%S", first) or ""
end

---@param whole string
---@param start string
---@return boolean
function strings.begins(whole, start)
    return whole:sub(1, #start) == start
end

---@param whole string
---@param part string taken literally
---@param replacement string
---@return string
function strings.replace(whole, part, replacement)
    return (whole:gsub(part:gsub("%p", "%%%0"), { [part] = replacement }))
end

local entities = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }

---@param plain string
---@return string
function strings.html(plain)
    return (plain:gsub('[&<>"]', entities))
end

---A JavaScript string literal.
---@param plain string
---@return string
function strings.json(plain)
    local escaped = plain:gsub('[\0-\31"\\]', function(character)
        return ("\\u%04x"):format(character:byte())
    end)
    return '"' .. escaped .. '"'
end

return strings
