-- A page for every file and folder that the book links to.

local code = require("html.code")
local files = require("files")
local inputs = require("inputs")
local languages = require("html.languages")
local links = require("weave.links")
local settings = require("settings")
local strings = require("strings")
local write_page = require("html.page")

local sources = {}

---@param path string
---@param body string
local function write_source_page(path, body)
    local name = links.source_page(path):gsub("%.html$", "")
    local page = { name = name, kind = "source", title = "`" .. path .. "`" }
    write_page(page, ("<h1>%s</h1>\n%s"):format(strings.html(path):gsub("/", "/<wbr>"), body))
end

---@param path string
---@return string
local function file_body(path)
    local whole = files.read(path)
    if not whole or not utf8.len(whole) or whole:find("\0", 1, true) then
        return "<p>This file is not text. You will find it in your checkout.</p>"
    end
    local block = pandoc.CodeBlock(
        (files.read_text(path):gsub("\n$", "")),
        pandoc.Attr("", { languages.of(path), "numbered" })
    )
    return ('<figure class="listing"><figcaption>%s</figcaption>%s</figure>'):format(
        strings.html(files.name_of(path)),
        code.html(block)
    )
end

---@param path string
---@return string[]
local function files_below(path)
    -- These hold what was built or what a learner wrote, which are not the book's.
    local top = path:match("[^/]*")
    return (top == "." or top == "build" or top == "work") and {} or files.find(path, "[!.]*")
end

---@param paths string[]
---@return string
local function folder_body(paths)
    local entries = {}
    for index, path in ipairs(paths) do
        entries[index] = ('<li><a href="%s"><code>%s</code></a></li>'):format(
            links.source_page(path),
            strings.html(path)
        )
    end
    return #entries > 0 and "<ul>" .. table.concat(entries, "\n") .. "</ul>"
        or "<p>You will find this folder in your checkout.</p>"
end

---Writes the pages whose files have changed, and removes those no longer linked to.
---@param paths string[]
---@param frame string a digest of what surrounds the code on every such page
function sources.write(paths, frame)
    local record = settings.state .. "/sources"
    local before, rows, done = {}, {}, {}
    for _, row in ipairs(files.read_rows(record)) do
        before[row[1]] = row[2]
    end
    local function visit(path)
        if done[path] then
            return
        end
        done[path] = true
        local below = files.is_folder(path) and files_below(path)
        local digest = frame
            .. (below and pandoc.utils.sha1(table.concat(below)) or inputs.use("file", path))
        if below and #below > 0 then
            inputs.use("files", path .. "/[!.]*")
        end
        local page = settings.out .. "/" .. links.source_page(path)
        if before[path] ~= digest or not files.exists(page) then
            write_source_page(path, below and folder_body(below) or file_body(path))
        end
        inputs.use("exists", page)
        table.insert(rows, { path, digest })
        pandoc.List.map(below or {}, visit)
    end
    pandoc.List.map(paths, visit)
    for path in pairs(before) do
        if not done[path] then
            os.remove(settings.out .. "/" .. links.source_page(path))
        end
    end
    files.write_rows(record, rows)
end

return sources
