const { configs } = require("@eslint/js");

module.exports = [
  configs.recommended,
  // tsc finds undefined names, and knows Node's own.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
];
