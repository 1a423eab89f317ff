-- What the PDF and the EPUB share: each is one file, made by another program, and made
-- only if a page or a style has changed.

local contents = require("contents")
local facts = require("facts")
local failure = require("failure")
local inputs = require("inputs")
local settings = require("settings")
local shell = require("shell")

---@param form "pdf"|"epub"
---@param prepare fun(draft: string): string[] gives the command that will write `draft`
return function(form, prepare)
    local finished = settings.out .. "/data-first." .. form
    local record = settings.state .. "/" .. form .. ".inputs"
    if not inputs.unchanged(record) then
        local draft = settings.out .. "/unfinished." .. form
        local command = prepare(draft)
        local output, status = shell.run(command)
        if status ~= 0 then
            os.remove(draft)
            failure.raise("%s could not make %s:\n%s", command[1], finished, output)
        end
        io.stderr:write(output)
        assert(os.rename(draft, finished))
        for _, page in ipairs(contents.written()) do
            inputs.use("file", facts.path(page, "json"))
        end
        inputs.use("file", settings.state .. "/pages.list")
        inputs.use("files", "book/print/*")
        inputs.use("exists", finished)
        inputs.save(record)
    end
    print(finished)
end
