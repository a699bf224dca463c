-- Runs busted inside LÖVE, from bindings/lua. `scripts/test lua` starts it.
function love.load(arguments)
    _G.arg = arguments
    -- Busted raises nil once it has reported a failure.
    local passed, message = pcall(require "busted.runner", {standalone = false})
    assert(passed or not message, message)
    love.event.quit(passed and 0 or 1)
end
