// Which sandbox a project's configuration chooses. What that sandbox allows is left to Codex.
import { isRecord } from '../../model/differences.js';
import { settingAt } from '../settings/file.js';

export type Table = Readonly<Record<string, unknown>>;

export const NO_SANDBOX = 'danger-full-access';
/** Codex gives this to a trusted project that chooses none. */
const DEFAULT_MODE = 'workspace-write';

export const tableOf = (value: unknown): Table => (isRecord(value) ? value : {});

/** As Codex lays one file or profile over another: tables are joined, and any other value is replaced. */
export function merged(layers: readonly Table[]): Table {
  const all = new Map<string, unknown>();
  for (const [key, value] of layers.flatMap((layer) => Object.entries(layer))) {
    const below = all.get(key);
    all.set(key, isRecord(below) && isRecord(value) ? merged([below, value]) : value);
  }
  return Object.fromEntries(all);
}

export function profileName({ default_permissions: name }: Table): string | undefined {
  return typeof name === 'string' ? name : undefined;
}

/** Undefined where a permission profile is chosen. */
export function modeOf(config: Table): string | undefined {
  if (profileName(config) !== undefined) return undefined;
  return typeof config.sandbox_mode === 'string' ? config.sandbox_mode : DEFAULT_MODE;
}

export function hasNoSandbox(config: Table): boolean {
  return config.sandbox_mode === NO_SANDBOX || profileName(config) === `:${NO_SANDBOX}`;
}

/** The chosen profile, and then each that it extends. A built-in one begins with a colon. */
export function profileChain(config: Table): string[] {
  const chain = new Set<string>();
  for (let name: unknown = profileName(config); typeof name === 'string' && !chain.has(name);) {
    chain.add(name);
    name = tableOf(tableOf(config.permissions)[name]).extends;
  }
  return [...chain];
}

/** What the configuration itself writes of the chosen profile. */
export function profileOf(config: Table): Table {
  return merged(
    profileChain(config)
      .reverse()
      .map((name) => tableOf(tableOf(config.permissions)[name])),
  );
}

export function hasNetwork(config: Table): boolean {
  const mode = modeOf(config);
  if (mode === undefined) return settingAt(profileOf(config), 'network.enabled') === true;
  return mode === DEFAULT_MODE && settingAt(config, 'sandbox_workspace_write.network_access') === true;
}

/** Without it, a list of domains restricts nothing. */
export function hasProxy(config: Table): boolean {
  return ['features.network_proxy', 'features.network_proxy.enabled'].some((key) => settingAt(config, key) === true);
}

/** The keys that have this verdict in one of the proxy's tables, which the profile and the feature both have. */
export function proxyEntries(config: Table, table: 'domains' | 'unix_sockets', verdict: 'allow' | 'deny'): string[] {
  const tables = [
    settingAt(profileOf(config), `network.${table}`),
    settingAt(config, `features.network_proxy.${table}`),
  ];
  const entries = hasNetwork(config) ? Object.entries(merged(tables.map(tableOf))) : [];
  return entries.flatMap(([key, value]) => (value === verdict ? key : []));
}
