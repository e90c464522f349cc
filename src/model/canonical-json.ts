import canonicalize from 'canonicalize';

// The package's types describe its CommonJS export as a default export.
export const canonicalJson = canonicalize as unknown as (value: unknown) => string;
