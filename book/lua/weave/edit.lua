-- A mistake's edit, as a diff. Its file (see tools/prove/mistakes.h) names only the
-- words that change; a reader needs the whole lines.

local failure = require("failure")
local files = require("files")
local inputs = require("inputs")
local strings = require("strings")

---@class Mistake
---@field file string?
---@field changes { old: string, new: string }[]

local edit = {}

---@param path string
---@param name string
---@return Mistake
function edit.read(path, name)
    local known, found, current, previous = {}, nil, { changes = {} }, ""
    for _, line in ipairs(strings.lines(inputs.read(path))) do
        local mark, rest = line:match("^([-+]) ?(.*)$")
        if strings.begins(line, "mistake ") then
            table.insert(known, line:match("^mistake (.*)"))
            current = { changes = {} }
            found = known[#known] == name and current or found
        elseif mark then
            if mark == "-" and previous ~= "-" or #current.changes == 0 then
                table.insert(current.changes, { old = "", new = "" })
            end
            local change, side = current.changes[#current.changes], mark == "-" and "old" or "new"
            change[side] = change[side] .. (change[side] == "" and "" or "\n") .. rest
        end
        current.file = line:match("^in (.*)") or current.file
        previous = mark
    end
    return found
        or failure.raise(
            "%s has no mistake named %s. It has: %s",
            path,
            name,
            table.concat(known, ", ")
        )
end

---@param source string
---@param words string
---@return integer? first where `words` stands, spacing aside
---@return integer? last
local function find(source, words)
    local pattern = words:gsub("%s", ""):gsub(".", function(character)
        return (character:find("%p") and "%" or "") .. character .. "%s*"
    end)
    return source:find(pattern:sub(1, -#"%s*" - 1))
end

---@param old string[]
---@param new string[]
---@return string[] lines each with its mark; those that both have at either end get a space
local function hunk(old, new)
    local before, after = pandoc.List(), pandoc.List()
    while #old > 0 and old[1] == new[1] do
        before:insert("  " .. table.remove(old, 1))
        table.remove(new, 1)
    end
    while #old > 0 and old[#old] == new[#new] do
        after:insert(1, "  " .. table.remove(old))
        table.remove(new)
    end
    for _, line in ipairs(old) do
        before:insert("- " .. line)
    end
    for _, line in ipairs(new) do
        before[#before + 1] = line:find("%S") and "+ " .. line or nil
    end
    return before .. after
end

---@param mistake Mistake
---@param step Step
---@return string path of the book's file that the mistake is made in
local function file_of(mistake, step)
    for _, path in ipairs(step.files) do
        if
            mistake.file and files.name_of(path) == files.name_of(mistake.file)
            or not mistake.file and path:find("%.c$")
        then
            return path
        end
    end
    return step.files[1]
end

---@param mistake Mistake
---@param step Step
---@return string
function edit.diff(mistake, step)
    local path = file_of(mistake, step)
    local source, hunks = inputs.read(path), {}
    for _, change in ipairs(mistake.changes) do
        local first, last = find(source, change.old)
        if not first then
            failure.raise(
                "%s does not have the words that the mistake changes: %s",
                path,
                change.old
            )
        end
        local head, tail = source:sub(1, first - 1), source:sub(last + 1)
        local start, finish = head:match("^.*\n(.*)$") or head, tail:match("^[^\n]*")
        local new = change.new:gsub("^%s+", "")
        local lines = hunk(
            strings.split(start .. source:sub(first, last) .. finish, "\n"),
            strings.split(start .. new .. finish, "\n")
        )
        table.insert(hunks, { place = first, text = table.concat(lines, "\n") })
        source = head .. new .. tail
    end
    table.sort(hunks, function(left, right)
        return left.place < right.place
    end)
    return table.concat(
        pandoc.List.map(hunks, function(each)
            return each.text
        end),
        "\n  ⋮\n"
    )
end

return edit
