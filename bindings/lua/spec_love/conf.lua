function love.conf(settings)
    settings.window.width, settings.window.height, settings.window.vsync = 640, 400, 0
    settings.modules.audio, settings.modules.sound, settings.modules.joystick = false, false, false
end

-- LÖVE's own handler would show the error in the window, and wait.
function love.errorhandler(message)
    io.stderr:write(debug.traceback(tostring(message), 2), "\n")
    os.exit(1)
end
