-- Runs the Lua blocks of docs/love.md as one main.lua. A comment that starts with --> is what its line prints.
describe("docs/love.md", function()
    local page = assert(io.open("../../docs/love.md"))
    local blocks, expected, printed = {}, {}, {}
    for block in page:read("*a"):gmatch("```lua\n(.-)```") do
        table.insert(blocks, block)
        for line in block:gmatch("%-%-> ([^\n]*)") do
            table.insert(expected, line)
        end
    end
    page:close()

    local mouse = {0, 0}
    local game = setmetatable({mouse = {getPosition = function() return unpack(mouse) end}}, {__index = love})
    local function record(...)
        local words = {...}
        for i = 1, select("#", ...) do
            words[i] = tostring(words[i])
        end
        table.insert(printed, table.concat(words, " "))
    end

    setup(function()
        local main = assert(loadstring(table.concat(blocks), "=docs/love.md"))
        setfenv(main, setmetatable({love = game, print = record}, {__index = _G}))()
    end)
    teardown(love.graphics.reset)

    it("prints what it says", function()
        assert.is_true(#expected > 0)
        assert.same(expected, printed)
    end)

    it("has a first game that turns red on a hit", function()
        local function isRedAt(...)
            mouse = {...}
            game.draw()
            return select(2, love.graphics.getColor()) < 1
        end
        assert.is_false(isRedAt(100, 100))
        assert.is_true(isRedAt(348, 248))
    end)
end)
