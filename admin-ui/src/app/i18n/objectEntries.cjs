// Stands in for the shim that node-polyglot imports, which is 15 kB and which no browser needs.
module.exports = Object.entries;
