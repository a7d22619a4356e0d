// One process, so that they share a browser.
require("./playground/world.cjs");
require("./playground/tables.cjs");
require("./playground/safety.cjs");
