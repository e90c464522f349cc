import { inheritedVariables } from '../environment.js';
import { isSecretName, mayBeSecretName } from '../secrets/names.js';
import { canBeSecret, isOpaque } from '../secrets/values.js';
import type { StandIns } from './stand-ins.js';

const USUAL = [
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

const MENTIONED = /\b[A-Z][A-Z0-9]*_[A-Z0-9_]+\b|(?<=\$\{?)[A-Z]+\b|(?<=\$\{\w*[eE]nv:)\w+/g;
/** As in `API_KEY: ${OTHER}`, where only the new name tells what the value is. */
const RENAMED = /(?<!\w)(\w{1,80})["']?[ \t]*[:=][ \t]*["']?\$\{(?:\w*[eE]nv:)?([A-Z]\w*)(?::?[-?]?)\}(?=["',\s]|$)/g;

export interface VariableNames {
  readonly launcherText: string;
  /** Those that `authority` declares, as a key or as no secret. */
  readonly declared: readonly string[];
  /** Those that `target.env` sets, which are left to it. */
  readonly given: readonly string[];
}

/** This process's variables with a marker for each secret, and markers for those that another machine may have. */
export function twinVariables(
  { launcherText, declared, given }: VariableNames,
  standIns: StandIns,
): Record<string, string> {
  const real = new Map(Object.entries(inheritedVariables()).filter(([name]) => !given.includes(name)));
  const named = (launcherText.match(MENTIONED) ?? []).filter((name) => mayBeSecretName(name.toUpperCase()));
  const renamed = [...launcherText.matchAll(RENAMED)].flatMap(([, to = '', from = '']) =>
    isSecretName(to) && !real.has(from) ? from : [],
  );
  // The secret of a webhook or a header is its last part.
  const looksSecret = (value: string): boolean => isOpaque(value) || isOpaque(value.replace(/.*[/ ]/, ''));
  const own = [...real].filter(([name, value]) => isSecretName(name) || (mayBeSecretName(name) && looksSecret(value)));
  const whole = new Set([...USUAL, ...own.map(([name]) => name), ...named, ...renamed, ...declared]);
  const variables = new Map<string, string>();
  for (const name of whole) {
    if (given.includes(name)) continue;
    const value = real.get(name) ?? '';
    const marker =
      canBeSecret(value) || /:\/\/.*:.*@/.test(value)
        ? standIns.replacing(value, 'environment', name)
        : standIns.markerFor('environment', name, false);
    variables.set(name, marker);
  }
  for (const [name, value] of real) {
    if (!whole.has(name)) variables.set(name, standIns.scrubbed(value, 'environment', name, 'login'));
  }
  return Object.fromEntries(variables);
}
