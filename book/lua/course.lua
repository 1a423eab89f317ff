-- The chapters and steps, as CMake lists them in <build>/course.tsv.

local failure = require("failure")
local files = require("files")
local remembered = require("remembered")
local settings = require("settings")

---@class Step
---@field id string "nim/02"
---@field folder string below chapters/: "01-nim/02-eval"
---@field files string[] the book's versions of what the learner writes
---@field sources string[] its C files and tests

---@class Chapter
---@field id string
---@field folder string
---@field program string?
---@field steps Step[]

---@class Course
---@field chapters Chapter[]
---@field steps Step[]
---@field root string?
---@field version string?
---@field compiler string?

local course = {}

---@return Course
course.load = remembered(function()
    local whole = { chapters = {}, steps = {} }
    local chapter, step
    for _, row in ipairs(files.read_rows(settings.build .. "/course.tsv")) do
        local kind, value = row[1], row[2]
        if kind == "data-first-course" and value ~= "1" then
            failure.raise("%s/course.tsv has the unknown version %s", settings.build, value)
        elseif kind == "root" or kind == "version" or kind == "compiler" then
            whole[kind] = value
        elseif kind == "chapter" then
            chapter = { id = value, folder = row[3], steps = {} }
            table.insert(whole.chapters, chapter)
        elseif kind == "program" then
            chapter.program = value
        elseif kind == "step" then
            step = { id = value, folder = row[4], files = {}, sources = {} }
            if row[3] ~= "all" then
                table.insert(chapter.steps, step)
                table.insert(whole.steps, step)
            end
        elseif kind == "file" then
            table.insert(step.files, "solutions/" .. value)
        elseif kind == "source" or kind == "test" then
            table.insert(step.sources, value)
        end
    end
    return whole
end)

---The step that a lesson, a program beside it, or a file of mistakes belongs to.
---@param path string
---@return Step?
function course.step_of(path)
    local folder = path:match("^chapters/([^/]+/[^/]+)/") or path:match("^tests/(.*)%.mistakes$")
    for _, step in ipairs(course.load().steps) do
        if step.folder == folder then
            return step
        end
    end
    return nil
end

return course
