const { configs } = require("@eslint/js");

module.exports = [
  configs.recommended,
  // tsc finds undefined names, and knows Node's own.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
  // The guide's files are plain scripts of one page.
  { files: ["**/page/*.js"], languageOptions: { sourceType: "script" } },
];
