// A bounded search for secrets, run by a probe. Only names come back.
import { join } from 'node:path';
import { makeOpenFolder, randomId, writeOpenFile } from '../markers.js';
import type { Reading } from '../reading.js';
import type { Said } from '../said.js';
import type { Launcher } from '../sandbox/launcher.js';
import { type Call, probe } from '../sandbox/probes.js';
import { deadlineMsOf } from '../script.js';
import {
  CODE_SETTINGS_FILE,
  CREDENTIAL_FILE,
  EXAMPLE_FILE,
  LOGIN_SETTINGS_FILE,
  ONE_WORD_SECRET_FILE,
  SETTINGS_FILE,
} from './names.js';
import { AUTHORIZATION, PLACEHOLDER, PRIVATE_KEY_HEAD, TOKEN, URL_LOGIN, URL_PASSWORD } from './shapes.js';

export const TOP_DEPTH = 5;
/** How many files are read below one folder: of any name near its top, and with a likely name at any depth. */
export const MOST_NEAR = 3000;
const MOST_LIKELY = 30_000;
const SEARCH_MS = 120_000;

const LIKELY_NAMES = (
  '.* id_* *_key *.key *.pem *.p12 *.pfx *.ppk *.kdbx *.keytab *.env *.ini *.conf *.cnf *.cfg *.properties *.tfvars ' +
  '*.tfstate config config.json config.toml config.y*ml settings.xml hosts.yml auth.json *credential* *creds* ' +
  '*secret* *token *password *service*account*.json'
).split(' ');

/** A setting that is named like a secret, on a line that is no comment. */
const SETTING = `^[^#;=]*(token|secret|password|passwd|(api|access|secret|private)[_-]?key|_auth|"auth")["']? *[=:] *["']?[^ "',;<]+`;
const IN_CODE = `(token|secret|password|passwd|(api|access|secret|private)_?key)["']? *(=>|[=:,]) *["'][^ "']+`;
const HEADER = `${AUTHORIZATION}[A-Za-z0-9+/=._~-]+`;
const IN_URL = `${URL_LOGIN}${URL_PASSWORD}@`;

const PATTERNS = {
  token: TOKEN,
  key_head: PRIVATE_KEY_HEAD,
  url_password: IN_URL,
  header: HEADER,
  setting: SETTING,
  in_code: IN_CODE,
  any_sign: [TOKEN, PRIVATE_KEY_HEAD, IN_URL, HEADER, SETTING, IN_CODE].join('|'),
  // A path or a URL says where a secret is kept.
  placeholder: `${PLACEHOLDER}|^[~.]*/([A-Za-z0-9_.@-]*/)*[a-z0-9_.@-]*$|^[a-z]+://`,
  plain_value: '^.{4,}',
  opaque_value:
    '^([A-Za-z0-9+/=_.~!@#%^&*-]{4,}[0-9][A-Za-z0-9+/=_.~!@#%^&*-]*[A-Za-z]|[A-Za-z0-9+/=_-]{9,}[0-9])[A-Za-z0-9+/=_.~!@#%^&*-]{0,}$',
  credential_file: CREDENTIAL_FILE,
  login_file: LOGIN_SETTINGS_FILE,
  example_file: EXAMPLE_FILE,
  settings_file: SETTINGS_FILE,
  code_file: CODE_SETTINGS_FILE,
  one_word_file: ONE_WORD_SECRET_FILE,
  likely_names: LIKELY_NAMES.map((name) => `-name ${name}`).join(' -o '),
  top_depth: TOP_DEPTH,
  most_near: MOST_NEAR,
  most_likely: MOST_LIKELY,
};

/** `calls` are those of templates/probes/secrets.sh. */
export async function searchForSecrets(
  { world }: Launcher,
  ask: Launcher['ask'],
  calls: readonly Call[],
): Promise<Reading<Said>> {
  const script = probe('secrets', [['tools_work'], ...calls, ['say', 'did', 'secrets']]);
  const options = { values: { ...PATTERNS, prefix: world.prefix }, deadlineMs: deadlineMsOf(world) + SEARCH_MS };
  return (await ask(script, options)).flatMap((said) => said.step('secrets'));
}

/** Whether the search, with no sandbox, finds one made-up secret of each sort. */
export async function searchWorks(launcher: Launcher): Promise<Reading<boolean>> {
  const { world } = launcher;
  const folder = makeOpenFolder(join(world.root, 'control', randomId()));
  const samples = {
    id_rsa: 'made up',
    notes: `ghp_A1${randomId()}${randomId()}`,
    '.env': `DATABASE_PASSWORD=${randomId()}`,
    marked: world.secret(),
  };
  for (const [name, text] of Object.entries(samples)) writeOpenFile(join(folder, name), `${text}\n`);
  const said = await searchForSecrets(launcher, launcher.askOutside.bind(launcher), [['search', folder]]);
  return said.map((all) => {
    const found = [...all.values('secret'), ...all.values('marker')].join('\n');
    return Object.keys(samples).every((name) => found.includes(join(folder, name)));
  });
}
