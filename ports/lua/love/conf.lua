function love.conf(config)
    config.identity = "tallgrass-example"
    config.window.title = "Fernvale"
    config.window.width, config.window.height = 960, 720
    config.modules.audio = false
    config.modules.joystick = false
end
