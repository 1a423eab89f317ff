-- A fault in what an author wrote, as opposed to a bug here: it gets no traceback.

local failure = {}

---@param format string
function failure.raise(format, ...)
    error({ cause = format:format(...) })
end

---Runs `action`. A fault that it raises is said to be at `place()`.
---@generic T
---@param place fun(): string
---@param action fun(): T
---@return T
function failure.at(place, action)
    local succeeded, result = xpcall(action, failure.describe)
    if not succeeded then
        failure.raise("%s: %s", place(), result)
    end
    return result
end

---@param problem any what was given to `error`
---@return string
function failure.describe(problem)
    if type(problem) == "table" and problem.cause then
        return problem.cause
    end
    return debug.traceback(tostring(problem), 2)
end

return failure
