// Preloaded into the measured process. Reports its peak resident memory, in KiB, on descriptor 3.
const { writeSync } = require('node:fs');

process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));
