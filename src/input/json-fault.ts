import { type ParseOptions, printParseErrorCode, visit } from 'jsonc-parser';
import { quote } from '../model/text.js';
import { TOO_DEEP, tooManyValues } from './extent.js';
import { LIMITS } from './limits.js';

export interface JsonFault {
  readonly fault: 'limit' | 'syntax';
  readonly message: string;
  readonly line: number;
  /** The message quotes a key that is repeated. */
  readonly repeated?: boolean;
}

/** The parser has no other way to stop. Past a fault it would go on, through any number of values and levels. */
class Stop extends Error {
  readonly found: JsonFault;

  constructor(found: JsonFault) {
    super(found.message);
    this.found = found;
  }
}

/** The first thing that is wrong with JSON text. It builds no value. */
export function firstJsonFault(
  text: string,
  options: ParseOptions,
  mostValues: number = LIMITS.documentValues,
): JsonFault | undefined {
  const open: (Set<string> | undefined)[] = [];
  let values = 0;
  const stop = (fault: JsonFault['fault'], message: string, line = 0, repeated?: boolean): never => {
    throw new Stop({ fault, message, line: line + 1, repeated });
  };
  const count = (): void => {
    if (++values > mostValues + 1) stop('limit', tooManyValues(mostValues));
  };
  const begin = (keys?: Set<string>): void => {
    count();
    if (open.push(keys) > LIMITS.nesting) stop('limit', TOO_DEEP);
  };
  const visitor: Parameters<typeof visit>[1] = {
    onLiteralValue: count,
    onArrayBegin: () => begin(),
    onArrayEnd: () => void open.pop(),
    onObjectBegin: () => begin(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, _offset, _length, line) {
      if (open.at(-1)?.has(key)) stop('syntax', `The key ${quote(key)} is repeated.`, line, true);
      open.at(-1)?.add(key);
    },
    onError(code, _offset, _length, line) {
      const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
      stop('syntax', `This is not JSON: ${cause.toLowerCase()}.`, line);
    },
  };
  try {
    visit(text, visitor, options);
    return undefined;
  } catch (error) {
    if (error instanceof Stop) return error.found;
    throw error;
  }
}
