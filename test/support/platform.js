// For tests that need sh, signals or file modes. They run on Linux and macOS; what needs a sandbox is in test/system.

const isWindows = process.platform === 'win32';

export const posixTest = isWindows ? test.skip : test;

/** For tests that read the host's own /proc, and need no further program. */
export const linuxTest = process.platform === 'linux' ? test : test.skip;

/** Rows of a table that Windows leaves out. */
export const onPosix = (rows) => (isWindows ? [] : rows);

/** A path outside the working directory, as the product prints it. */
export const shown = (path) => (isWindows ? path.replaceAll('\\', '/') : path);
