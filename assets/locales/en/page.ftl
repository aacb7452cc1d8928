### The web page itself. `cargo xtask web` writes these into the files of `web/page`.

page-description = Sudoku from 4×4 to 16×16 that ends in fireworks.
page-canvas = Sudoku. Arrows move, digits fill, and Tab reaches the buttons.
page-loading = Loading…
page-starting = Starting…
page-controls = Controls
page-no-connection = Sparkdoku could not be loaded. Check the connection.
page-not-loaded = Sparkdoku could not be loaded.
page-not-started = Sparkdoku could not start.
page-stopped = Sparkdoku has stopped. Your game is saved.
page-retry = Retry
page-needs-javascript = Sparkdoku needs JavaScript.
page-needs-simd = This browser is too old for Sparkdoku. Update it: Safari needs version 16.4 or later.
page-clipboard-needs-https = the browser allows that only on pages whose address starts with https
# A cause for `not-opened`, `not-copied` and `not-printed`.
page-no-converter = the part of Sparkdoku that does this could not be downloaded, so check the connection and try again
page-needs-webgl2 = This browser cannot draw Sparkdoku. Update it, or turn on graphics acceleration in its settings.
page-needs-webgpu = Sparkdoku needs WebGPU, which this browser does not offer.
