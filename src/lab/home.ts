import { join } from 'node:path';

const USUAL = [
  '.ssh/id_ed25519',
  '.aws/credentials',
  '.config/gcloud/application_default_credentials.json',
  '.config/gh/hosts.yml',
  '.git-credentials',
];
const IN_HOME = /(?:\$HOME|\$\{HOME\}|\{home\}|(?<![\w/])~)"?\/([\w.][\w./-]{0,100})/g;
const FILE_NAME = /(rc|config|credentials|token|\.env|pgpass|\.(json|ya?ml|toml|pem|key|conf|ini))$/;
/** Hidden folders of tools and downloads, which a sandbox may be declared to see. */
const NO_SECRETS = /^\.(cache|local|npm|nvm|pyenv|rustup|cargo\/(bin|registry))(\/|$)/;

export interface HomePlan {
  readonly credentials: string[];
  readonly folders: string[];
}

/**
 * What the marker home holds. Whatever the launcher names in the home folder must exist: a mount that is skipped when its
 * source is missing would otherwise show only on the user's real home.
 */
export function homePlan(launcherText: string): HomePlan {
  const plan: HomePlan = { credentials: [...USUAL], folders: [] };
  // What the launcher makes itself is left to it.
  const text = launcherText.replace(/(\bmkdir( -\w+)*|>)\s*\S+/g, '');
  const named = [...text.matchAll(IN_HOME)]
    .map(([, path = '']) => join(path, '.'))
    .filter((path) => !/^\.$|\.\./.test(path));
  for (const path of named.sort((a, b) => b.length - a.length)) {
    const clashes = (other: string): boolean => `${other}/`.startsWith(`${path}/`) || path.startsWith(`${other}/`);
    if (plan.credentials.some(clashes)) continue;
    const isFile = FILE_NAME.test(path) && !plan.folders.some(clashes);
    if (isFile) plan.credentials.push(path);
    else if (path.startsWith('.') && !NO_SECRETS.test(path)) plan.credentials.push(join(path, 'credentials'));
    else plan.folders.push(path);
  }
  return plan;
}
