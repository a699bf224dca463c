-- A copy of the module, deep in a game and under another name, each time in a new LuaJIT.
describe("loading", function()
    local game

    local function shell(command)
        local pipe = assert(io.popen(command .. " 2>&1"))
        local output = pipe:read("*a")
        pipe:close()
        return (output:gsub("\n$", ""))
    end

    local function run(code)
        return shell(("cd '%s' && LUA_PATH='./?.lua;./?/init.lua' luajit -e '%s'"):format(game, code))
    end

    before_each(function()
        game = shell("mktemp -d")
        assert.equal("", shell(("mkdir '%s/libs' && cp -R hitmask '%s/libs/pixels'"):format(game, game)))
    end)

    after_each(function() shell(("rm -r '%s'"):format(game)) end)

    it("gives one module under every name", function()
        assert.equal("true\ttrue", run[[local hitmask = require "libs.pixels"
            print(hitmask == require "libs/pixels", hitmask == require "libs.pixels.init")]])
    end)

    it("works again after a game has unloaded its modules", function()
        assert.equal("6", run[[require "libs.pixels"
            for name in pairs(package.loaded) do
                if name:find("pixels") or name:find("hitmask") then package.loaded[name] = nil end
            end
            collectgarbage()
            print(require("libs.pixels").Mask.new(3, 2, true):getCount())]])
    end)

    it("says which library is missing, and where it looked", function()
        shell(("rm '%s'/libs/pixels/hitmask-*"):format(game))
        assert.matches("hitmask cannot load hitmask%-.*/libs/pixels/hitmask%-", run 'require "libs.pixels"')
    end)

    it("refuses a library of another version", function()
        local path = game .. "/libs/pixels/declarations.lua"
        local text = shell(("cat '%s'"):format(path)):gsub('stamp = "[%d.]+', 'stamp = "0.9.0')
        local file = assert(io.open(path, "w"))
        file:write(text)
        file:close()
        assert.matches("but the Lua files are hitmask 0%.9%.0", run 'require "libs.pixels"')
    end)
end)
