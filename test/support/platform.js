// For tests that need sh, signals or file modes. They run on Linux and macOS; what needs Linux is in test/system.

const isWindows = process.platform === 'win32';

export const posixTest = isWindows ? test.skip : test;

/** Rows of a table that Windows leaves out. */
export const onPosix = (rows) => (isWindows ? [] : rows);

/** A path outside the working directory, as the product prints it. */
export const shown = (path) => (isWindows ? path.replaceAll('\\', '/') : path);
