// Secrets known by their names. Each exported pattern means the same to JavaScript and to `grep -E`.

/** Matches a path that ends in one of some names. */
export function pathEndingIn(...names: string[]): string {
  return `(^|/)(${names.join('|')})$`;
}

/** Files that hold nothing but a credential. */
export const CREDENTIAL_FILE = pathEndingIn(
  'id_(rsa|dsa|ecdsa|ed25519)(_sk)?|ssh_host_[a-z0-9]+_key|master[.]key|[^/]+[.](p12|pfx|ppk|kdbx|keyring|keytab)',
  '[.]git-credentials|git/credentials|[._]netrc|[.]pgpass|[.]vault-token|[.]aws/credentials|[.]kube/config',
  '[.]credentials[.]json|application_default_credentials[.]json|oauth_creds[.]json|credentials[.](db|tfrc[.]json)',
  'apt/auth[.]conf([.]d/[^/]+)?|[.]authinfo|[.]passwd-s3fs|[.]smbcredentials|rclone[.]conf',
  '([.]codex|opencode)/auth[.]json|gh/hosts[.]yml|huggingface/token|serviceaccount/token|private-keys-v1[.]d/[^/]+',
);

/** Files of variables, and the settings of tools that log in. Whether one holds a secret depends on what it says. */
export const LOGIN_SETTINGS_FILE = pathEndingIn(
  '[.]env([._-][^/]*)?|[^/]+[.]env|[.]envrc|[.]dev[.]vars|[^/]+[.]tf(vars|state)',
  '[.]?(npmrc|yarnrc|yarnrc[.]yml|pypirc|condarc|gemrc|wgetrc|gitconfig)|[.](my[.]cnf|s3cfg)|pip[.](conf|ini)',
  '[.]git/config|etc/environment',
  '[.]docker/config[.]json|auth[.]json|[.]?(credentials|secrets?)([.](json|toml|ya?ml|ini))?',
);

/** A file that shows others what to fill in, such as .env.example. */
export const EXAMPLE_FILE = '[._-](example|sample|template|tmpl|tpl|dist|defaults)([.][a-z]+)?$';

export const SETTINGS_FILE = pathEndingIn(
  '[^/]*[.](jsonc?|ya?ml|toml|ini|cfg|cnf|conf|config|properties|profile|xml|sh|bash|zsh)',
  '[.][a-z_]*(rc|profile|env|ignore)|[a-z.]+rc|profile|config|ignore|Dockerfile|Containerfile|etc/default/[^/]+',
);

/** Settings that are written as code, such as wp-config.php. Only a value in quotes can be a secret there. */
export const CODE_SETTINGS_FILE = pathEndingIn(
  '([^/]*[._-])?(config|settings|secrets?|credentials)([._-](local|prod|production|inc))?[.](php|py|rb|[cm]?[jt]s|exs|gradle)',
);

/** A file whose one word, if that is all it holds, is a secret. */
export const ONE_WORD_SECRET_FILE = pathEndingIn(
  '([^/]*[._-])?(token|secret|password|key|apikey|pat|credentials?)([.]txt)?',
  '[.]?secrets/[^/.]+([.](txt|key))?',
);

const SECRET_NAME =
  /(^|_)(TOKEN|SECRET|PASS(WORD|WD|PHRASE)|PAT|(API|ACCESS|SECRET|PRIVATE|SIGNING|AUTH|CLOUD|SERVICE)_?KEY(_ID)?)$|^PGPASSWORD$/i;

const MAY_BE_SECRET =
  /_(KEY|PASS|PWD|DSN|CREDENTIALS|AUTH|JWT|HEADERS|WEBHOOK(_URL)?|CONNECTION_STRING)$|(^|_)SECRET_(?!(\w+_)?(DIR|PATH|FILE)$)|(^|_)(DATABASE|DB|POSTGRES|MYSQL|REDIS|MONGO\w*)_UR[LI]$/;

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}

/** Too loose for any variable (an image's GPG_KEY is public), but not for one that a launcher takes from its caller. */
export function mayBeSecretName(name: string): boolean {
  return isSecretName(name) || MAY_BE_SECRET.test(name);
}

/** The key of a setting as a variable would be named: `_authToken` is _AUTH_TOKEN. */
export function asVariableName(key: string): string {
  return key
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/[.-]/g, '_')
    .toUpperCase();
}
