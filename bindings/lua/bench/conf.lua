function love.conf(settings)
    for _, module in ipairs {"window", "graphics", "audio", "sound", "joystick", "mouse", "video"} do
        settings.modules[module] = false
    end
end

function love.errorhandler(message)
    io.stderr:write(tostring(message), "\n")
    os.exit(1)
end
