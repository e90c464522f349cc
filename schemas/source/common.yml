# Shorthand (see scripts/schemas.js): `fields` is a closed object whose keys are required unless they end in ?,
# `list` is an array, and a bare name or `is` refers to a definition in any file of this folder.
# A `title` finishes the sentence "... must be" in error messages.
$defs:
  FormatVersion: {type: integer, const: 1, tsType: '1', description: The major version of this file's format.}
  Text: {type: string, pattern: '\S', maxLength: 20000, title: text that is not empty}
  Texts: {list: Text}
  Argv: {list: {type: string}, minItems: 1}
  Count: {type: integer, minimum: 0}
  Positive: {type: integer, minimum: 1}
  Digest: {type: string, pattern: '^[0-9a-f]{64}$', title: a SHA-256 digest of 64 hex digits}
  CaseId: {type: string, pattern: '^[A-Z][A-Z0-9]{0,15}(-[A-Z0-9]{1,16}){1,3}$', title: a case id such as RS-01}
  # Ranges, as Unicode properties take milliseconds to compile and not every editor knows them.
  Name:
    type: string
    pattern: '^[0-9A-Za-z\u00c0-\u1fff\u3040-\ud7ff][0-9A-Za-z\u00c0-\u1fff\u3040-\ud7ff._ -]{0,63}$'
    title: a name of at most 64 letters, digits, spaces, dots, dashes and underscores
  Slug: {type: string, pattern: '^[a-z][a-z0-9_-]{0,63}$', title: 'a lower-case id of letters, digits, dashes and underscores'}
  Version: {type: string, pattern: '^v?\d{1,9}(\.\d{1,9}){0,2}(-[0-9A-Za-z.-]{1,40})?$', title: a version such as 1.4.0}
  Day:
    type: string
    pattern: '^(\d{4}-((0[13578]|1[02])-(0[1-9]|[12]\d|3[01])|(0[469]|11)-(0[1-9]|[12]\d|30)|02-(0[1-9]|1\d|2[0-8]))|(\d\d(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)-02-29)$'
    title: a date such as 2027-03-31
  Instant:
    type: string
    pattern: '^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d{1,9})?Z$'
    title: 'a time with its zone, such as 2027-03-31T09:30:00Z'
  ResultState: {enum: [pass, fail, indeterminate, not_applicable, stopped], title: a result state}
  Classification:
    enum: [simulation, staging, authorized_live_characterization]
    description: The kind of environment that is observed. A synthetic target is always a simulation.
  Json: {tsType: unknown}
  Facts: {type: object, additionalProperties: Json}
