/** A Jest transform: the module is the one that environment.mjs loads. */
exports.process = () => ({ code: 'module.exports = requireOutsideSandbox(__filename);' });
