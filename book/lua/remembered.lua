---Wraps a function of at most one argument so that each answer is worked out once.
---@generic F: function
---@param compute F
---@return F
return function(compute)
    local answers = {}
    return function(argument)
        local key = argument == nil and answers or argument
        if answers[key] == nil then
            answers[key] = compute(argument)
        end
        return answers[key]
    end
end
