// This build carries its WebAssembly inside, so the bundle needs no file beside it.
declare module 'sql.js/dist/sql-wasm-inline.js' {
  export { default } from 'sql.js';
}
