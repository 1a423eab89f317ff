-- The top-level items of a C file. This needs no parser, because the code is formatted:
-- an item begins in column 0, and ends at a `;` or `}` that is outside all brackets.

local strings = require("strings")

---@class Item
---@field names string[]
---@field first integer its first line, or that of the comment that touches it
---@field last integer
---@field is_function boolean
---@field is_definition boolean

local items = {}

---@param source string
---@param start integer where a comment or a literal may open
---@return integer? stop where it closes
local function end_of_token(source, start)
    local two = source:sub(start, start + 1)
    if two == "/*" then
        return select(2, source:find("*/", start + 2, true)) or #source
    elseif two == "//" then
        return (source:find("\n", start, true) or #source + 1) - 1
    elseif two:find("^/") then
        return nil
    end
    local stops = "[\\\n" .. two:sub(1, 1) .. "]"
    local stop = source:find(stops, start + 1)
    while stop and source:sub(stop, stop) == "\\" do
        stop = source:find(stops, stop + 2)
    end
    return stop or #source
end

---The source with its comments and literals turned to spaces. No line of a comment is
---left empty, so an empty line is a true gap.
---@param source string
---@return string
local function blanked(source)
    local parts, copied = {}, 0
    local start = source:find("[/\"']")
    while start do
        local stop = end_of_token(source, start)
        if stop then
            table.insert(parts, source:sub(copied + 1, start - 1))
            table.insert(parts, (source:sub(start, stop):gsub("[^\n]", " "):gsub("\n", "\n ")))
            copied = stop
        end
        start = source:find("[/\"']", (stop or start) + 1)
    end
    return table.concat(parts) .. source:sub(copied + 1)
end

---@param code string[] blanked lines
---@param first integer
---@return integer
local function last_line(code, first)
    local depth = 0
    for number = first, #code do
        local line = code[number]
        depth = depth + select(2, line:gsub("[{(]", "")) - select(2, line:gsub("[})]", ""))
        if code[first]:find("^#") then
            if not line:find("\\$") then
                return number
            end
        elseif depth <= 0 and (line:find("[;}]%s*$") or code[number + 1] == "") then
            return number
        end
    end
    return #code
end

---@param code string one item, blanked
---@return string[] names
---@return boolean is_function
local function names_of(code)
    local special = code:match("^#%s*define%s+([%w_]+)")
        or code:match("^Test%(%s*[%w_]+,%s*([%w_]+)")
    if special or code:find("^#") then
        return { special }, false
    end
    code = code:gsub("__attribute__%b()", ""):gsub("%b[]", "")
    local head = code:match("^[^{=;]*")
    local before_parenthesis = head:match("^[^(]-([%w_]+)%s*%(")
    if before_parenthesis then
        local pointer = head:match("^[^(]*%(%*[%a%s]-([%w_]+)%)%(")
        return { pointer or before_parenthesis }, not pointer and not code:find("^typedef")
    end
    local names = { head:match("([%w_]+)%s*$") }
    names[#names + 1] = code:gsub("%b{}", "{}"):match("^[^=]*}[%s*]*([%w_]+)")
    if head:find("%f[%w]enum%f[%W]") then
        for enumerator in code:gmatch("[{,]%s*([%a_][%w_]*)") do
            table.insert(names, enumerator)
        end
    end
    return names, false
end

---@param source string
---@return Item[]
function items.of(source)
    local code = strings.lines(blanked(source))
    local found, number, previous_last = {}, 1, 0
    while number <= #code do
        if code[number]:find("^%S") then
            local first, last = number, last_line(code, number)
            while first - 1 > previous_last and code[first - 1] ~= "" do
                first = first - 1
            end
            local whole = table.concat(code, "\n", number, last)
            local names, is_function = names_of(whole)
            table.insert(found, {
                names = names,
                first = first,
                last = last,
                is_function = is_function,
                is_definition = whole:find("[{=]") ~= nil,
            })
            number, previous_last = last, last
        end
        number = number + 1
    end
    return found
end

---The item with this name: its definition if the file has one.
---@param all Item[]
---@param name string
---@return Item?
function items.named(all, name)
    local best
    for _, item in ipairs(all) do
        if pandoc.List.includes(item.names, name) and not (best and best.is_definition) then
            best = item
        end
    end
    return best
end

return items
