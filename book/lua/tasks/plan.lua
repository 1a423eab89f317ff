-- Prints the Markdown files whose pages are out of date, a line each, and then a line
-- "finish" if there is anything for tasks/finish.lua to do.

local contents = require("contents")
local facts = require("facts")
local inputs = require("inputs")
local settings = require("settings")

return function()
    local any_stale = false
    for _, page in ipairs(contents.written()) do
        if not inputs.unchanged(facts.path(page, "inputs")) then
            any_stale = true
            print(page.source)
        end
    end
    if any_stale or not inputs.unchanged(settings.state .. "/finish.inputs") then
        print("finish")
    end
end
