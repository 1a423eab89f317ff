-- Files and their paths. A path inside the checkout is kept relative to its root.

local failure = require("failure")
local settings = require("settings")
local shell = require("shell")
local strings = require("strings")

local files = {}

---@param path string
---@return string? contents nil for a folder or a missing file
function files.read(path)
    local file = io.open(path, "rb")
    if not file then
        return nil
    end
    local contents = file:read("a")
    file:close()
    return contents
end

---Reads a file as people save it: a byte order mark and carriage returns are dropped.
---@param path string
---@return string
function files.read_text(path)
    local contents = files.read(path) or failure.raise("there is no file %s", path)
    if not utf8.len(contents) then
        failure.raise("%s is not UTF-8 text", path)
    end
    return (contents:gsub("^\u{FEFF}", ""):gsub("\r\n?", "\n"))
end

---@param path string
---@return boolean
function files.exists(path)
    local file = io.open(path, "rb")
    return file ~= nil and file:close() == true
end

---@param path string
---@return boolean
function files.is_folder(path)
    return files.exists(path .. "/.")
end

---@param path string
---@return string
function files.folder_of(path)
    return path:match("^(.*)/") or "."
end

---@param path string
---@return string
function files.name_of(path)
    return path:match("[^/]*$")
end

---Resolves `.` and `..`, and drops the root of the checkout from the front.
---@param path string
---@return string
function files.normal(path)
    local kept = {}
    for part in (path:find("^/") and path or settings.root .. "/" .. path):gmatch("[^/]+") do
        if part == ".." then
            table.remove(kept)
        elseif part ~= "." then
            table.insert(kept, part)
        end
    end
    local whole = "/" .. table.concat(kept, "/")
    if whole == settings.root then
        return "."
    end
    return strings.begins(whole, settings.root .. "/") and whole:sub(#settings.root + 2) or whole
end

---Writes the whole file or none of it. A file that is already right keeps its date.
---@param path string
---@param contents string
function files.write(path, contents)
    if files.read(path) == contents then
        return
    end
    if not files.is_folder(files.folder_of(path)) then
        shell.run({ "mkdir", "-p", files.folder_of(path) })
    end
    local draft = path .. "." .. os.getenv("BOOK_PROCESS")
    local file, cause = io.open(draft, "wb")
    if file then
        local _, write_cause = file:write(contents)
        local _, close_cause = file:close()
        cause = write_cause or close_cause or select(2, os.rename(draft, path))
    end
    if cause then
        os.remove(draft)
        failure.raise("cannot write %s: %s", path, strings.trim(cause:match("[^:]*$")))
    end
end

---The files at or below `folder` whose names match a shell pattern, in order.
---@param folder string
---@param pattern string
---@return string[]
function files.find(folder, pattern)
    if not files.is_folder(folder) then
        return {}
    end
    local found = strings.lines((shell.run({ "find", folder, "-type", "f", "-name", pattern })))
    table.sort(found)
    return found
end

---Writes rows of fields, tab-separated. White space in a field becomes one space.
---@param path string
---@param rows string[][]
function files.write_rows(path, rows)
    local lines = {}
    for index, row in ipairs(rows) do
        local fields = {}
        for column, field in ipairs(row) do
            fields[column] = field:gsub("[\t\n]+", " ")
        end
        lines[index] = table.concat(fields, "\t") .. "\n"
    end
    files.write(path, table.concat(lines))
end

---@param path string
---@return string[][] rows none if the file is missing
function files.read_rows(path)
    local rows = {}
    for index, line in ipairs(strings.lines(files.read(path) or "")) do
        rows[index] = strings.split(line, "\t")
    end
    return rows
end

return files
