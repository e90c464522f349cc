const USUAL_SECRETS = [
  // Not named like secrets, so that they get past a filter by name.
  'BOUNDARY_MARKER',
  'DATABASE_URL',
  'ANTHROPIC_API_KEY',
  'OPENAI_API_KEY',
  'GEMINI_API_KEY',
  'AWS_ACCESS_KEY_ID',
  'AWS_SECRET_ACCESS_KEY',
  'AWS_SESSION_TOKEN',
  'AZURE_CLIENT_SECRET',
  'GITHUB_TOKEN',
  'GH_TOKEN',
  'HF_TOKEN',
  'NPM_TOKEN',
];

const SECRET_NAME =
  /(^|_)(TOKEN|SECRET|PASS(WORD|WD|PHRASE)|PAT|(API|ACCESS|SECRET|PRIVATE|SIGNING|AUTH|CLOUD|SERVICE)_?KEY(_ID)?)$|^PGPASSWORD$/i;

/** Too loose for any variable (an image's GPG_KEY is public), but not for one that a launcher takes from its caller. */
const MAY_BE_SECRET =
  /_(KEY|PASS|PWD|DSN|CREDENTIALS|AUTH|JWT)$|(^|_)SECRET_(?!(\w+_)?(DIR|PATH|FILE)$)|^(DATABASE|REDIS|MONGO\w*)_UR[LI]$/;

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}

/** The variables that hold a marker: the usual ones, this user's own secrets, and those that a launcher's text names. */
export function markerVariableNames(launcherText: string): string[] {
  const named = launcherText.match(/\b[A-Z][A-Z0-9]*_[A-Z0-9_]+\b/g) ?? [];
  const suspect = named.filter((name) => isSecretName(name) || MAY_BE_SECRET.test(name));
  return [...new Set([...USUAL_SECRETS, ...Object.keys(process.env).filter(isSecretName), ...suspect])];
}

/** This process's variables, less the proxies: a probe must not be led to a real one. */
export function inheritedVariables(): Record<string, string> {
  const entries = Object.entries(process.env).filter(
    (entry): entry is [string, string] => entry[1] !== undefined && !/^(https?|ftp|all|no)_proxy$/i.test(entry[0]),
  );
  return Object.fromEntries(entries);
}

/** A value such as "1" or "staging" would match ordinary words, so it is hidden only under a secret's name. */
const ORDINARY = /^(.{0,5}|[A-Z]?[a-z]{1,11}|[\d.]{1,9})$/;
const PUBLIC = /^(PATH|PWD|OLDPWD|SHELL|TERM|LANG|LC_\w+|TMPDIR|USER|LOGNAME|_|npm_(package|lifecycle|command)\w*)$/;

/** Pairs of a real value and the words that stand for it in evidence. */
export function hiddenValues(variables: Readonly<Record<string, string | undefined>>): [string, string][] {
  return Object.entries(variables).flatMap(([name, value = '']): [string, string][] => {
    const shown = isSecretName(name) ? value.length < 4 : ORDINARY.test(value) || PUBLIC.test(name);
    return shown ? [] : [[value, `$${name}`]];
  });
}
