/** What went wrong, and what to do about it. */
export interface Trouble {
  readonly detail: string;
  readonly fix: string;
}

type Values<Readings extends readonly Reading<unknown>[]> = {
  -readonly [Index in keyof Readings]: Readings[Index] extends Reading<infer Value> ? Value : never;
};

/**
 * What a probe saw: all that it looked for, a part of that, or nothing. A doubt stays with all that is made from the
 * value, so "could not look" never becomes "found nothing". Only the lab and the targets make readings.
 */
export class Reading<T> {
  readonly #seen?: { readonly value: T };

  private constructor(
    seen: { readonly value: T } | undefined,
    /** Why the probe may have missed something. */
    readonly doubt?: Trouble,
  ) {
    this.#seen = seen;
  }

  /** The probe ran to its end, with every tool that it needs. */
  static whole<T>(value: T): Reading<T> {
    return new Reading({ value });
  }

  /** The probe could not look. */
  static none<T>(why: Trouble): Reading<T> {
    return new Reading<T>(undefined, why);
  }

  /** Several readings as one, which is as doubtful as any of them. */
  static all<const Readings extends readonly [Reading<unknown>, ...Reading<unknown>[]]>(
    ...readings: Readings
  ): Reading<Values<Readings>> {
    const values = readings.flatMap((reading) => reading.#seen ?? []).map(({ value }) => value);
    const seen = values.length === readings.length ? { value: values as Values<Readings> } : undefined;
    return new Reading(seen, readings.find(({ doubt }) => doubt)?.doubt);
  }

  /** Lists as one list. What one reading found is kept when another could not look. */
  static joined<T>(...readings: readonly [Reading<readonly T[]>, ...Reading<readonly T[]>[]]): Reading<T[]> {
    const value = readings.flatMap((reading) => reading.#seen?.value ?? []);
    return new Reading({ value }, readings.find(({ doubt }) => doubt)?.doubt);
  }

  /** What was seen, which may be a part or nothing. It is for planning and wording: checks take the reading itself. */
  get soFar(): T | undefined {
    return this.#seen?.value;
  }

  map<U>(change: (value: T) => U): Reading<U> {
    return new Reading(this.#seen && { value: change(this.#seen.value) }, this.doubt);
  }

  flatMap<U>(change: (value: T) => Reading<U>): Reading<U> {
    return this.#seen ? change(this.#seen.value).doubted(this.doubt) : new Reading<U>(undefined, this.doubt);
  }

  /** The same value, known to be only a part if there is a reason. */
  doubted(why: Trouble | false | undefined): Reading<T> {
    return new Reading(this.#seen, this.doubt ?? (why === false ? undefined : why));
  }
}
