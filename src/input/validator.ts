/** The part of Ajv's error objects that is used. */
export interface SchemaError {
  readonly keyword: string;
  readonly instancePath: string;
  readonly params: Readonly<Record<string, unknown>>;
  readonly data: unknown;
  readonly parentSchema: {
    readonly title?: string;
    readonly type?: string | readonly string[];
    readonly pattern?: string;
    readonly minItems?: number;
    readonly enum?: readonly unknown[];
    readonly required?: readonly string[];
    readonly properties?: object;
  };
}

/** A validator generated from schemas/source. */
export interface Validator<T> {
  (value: unknown): value is T;
  errors?: readonly SchemaError[] | null;
}
