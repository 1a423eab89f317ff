-- How each thing that a lesson can run is started, and what its output depends on.

local course = require("course")
local files = require("files")
local inputs = require("inputs")
local settings = require("settings")
local shell = require("shell")

local programs = {}

local prove = settings.build .. "/tools/prove"

---@param step Step
---@return string[]
local function step_digests(step)
    local digests = pandoc.List({
        inputs.use("file", prove),
        inputs.use("files", "tests/support/*"),
        inputs.use("files", "steps/" .. step.folder .. "/*"),
        inputs.use("file", "chapters/" .. step.folder .. "/CMakeLists.txt"),
        inputs.use("files", "tests/" .. files.folder_of(step.folder) .. "/*.h"),
    })
    for _, source in ipairs(pandoc.List(step.files) .. pandoc.List(step.sources)) do
        digests:insert(inputs.use("file", source))
        local program = source:match("^solutions/[^/]+")
        if program then
            -- Whatever is not a C file may be included by one.
            digests:insert(inputs.use("files", program .. "/*[!c]"))
        end
    end
    digests:insert(inputs.use("files", "solutions/common/*"))
    return digests
end

---Asks `prove` about a step.
---@param step Step
---@param arguments string[]
---@param paths string[] the files that those arguments bring in
---@return Run
function programs.prove(step, arguments, paths)
    local digests = step_digests(step)
    for _, path in ipairs(paths) do
        table.insert(digests, inputs.use("file", path))
    end
    local command = "prove " .. step.id .. " " .. shell.quote(arguments)
    return { command = command, digests = digests, needs = { prove } }
end

---A C file with a `main`: on its step's files, or alone if it is in no step's folder.
---@param path string
---@return Run
function programs.c_file(path)
    inputs.read(path)
    local step = course.step_of(path)
    if step then
        local run = programs.prove(step, { "--run", path }, { path })
        -- A program beside a lesson may read the files that lie there with it.
        for _, neighbour in ipairs(files.find("chapters/" .. step.folder, "*")) do
            if not neighbour:find("%.md$") and not neighbour:find("%.svg$") then
                table.insert(run.digests, inputs.use("file", neighbour))
            end
        end
        return run
    end
    if #course.load().steps == 0 and path:find("^chapters/") then
        -- CMake has not run yet. Only the text form gets this far, and it leaves a note.
        return { command = "prove", digests = {}, needs = { prove } }
    end
    local compile = shell.quote({
        course.load().compiler or "cc",
        "-std=c17",
        "-Wall",
        "-Wextra",
        "-Werror",
        path,
        "-lm",
    })
    return {
        command = compile .. ' -o "$TMPDIR/program" && "$TMPDIR/program"',
        digests = { inputs.use("file", path) },
    }
end

---A shell command. It depends on the programs, files and folders that it names.
---@param command string
---@return Run
function programs.command(command)
    local ours = { tutor = "/tools/", check = "/tools/", prove = "/tools/" }
    for _, chapter in ipairs(course.load().chapters) do
        ours[chapter.program or chapter.id] = "/bin/"
    end
    local run = { command = command, digests = {}, needs = {} }
    for word in command:gmatch("[^%s'\"<>|;&=#(),]+") do
        local path = word:match("^(.*)/[^/]*[*?{]") or word
        if ours[word] then
            table.insert(run.needs, settings.build .. ours[word] .. word)
            table.insert(run.digests, inputs.use("file", run.needs[#run.needs]))
        elseif path:find("^%w[^/]*/") and not path:find("^build/") and files.is_folder(path) then
            table.insert(run.digests, inputs.use("files", files.normal(path) .. "/*"))
        elseif not path:find("^/dev/") and files.read(path) then
            table.insert(run.digests, inputs.use("file", path))
        end
    end
    return run
end

return programs
